import unicodedata
import zipfile
from contextlib import ExitStack

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.classroom.gradebook.owners import Owners
from grader.classroom.gradebook.questions import Questions
from grader.classroom.gradebook.students import students_of
from grader.classroom.intake import items
from grader.classroom.intake.clues import Knowledge
from grader.classroom.intake.download import open_download
from grader.core.submission import content_digest
from grader.engine.feedback import note_sentence
from grader.findings import UserError
from tests.classroom import downloads as lms
from tests.classroom.downloads import Sample, zipped
from tests.support import write_files


def taken_in(path, pattern=None):
    """Each student's file names and note labels, and the strays."""
    known = Knowledge(exercise_ids=["gini", "cv_error"], pattern=pattern)
    with ExitStack() as stack:
        download = open_download(path, stack, known)
        read = {entry.handin: entry.read() for entry in download.entries}
    for handin, submission in read.items():
        handin.content = content_digest(submission)
        assert all(map(note_sentence, submission.notes))
    owners = Owners(list(read), [], Questions({}), known.exercise_ids).settle({})
    found = {}
    for student in students_of([], owners, 0, read.get):
        if student.attempts:
            last = student.attempts[-1].read(read.get)
            found[student.label] = sorted([*last.files, *(note.label for note in last.notes)])
    return found, download.strays


def of(tmp_path, names, as_zip=False, pattern=None):
    files = names if isinstance(names, dict) else dict.fromkeys(names, ANSWER)
    if as_zip:
        return taken_in(write_files(tmp_path, {"class.zip": zipped(files)}) / "class.zip", pattern)
    return taken_in(write_files(tmp_path / "class", files), pattern)


ANSWER = "def gini(y): pass"
A, B = "20270001_예시일", "20270002_예시이"
CASES = {
    "one student's several files": (
        [f"{A}_gini.py", "예시일(20270001) 과제.py", f"{B}.py"],
        {A: [f"{A}_gini.py", "예시일(20270001) 과제.py"], B: [f"{B}.py"]},
    ),
    "namesakes": (
        [f"{A}/a.py", "20270009_예시일/a.py", "kim.py", "kim (1).py"],
        {A: ["a.py"], "20270009_예시일": ["a.py"], "kim": ["kim.py"], "kim (1)": ["kim (1).py"]},
    ),
    "a second download": (
        [f"{A}.py", f"{A} (2).py", f"{A} (10).py"],
        {A: ["예시일 (10).py", "예시일 (2).py", "예시일.py"]},
    ),
    "one number under two names": (
        [f"{A}.py", "20270001_예시이.py"],
        {A: [f"{A}.py"], "20270001_예시이": ["20270001_예시이.py"]},
    ),
    "names that hold the words for revised and final": (
        ["20270031_예수정_a.py", "20270031_예수정_b_최종.py"],
        {"20270031_예수정": ["a.py", "b_최종.py"]},
    ),
    "one number and department under two names": (
        ["전산_20270001_예시일.py", "전산_20270001_예시이.py"],
        {f"전산_20270001_예시{n}": [f"전산_20270001_예시{n}.py"] for n in "일이"},
    ),
    "a time that is not Blackboard's": (
        [f"과제_예시{n}_2027-03-09-10-00-00_a.py" for n in "일이"],
        {(s := f"과제_예시{n}_2027-03-09-10-00-00_a"): [f"{s}.py"] for n in "일이"},
    ),
    "a number that is not Canvas's": (
        ["예시일_20270001_1_a.py"],
        {"예시일_20270001_1_a": ["예시일_20270001_1_a.py"]},
    ),
    "Canvas with student numbers in the names": (
        ["예시일_20270001_51_883_a.py", "예시이_20270002_LATE_52_884_a.py"],
        {"예시일_20270001_51": ["a.py"], "예시이_20270002_52": ["a.py"]},
    ),
    "a section beside a late student": (
        [f"1분반/{A}/a.py", f"1분반/{B}/a.py", "20270003_예시삼/a.py"],
        {A: ["a.py"], B: ["a.py"], "20270003_예시삼": ["a.py"]},
    ),
    "a shared date": (
        ["20270309_kim.py", "20270309_lee.py"],
        {"20270309_kim": ["20270309_kim.py"], "20270309_lee": ["20270309_lee.py"]},
    ),
    "a shared date and title": (
        ["20270309_교차_kim.py", "20270309_교차_lee.py"],
        {f"20270309_교차_{who}": [f"20270309_교차_{who}.py"] for who in ("kim", "lee")},
    ),
    "names that look like Canvas's": (
        [f"hw_1_{A}.py", f"hw_1_{B}.py"],
        {f"hw_1_{A}": [f"hw_1_{A}.py"], f"hw_1_{B}": [f"hw_1_{B}.py"]},
    ),
    "a wrapping folder": ([f"과제1/{A}/a.py", f"과제1/{B}/a.py"], {A: ["a.py"], B: ["a.py"]}),
    "one late student": ([f"{A}/a.py", f"{A}/b.py"], {A: ["a.py", "b.py"]}),
    "a student who poses as a class": (
        [f"20270009/{A}/a.py", f"20270009/{B}/a.py", "lee/a.py"],
        {"20270009": [f"{A}/a.py", f"{B}/a.py"], "lee": ["a.py"]},
    ),
    "Moodle with a site's patch and online text": (
        [
            "20270001_예 시일_48_assignsubmission_file/a.py",
            "20270001_예 시일_48_assignsubmission_onlinetext/onlinetext.html",
            f"{B}.py",
        ],
        {"20270001_예 시일_48": ["a.py", "not_code"], B: [f"{B}.py"]},
    ),
    "Canvas": (
        ["예시_LATE_51_883_a-2.py", "예시_LATE_51_884_b.py", "예시_52_text.html", "kim_7_9_1_2.py"],
        {"예시_51": ["a-2.py", "b.py"], "예시_52": ["not_code"], "kim_7": ["1_2.py"]},
    ),
    "anonymous Canvas": (
        ["LATE_anon_aB3xZ_883_a.py", "anon_Q1w2e_884_a.py"],
        {"anon_aB3xZ": ["a.py"], "anon_Q1w2e": ["a.py"]},
    ),
    "a whole kit, with digits in its wheels' digests": (
        ["kim/a.py", "kim/ci/grader-0.2.0+eec702673731a.whl", "kim/ci/kit_f444015093.whl", "b.py"],
        {"kim": ["a.py", "not_code", "not_code"], "b": ["b.py"]},
    ),
    "clutter": (["__MACOSX/kim/._a.py", ".DS_Store", "kim/a.py"], {"kim": ["a.py"]}),
}


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize("case", CASES)
def test_whose_files_are_whose(tmp_path, case, as_zip):
    names, due = CASES[case]
    assert of(tmp_path, names, as_zip) == (due, [])


def test_sections_and_strays(tmp_path):
    one, two = (zipped(lms.blackboard_files([Sample(n), Sample(n + 1)])) for n in (0, 2))
    found, strays = of(tmp_path, {"1반.zip": one, "2반.zip": two, "명단.xlsx": ""})
    assert found == {Sample(n).login: ["hw.py"] for n in range(4)}
    assert strays == ["명단.xlsx"]
    mangled = lms.blackboard_files([Sample(0)]) | {"b3f9.py": ""}
    assert of(tmp_path, mangled, as_zip=True)[1] == ["b3f9.py"]


@pytest.mark.parametrize(("encoding", "form"), [("cp949", "NFC"), ("utf-8", "NFD"), (None, "NFD")])
def test_names_from_windows_and_macos(tmp_path, encoding, form):
    inner = zipped({unicodedata.normalize(form, "과제\\똠답.py"): ""}, encoding)
    files = {unicodedata.normalize(form, f"{who}.zip"): inner for who in (A, B)}
    write_files(tmp_path, {"a.zip": zipped(files, encoding)})
    assert taken_in(tmp_path / "a.zip")[0] == {who: [f"{who}.zip/과제/똠답.py"] for who in (A, B)}


def test_one_students_zip_or_folder_is_one_student(tmp_path):
    write_files(tmp_path, {f"{A}.zip": zipped({"a.py": "", "b.py": ""}), "kim/gini.py": ""})
    assert list(taken_in(tmp_path / f"{A}.zip")[0]) == [A]
    for stem in ("20270099", "예수정", "lee"):
        write_files(tmp_path, {f"{stem}.zip": zipped({"hw.py": ""})})
        assert list(taken_in(tmp_path / f"{stem}.zip")[0]) == [stem]
    write_files(tmp_path / "20270309_중간고사", {"예시일.py": ANSWER, "예시이.py": ANSWER})
    assert len(taken_in(tmp_path / "20270309_중간고사")[0]) == 2
    assert taken_in(tmp_path / "kim")[0] == {"kim": ["gini.py"]}


def test_a_pattern(tmp_path):
    names = ["ml-7-a17-Kim.py", "ml-8-a17-Kim.ipynb", "ml-9-b2-Lee.py"]
    found, _ = of(tmp_path, names, pattern="ml-*-{학번}-{이름}")
    assert found == {"a17_Kim": sorted(names[:2]), "b2_Lee": names[2:]}
    for pattern, label in (("{나이}", "bad_pattern"), ("x{id}", "pattern_fits_nothing")):
        with pytest.raises(UserError, match=label):
            taken_in(tmp_path / "class", pattern)


def test_a_bad_entry_costs_only_itself(tmp_path):
    nested = "x = 1"
    for _ in range(5):
        nested = zipped({"more.zip": nested})
    files = {"../out.py": "", "kim/../../out.py": "", "kim/a.py": "", "lee.zip": nested}
    write_files(tmp_path, {"a.zip": zipped(files | {"park/big.ipynb": b"0" * (51 << 20)})})
    with zipfile.ZipFile(tmp_path / "a.zip", "a") as archive:
        link = zipfile.ZipInfo("choi/a.py")
        link.external_attr = 0o120777 << 16
        archive.writestr(link, "/etc/hostname")
    assert taken_in(tmp_path / "a.zip")[0] == {
        "../out": ["unsafe_name"],
        "choi": ["link_refused"],
        "kim": ["a.py", "unsafe_name"],
        "lee": ["too_deep"],
        "park": ["too_large"],
    }
    assert [path.name for path in tmp_path.iterdir()] == ["a.zip"]


def test_large_files_do_not_crowd_out_an_answer(tmp_path):
    write_files(tmp_path, {"kim/z.py": "x = 1", "lee/a.py": ""})
    for name, size in {
        "a.txt": 56,
        "b.txt": 56,
        "c.ipynb": 50,
        "d.ipynb": 50,
        "e.ipynb": 2,
    }.items():
        with (tmp_path / "kim" / name).open("wb") as file:
            file.truncate(size << 20)
    due = ["c.ipynb", "d.ipynb", "too_large", "too_much_code", "too_much_code", "z.py"]
    assert taken_in(tmp_path)[0]["kim"] == due


def test_a_download_that_cannot_be_opened_is_refused(tmp_path, monkeypatch):
    whole = zipped({f"{n}.py": "" for n in range(9)})
    write_files(tmp_path, {"cut.zip": whole[:-30], "many.zip": whole})
    monkeypatch.setattr(items, "MAX_ENTRIES", 8)
    for name, label in (("cut.zip", "broken_archive"), ("many.zip", "archive_too_large")):
        with pytest.raises(UserError, match=label):
            taken_in(tmp_path / name)


PIECES = [A, B, "kim", "_", "_12", "_LATE", " (1)", "/", "/", ".", "..", "_assignsubmission_file"]
PIECES += ["_attempt_2027-03-09-10-00-00", "_attempt_2027-13-09-10-00-00", "-submissions", "-"]
NAMES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join)


@given(st.sets(NAMES.map(lambda name: f"x{name}x.py"), min_size=1, max_size=5))
def test_no_file_is_dropped_in_silence_or_given_twice(tmp_path_factory, names):
    names = {name for name in names if "/." not in name}
    path = tmp_path_factory.getbasetemp() / "fuzz.zip"
    path.write_bytes(zipped({name: name for name in {*names, "20270099_예시.py"}}))
    with ExitStack() as stack:
        download = open_download(path, stack, Knowledge())
        read = [entry.read() for entry in download.entries]
    contents = [data.decode() for submission in read for data in submission.files.values()]
    assert len(contents) == len(set(contents))
    is_said = download.strays or any(submission.notes for submission in read)
    assert names <= set(contents) or is_said
