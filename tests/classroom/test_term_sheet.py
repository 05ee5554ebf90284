"""`grader term`, on folders that `grade` wrote, that a release wrote, and that are made up."""

import json
import tempfile
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.classroom.term.sheet import make_term_sheet
from grader.classroom.term.weights import best_total
from grader.cli.main import main
from tests.classroom.downloads import PARTLY_RIGHT, read_csv
from tests.support import RIGHT, write_files

RELEASED = Path(__file__).parents[1] / "released"
ONE, TWO = "20270001_예시일", "20270002_예시이"


def row(label, score, full=10, match=None, **handin):
    """`score` may be a state. A label such as 20270001_예시일 gives the number and the name."""
    number, _, name = label.partition("_") if label[0].isdigit() else ("", "", "")
    state, score = (
        (score, 0 if score == "absent" else 3) if isinstance(score, str) else ("graded", score)
    )
    standing = {"state": state, "student_id": number, "name": name, "adjustments": []}
    standing |= {"match": match and {"label": match}, "lateness": None}
    standing["handin"] = None if state == "absent" else {"label": label, "layout": "plain"} | handin
    return {
        "student": label,
        "score": score,
        "max_score": full,
        "exercises": [],
        "standing": standing,
    }


def folder(path, *rows):
    provenance = {"practice": False, "confinement": None, "seed_fingerprint": ""}
    provenance |= {"versions": {}, "examples": {}}
    Path(path).mkdir(parents=True, exist_ok=True)
    document = {"format": 1, "provenance": provenance, "submissions": rows}
    Path(path, "results.json").write_text(json.dumps(document))


@pytest.fixture
def term(tmp_path, monkeypatch, capsys):
    """Runs the command, and returns by label the total and the cells after it."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, out="term.csv", code=0):
        actual = main(["term", *map(str, arguments), "--out", out])
        run.shown = " ".join("".join(capsys.readouterr()).split())
        assert actual == code, run.shown
        if code or not out.endswith(".csv"):
            return None
        run.headings, *rows = read_csv(Path(out))
        assert all(bool(line[3]) != bool(line[-1]) for line in rows)
        return {line[0]: line[3:] for line in rows}

    return run


def totals(sheet):
    return {label: cells[0] for label, cells in sheet.items()}


def test_folders_that_grade_wrote(desk, term):
    files = {f"a/{ONE}.py": RIGHT, f"a/{TWO}.py": PARTLY_RIGHT, f"b/{ONE}.py": PARTLY_RIGHT}
    write_files(desk.folder, files | {"roster.csv": "학번,이름\n20270001,예시일\n20270002,예시이"})
    desk.grade("a")
    desk.out.rename("hw1")
    desk.grade("b")
    sheet = term("hw1", "out", "--weights", "1,3")
    assert sheet[ONE] == ["55", "10", "4", ""]
    assert sheet[TWO][:3] == ["", "4", "기록 없음"] and "--roster" in sheet[TWO][-1]
    assert TWO in term.shown and ONE not in term.shown
    desk.grade("b", "--roster", "roster.csv")
    assert term("hw1", "out", "--weights", "1,3")[TWO] == ["10", "4", "미제출", ""]


def test_folders_that_a_release_wrote(term):
    folder("new", row(ONE, 5), row(TWO, 10), row("20270003_예시삼", 0))
    assert list(totals(term(RELEASED / "0.1.0/out", "new")).values()) == ["75", "50", "20"]
    assert sorted(totals(term(RELEASED / "format_1")).values()) == ["0", "0", "100", "50", "90"]


@pytest.mark.parametrize(
    ("state", "word"),
    [
        ("held", "보류"),
        ("unreadable", "읽을 수 없음"),
        ("incomplete", "채점 미완료"),
        ("unmarked", "서술형 채점 전"),
        ("of_a_later_version", "확인 필요"),
    ],
)
def test_what_is_not_final_is_neither_zero_nor_dropped(term, state, word):
    folder("a", row(ONE, 10), row(TWO, 10))
    folder("b", row(ONE, state), row(TWO, "absent"))
    sheet = term("a", "b", "--drop-lowest")
    assert sheet[ONE][:4] == ["", "10", word, ""] and sheet[ONE][-1].startswith("b: ")
    assert sheet[TWO] == ["100", "10", "미제출", "b", ""]


def test_the_drop_that_helps_most_need_not_be_the_lowest(term):
    for name, score in {"a": 4, "b": 5, "c": 10}.items():
        folder(name, row(ONE, score))
    sheet = term("a", "b", "c", "--weights", "1,5,4", "--drop-lowest")
    assert sheet[ONE] == ["88", "4", "5", "10", "b", ""]


@given(
    st.lists(st.tuples(st.integers(0, 12), st.integers(1, 50)), min_size=1, max_size=8), st.data()
)
def test_no_other_drop_gives_more(pairs, data):
    shares, weights = [Fraction(s, 10) for s, _ in pairs], [Fraction(w) for _, w in pairs]
    drop = data.draw(st.integers(0, len(pairs) - 1))
    means = {}
    for dropped in combinations(range(len(pairs)), drop):
        kept = [pair for place, pair in enumerate(pairs) if place not in dropped]
        means[dropped] = Fraction(sum(s * w for s, w in kept), 10 * sum(w for _, w in kept))
    total, dropped = best_total(shares, weights, drop)
    assert total == max(means.values()) == means[tuple(dropped)]


MARKS = st.integers(0, 10) | st.sampled_from(["absent", "held", "unmarked", "left out"])


@given(
    st.lists(st.lists(MARKS, min_size=3, max_size=3), max_size=6), st.randoms(), st.integers(0, 2)
)
def test_totals_whatever_the_order_and_the_sections(marks, random, drop):
    students = {f"2027000{n}": own for n, own in enumerate([[10, 10, 10], [0, 0, 0], *marks])}
    weights, maxima = [random.randint(1, 9) for _ in range(3)], [10, 12.5, 30]
    with tempfile.TemporaryDirectory() as place:
        for n, full in enumerate(maxima):
            rows = [row(who, own[n], full) for who, own in students.items() if own[n] != "left out"]
            random.shuffle(rows)
            cut = random.randint(1, len(rows) - 1)
            folder(f"{place}/{n}a", *rows[:cut])
            folder(f"{place}/{n}b", *rows[cut:])
        folders = [f"{place}/{n}a+{place}/{n}b" for n in range(3)]
        make_term_sheet(folders, Path(place, "t.csv"), ",".join(map(str, weights)), drop)
        actual = {line[1]: line[3] for line in read_csv(Path(place, "t.csv"))[1:]}
    assert set(actual) == {who for who, own in students.items() if set(own) != {"left out"}}
    for who, total in actual.items():
        scores = [0 if mark == "absent" else mark for mark in students[who]]
        if any(isinstance(score, str) for score in scores):
            assert total == ""
            continue
        best = max(
            sum(weights[n] * scores[n] / maxima[n] for n in kept) / sum(weights[n] for n in kept)
            for kept in combinations(range(3), 3 - drop)
        )
        assert float(total) == pytest.approx(100 * best, abs=0.00501)


def test_a_half_is_rounded_up(term):
    folder("a", row(ONE, 10.02, 400))
    assert totals(term("a")) == {ONE: "2.51"}


def test_numbers_and_names_join_however_they_are_spelt(term):
    folder("a", row("2027-00001_예 시일", 10), row("0123456_예시이", 10))
    folder("b", row("202700001_시일 예", 5), row("123456", 0))
    assert list(totals(term("a", "b")).values()) == ["50", "75"]


def test_a_login_joins_within_its_site(term):
    folder("a", row("sample", 10, layout="classroom50", login="Sample"))
    folder("b", row(ONE, 4, layout="classroom50", login="sample"))
    folder("c", row(ONE, 1))
    folder("d", row("other", 4, layout="blackboard", login="sample"))
    folder("e", row(TWO, 4, match="by_answer", layout="classroom50", login="sample"))
    assert totals(term("a", "b", "c")) == {ONE: "50"}
    assert totals(term("a", "d")) == {"sample": "", "other": ""}
    assert totals(term("a", "e")) == {"sample": "", TWO: ""}


@pytest.mark.parametrize(("layout", "total"), [("canvas", "100"), ("moodle", "")])
def test_only_canvas_keeps_its_ids_between_assignments(term, layout, total):
    for name in "ab":
        folder(name, row("예시일_7", 10, layout=layout, lms_id="7"))
    assert totals(term("a", "b")) == {"예시일_7": total}


@pytest.mark.parametrize("other", ["20270001_예시이", "20270002_예시일"])
def test_one_key_of_two_people_is_two_rows_with_no_total(term, other):
    folder("a", row(ONE, 10, login="sample"))
    folder("b", row(other, 4, login="sample"))
    sheet = term("a", "b")
    assert [sheet[ONE][:3], sheet[other][:3]] == [["", "10", ""], ["", "", "4"]]
    assert "a의 ‘20270001 예시일’, b의" in sheet[ONE][-1] and "--roster" in sheet[ONE][-1]


def test_a_stand_in_joins_nobody(term):
    folder("a", row(ONE, 10, login="sample"))
    folder("b", row(ONE, "held"), row("누구", "held", match="several", login="sample"))
    sheet = term("a", "b")
    assert sheet[ONE][:3] == ["", "10", "보류"] and sheet["누구"][:3] == ["", "", "보류"]
    assert sheet["누구"][-1].count("grader review") == 1


@pytest.mark.parametrize("sections", [["a+b"], ["a", "+", "b"], ["a/+", "b"], ["a + b/"]])
def test_sections_are_one_assignment(term, sections):
    folder("a", row(ONE, 10), row(TWO, "absent"))
    folder("b", row(ONE, "absent"), row(TWO, 10, 20))
    folder("c++", row(ONE, 0), row(TWO, 0))
    sheet = term(*sections, "c++")
    assert sheet == {ONE: ["50", "100", "0", ""], TWO: ["25", "50", "0", ""]}
    assert term.headings[4] == "a+b(100점 만점, 비중 50%)" and "환산" in term.shown


def test_sections_given_apart_get_a_hint(term):
    folder("a", row(ONE, 10))
    folder("b", row(TWO, 10))
    assert totals(term("a", "b")) == {ONE: "", TWO: ""} and "a+b" in term.shown


def test_two_scores_for_one_assignment_are_not_chosen_from(term):
    folder("a", row(ONE, 10), row(TWO, 5))
    folder("b", row(ONE, 4), row(TWO, 5))
    assert totals(term("a+b")) == {ONE: "", TWO: "50"}


@pytest.mark.parametrize(
    ("stray", "total"),
    [
        (row("과제", 10), ""),
        (row("sample", 10, login="sample"), ""),
        (row("과제", "held", match="nobody"), ""),
        (row("20270009_예시일", 10), ""),
        (row("예시일 최종", 10, match="by_answer"), ""),
        (row("청강생", 10, match="by_answer"), "0"),
        (row("20270009_예시일", 10, match="by_student_id"), "0"),
        (row(TWO, 10), "0"),
    ],
)
def test_absent_unless_another_section_may_have_the_work(term, stray, total):
    folder("a", row(ONE, "absent"))
    folder("b", stray)
    assert totals(term("a+b"))[ONE] == total


def test_an_unmatched_row_that_holds_nobody_may_be_the_absent_students(term):
    folder("a", row(ONE, "absent"), row("과제", 10, match="nobody"))
    assert totals(term("a")) == {ONE: "", "과제": ""}


def test_folders_of_one_name_are_told_apart(term):
    for name in ("x/out", "y/out", "z"):
        folder(name, row(ONE, 10))
    term("x/out", "y/out/results.json", "z")
    assert [heading.split("(")[0] for heading in term.headings[4:7]] == ["x/out", "y/out", "z"]


@pytest.mark.parametrize(
    "weights", ["1,3", "25%,75%", "25%, 75%", "25 % 75 %", ".25,0.75", "1:3", "２５％，７５％"]
)
def test_weights_as_people_type_them(term, weights):
    folder("a", row(ONE, 10))
    folder("b", row(ONE, 0))
    assert totals(term("a", "b", "--weights", weights)) == {ONE: "25"}
    assert totals(term("--weights", *weights.split(), "a", "b")) == {ONE: "25"}
    assert "비중의 합" not in term.shown
    assert totals(term("a", "b", "--weights", "10%,30%")) == {ONE: "25"} and "40%" in term.shown


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("", "결과 폴더를 적어"),
        ("a b --weights 1", "과제는 2개인데 비중은 1개"),
        ("a+b --weights 1,1", "과제는 1개인데"),
        *((f"a b --weights 1,{bad}", "비중으로 쓸 수 없는") for bad in ("0", "-1", "nan", "1e999")),
        ("a b --weights 0.2,80%", "모든 비중에"),
        ("a b --drop-lowest 2", "남는 과제가 없습니다"),
        ("a b/../a", "두 번"),
        ("a+a", "두 번"),
        ("a +", "+의 앞뒤"),
        ("+ a", "+의 앞뒤"),
        ("a nowhere", "찾을 수 없습니다"),
        ("a .", "결과 폴더가 아닙니다"),
        ("a checked", "결과 폴더가 아닙니다"),
        ("a cut", "손상"),
        ("a zero", "손상"),
        ("a later", "더 새로운"),
        ("a empty", "한 명도 없는"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(term, arguments, words):
    folder("a", row(ONE, 10))
    folder("b", row(ONE, 10))
    folder("zero", row(ONE, 0, 0))
    folder("checked", row(ONE, 1) | {"standing": None})
    folder("empty")
    write_files(Path(), {"cut/results.json": '{"for', "later/results.json": '{"format": 99}'})
    term(*arguments.split(), code=2)
    assert words in term.shown and not Path("term.csv").exists()


@pytest.mark.parametrize("out", ["term.txt", "a/overrides.csv", "a/grades.xlsx"])
def test_an_unfit_destination_is_refused(term, out):
    folder("a", row(ONE, 10))
    term("a", out=out, code=2)
    assert not Path(out).exists()


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_only_an_unedited_term_sheet_is_replaced(term, suffix):
    sheet = Path(f"term{suffix}")
    sheet.write_bytes(b"mine")
    for score in (1, 2):
        folder("a", row(ONE, score))
        term("a", out=sheet.name)
    edited = sheet.read_bytes() + b"edited"
    sheet.write_bytes(edited)
    term("a", out=sheet.name)
    kept = [path.read_bytes() for path in sorted(Path().glob("term.kept-*"))]
    assert kept == [b"mine", edited] and f"term.kept-2{suffix}" in term.shown


def test_text_stays_text(term):
    folder("=a", row("0123456_=1+1", 10), row("=cmd\x1b[2J", "held", match="nobody"))
    assert "'=cmd\\x1b[2J" in term("=a") and "\x1b" not in term.shown
    term("=a", out="term.xlsx")
    cells = list(openpyxl.load_workbook("term.xlsx").active.iter_rows())
    assert [cell.value for cell in cells[1][1:4]] == ["0123456", "=1+1", 100]
    assert not any(cell.data_type == "f" for line in cells for cell in line)
