"""Whose a submission is, how late it was, and what the instructor set by hand."""

import re

import pytest

from grader.core.course import Course
from tests.classroom import downloads as lms
from tests.classroom.downloads import POLICY, Sample, read_csv, table
from tests.support import NEIGHBOUR, RIGHT, ROOT, WITHOUT_SQRT_K, write_files

ROSTER = "학번,이름\n00270001,예시일\n20270002,예시이\n20270003,예시삼\n20270004,예시삼\n"


def owners(desk, names, *options):
    write_files(desk.folder, {"roster.csv": ROSTER, **{f"class/{n}.py": RIGHT for n in names}})
    desk.grade("class", "--roster", "roster.csv", *options)
    matches = {label: row["standing"] for label, row in desk.rows.items() if label in names}
    return [
        s["student_id"] if s["match"]["label"].startswith("by_") else s["match"]["label"]
        for s in map(matches.get, names)
    ]


@pytest.mark.parametrize(
    ("names", "due"),
    [
        (["270001", "과제1-예시이-20270002-20270309"], ["00270001", "20270002"]),
        (["예 시일", "예시삼"], ["00270001", "several"]),
        (["20270003_예시이", "예시일과제(20270002)"], ["id_and_name_differ"] * 2),
        (["20279999_예시이", "kim"], ["unknown_id", "nobody"]),
        (["20270002_20270003"], ["several"]),
        (["20270002_김가나", "20270002_박다라"], ["shared_number"] * 2),
    ],
)
def test_nothing_is_guessed(desk, names, due):
    assert owners(desk, names) == due


def test_the_policy_settles_a_doubt_and_the_absent_get_a_row(desk):
    write_files(desk.folder, {"policy.toml": '[students]\n"예시삼" = 20270004\n"오타" = 1'})
    assert owners(desk, ["예시삼"], "--policy", "policy.toml") == ["20270004"]
    rows = read_csv(desk.out / "grades.csv")[1:]
    assert [(row[1], row[3], row[5]) for row in rows] == [
        *((number, "0", "미제출") for number in ("00270001", "20270002", "20270003")),
        ("20270004", "10", "채점 완료"),
    ]
    shown = desk.grade("class", "--dry-run")
    assert "예시삼 → 20270004 예시삼 채점 규칙에서 지정" in shown
    assert "찾지 못한 제출물 이름" in desk.grade()


def test_feedback_never_names_a_classmate(desk):
    owners(desk, ["20270003_예시이"])
    [page] = (desk.out / "feedback").iterdir()
    assert "예시삼" not in page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("submitted", "more", "score"),
    [
        ("2027-03-09 23:59:59", "", 10),
        ("2027-03-10 00:00:00", "", 9),
        ("2027-03-10 23:59:59", "", 9),
        ("2027-03-11 00:00:00", "", 5),
        ("2027-03-09T15:30:00Z", "", 9),
        ("2027-03-09T15:30:00Z", 'timezone = "Europe/London"', 10),
        ("2027-03-12 10:00", "[extensions]\n20270001 = 2027-03-12", 10),
        ("2027-03-13 10:00", "[extensions]\n'예시' = 2027-03-12T18:00:00+09:00", 9),
        ("2027-03-09 20:00", "[extensions]\n20270001 = 2027-03-01", 10),
        ("2027-03-09-20-00-00", "", 10),
        ("2027-03-10 10:00", "[points]\none_se_rule = 2.5", 2.25),
        ("", "", 10),
    ],
)
def test_lateness(desk, submitted, more, score):
    roster = f"학번,이름,제출 시각\n20270001,예시,{submitted}"
    files = {"class/20270001.py": RIGHT, "r.csv": roster, "p.toml": POLICY + more}
    write_files(desk.folder, files)
    shown = desk.grade("class", "--roster", "r.csv", "--policy", "p.toml")
    assert desk.scores == {"20270001": score}
    assert ("명단의 제출 시각" if submitted else "제출 시각을 모르는") in shown
    page = (desk.out / "feedback/20270001.html").read_text(encoding="utf-8")
    assert ("지각 감점" in page) == (score != 10)


def test_canvas_penalises_once_and_no_extension_that_it_cannot_check(desk):
    late = [Sample(3), Sample(6)]
    write_files(desk.folder / "class", lms.canvas_files(late))
    policy = f"{POLICY}[extensions]\n{late[0].id} = 2027-03-12"
    write_files(desk.folder, {"p.toml": policy, "s.csv": table(lms.canvas_sheet(late))})
    desk.grade("class", "--policy", "p.toml", "--sheet", "s.csv")
    assert list(desk.grades.values()) == [10, "held"]
    for words, score in (("Canvas가 감점", 10), ("채점기가 감점", 9)):
        desk.grade()
        desk.answer("canvas_late", words)
        desk.grade()
        assert list(desk.grades.values()) == [10, score]
        (desk.out / "questions.csv").unlink()


def test_an_unclear_time_matters_only_under_a_deadline(desk):
    files = {"class/1.py": RIGHT, "r.csv": "학번,제출 시각\n1,03/04/2027 10:00", "p.toml": POLICY}
    write_files(desk.folder, files)
    desk.grade("class", "--roster", "r.csv")
    assert desk.grades == {"1": 10}
    assert "연, 월, 일을 가릴 수 없습니다" in desk.grade("class", "--policy", "p.toml", code=2)


@pytest.mark.parametrize(
    ("policy", "words"),
    [
        ("dedline = 1", "dedline"),
        ("deadline = 2027-03-09 23", "1번째 줄을 읽을 수 없습니다"),
        (POLICY.replace("50", "150"), "percent"),
        ("late = 3", "late"),
        ("", "비어 있습니다"),
        ('attempts = "first"', "attempts"),
        ("[points]\none_se_rule = -1", "points"),
        ('deadline = "3/9/2027"', "연, 월, 일"),
        ('deadline = "2027-03-09 23:59+99:00"', "날짜와 시각으로 읽을 수 없습니다"),
        ("[students]\n예시 = 1", "2번째 줄을 읽을 수 없습니다"),
        ('timezone = "서울"', "모르는 시간대"),
        ("late = [{ percent = 10 }]", "deadline이 있어야"),
        (POLICY.replace("50", "5"), "깎는 비율"),
        ("[points]\ngeni = 5", "그런 문제는 없습니다"),
        ('exercises = ["gini"]', "exercises에 없습니다"),
        (POLICY + "[extensions]\n20279999 = 2027-03-12", "찾을 수 없습니다: 20279999"),
        (POLICY + "[extensions]\n'예시삼' = 2027-03-12", "하나로 정할 수 없습니다"),
    ],
)
def test_a_bad_policy_is_refused_before_grading(desk, policy, words):
    write_files(desk.folder, {"class/a.py": RIGHT, "p.toml": policy, "r.csv": ROSTER})
    shown = desk.grade("class", "--policy", "p.toml", "--roster", "r.csv", code=2)
    assert words in shown and not re.search(r"Expected|Object|Invalid|`\$", shown)
    assert not (desk.out / "results.json").exists()


def test_the_example_policy_is_valid(desk):
    shown = desk.grade(
        ROOT / "examples/class", "--policy", ROOT / "examples/policy.toml", "--dry-run", only="gini"
    )
    assert "제출물은 5개입니다" in shown


def test_overrides_survive_every_regrade(desk):
    roster = "학번,이름,제출 시각\n1,예시일,2027-03-10 1:00\n2,예시이,2027-03-10 1:00\n3,예시삼,\n"
    policy = POLICY.replace('"one_se_rule"', '"one_se_rule", "cv_error"')
    files = {f"class/{name}.py": WITHOUT_SQRT_K + NEIGHBOUR for name in ("예시일", "예시이")}
    write_files(desk.folder, files | {"r.csv": roster, "p.toml": policy})
    desk.grade("class", "--roster", "r.csv", "--policy", "p.toml", only=None)
    with (desk.out / "overrides.csv").open("a", encoding="utf-8") as sheet:
        sheet.write("1,one_se_rule,8,<b>인정</b>\n예시이,,15,=재시험\n3,총점,4,구술\n")
    written = (desk.out / "overrides.csv").read_bytes()
    due = {"예시일": 16.2, "예시이": 15, "3_예시삼": 4}

    assert "예시일 9 → 16.2" in desk.grade(only=None)
    assert desk.scores == due
    desk.grade("class", "--seed", "5", only="cv_error")
    assert desk.scores == due and (desk.out / "overrides.csv").read_bytes() == written
    page = (desk.out / "feedback/예시일.html").read_text(encoding="utf-8")
    assert "8 / 10점" in page and "0 / 10점" not in page.replace("10 / 10점", "")
    assert "&lt;b&gt;인정" in page and "재시험" not in page
    for row in desk.rows.values():
        parts = [e["score"] for e in row["exercises"]]
        changes = [a["change"] for a in row["standing"]["adjustments"]]
        assert sum(parts + changes) == pytest.approx(row["score"])


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("lee,,1,사유", "2번째 줄: 학생을 찾을 수 없습니다: lee"),
        ("kim,gini,1,사유", "그런 문제는 없습니다: gini"),
        ("kim,,11,사유", "만점(10)보다 큽니다"),
        ("kim,,1,사유\nKIM,총점,2,사유", "2번째 줄에 다른 점수로"),
    ],
)
def test_a_doubtful_override_stops_the_run(desk, rows, words):
    write_files(desk.folder, {"class/kim.py": RIGHT, "o.csv": f"학생,문제,점수,사유\n{rows}"})
    assert words in desk.grade("class", "--overrides", "o.csv", code=2)


def test_an_override_under_a_classmates_number_stops_the_run(desk):
    sheet = "학번,이름,문제,점수,사유\n20270002,예시일,,3,사유"
    write_files(desk.folder, {"class/a.py": RIGHT, "r.csv": ROSTER, "o.csv": sheet})
    shown = desk.grade("class", "--roster", "r.csv", "--overrides", "o.csv", code=2)
    assert "예시일이 아니라 예시이입니다" in shown


def test_canvas_keeps_an_excuse_and_trusts_its_ids_over_names(desk):
    students = [Sample(0), Sample(3)]
    sheet = lms.canvas_sheet(students)
    sheet[2][5], sheet[3][1] = "EX", "7"
    write_files(desk.folder / "class", lms.canvas_files(students))
    write_files(desk.folder, {"s.csv": table(sheet)})
    shown = desk.grade("class", "--sheet", "s.csv")
    assert read_csv(desk.out / "upload.csv") == sheet and "면제" in shown and "whose" in desk.kinds


@pytest.mark.parametrize("other", [" (1).zip", "_최종.zip", "_v2.zip"])
@pytest.mark.parametrize("sources", [(WITHOUT_SQRT_K, RIGHT), (RIGHT, WITHOUT_SQRT_K)])
def test_the_better_of_two_versions_is_graded_whatever_its_name(desk, other, sources):
    files = {
        "20270001_예시일.py": sources[0],
        f"20270001_예시일{other}": lms.zipped({"a.py": sources[1]}),
    }
    write_files(desk.folder / "class", files)
    desk.grade()
    assert list(desk.scores.values()) == [10]
    [page] = (desk.out / "feedback").iterdir()
    assert "정의가 2개" in page.read_text(encoding="utf-8")


def test_the_instructor_hears_of_a_function_under_another_name(desk):
    write_files(desk.folder, {"class/kim.py": RIGHT.replace("one_se_rule", "choose")})
    assert "찾는 함수는 one_se_rule, 들어 있는 함수는 choose" in desk.grade()


def test_sections_inside_a_zip_are_opened(desk):
    one, two = (lms.zipped(lms.plain_files([Sample(n), Sample(n + 3)])) for n in (0, 2))
    write_files(desk.folder, {"all.zip": lms.zipped({"1반.zip": one, "2반.zip": two})})
    desk.grade("all.zip")
    assert desk.grades == {"20270001": 10, "20270003": 0, "20270004": 10, "20270006": 0}


def test_optional_exercises_are_outside_the_maximum_unless_chosen(desk):
    optional = next(exercise for exercise in Course().select() if exercise.optional)
    write_files(desk.folder, {"class/kim.py": "def unrelated():\n    pass"})
    for only, is_in in ((None, False), (optional.id, True)):
        desk.grade("class", "--fresh", only=only)
        assert (optional.id in [result["id"] for result in desk.rows["kim"]["exercises"]]) == is_in


def test_an_exercise_may_be_worth_nothing_and_one_that_nobody_did_is_pointed_out(desk):
    write_files(desk.folder, {"class/kim.py": RIGHT, "p.toml": "[points]\ncv_error = 0"})
    shown = desk.grade("class", "--policy", "p.toml", only="one_se_rule,cv_error")
    assert desk.rows["kim"]["max_score"] == desk.grades["kim"] == 10
    assert "cv_error도 만점에 들어 있습니다" in shown


def test_two_files_of_overrides_both_count(desk):
    files = {f"{who}.csv": f"학생,문제,점수,사유\n{who},,7,사유" for who in ("kim", "lee")}
    write_files(desk.folder, files | {"class/kim.py": RIGHT, "class/lee.py": RIGHT})
    desk.grade("class", "--overrides", "kim.csv", "--overrides", "lee.csv")
    desk.grade()
    assert desk.grades == {"kim": 7, "lee": 7}


def test_an_override_reaches_the_number_and_not_a_file_of_that_name(desk):
    files = {"class/20270002.py": RIGHT, "class/20270002_예시이.py": RIGHT, "r.csv": ROSTER}
    files |= {"class/270001_예시일.py": RIGHT, "o.csv": "학번,문제,점수,사유\n00270001,,8,사유"}
    write_files(desk.folder, files)
    desk.grade("class", "--roster", "r.csv", "--overrides", "o.csv")
    assert list(desk.grades.values()) == [8, 10, "absent", "absent"]


def test_blackboards_maximum_is_its_total_points(desk):
    sheet = table(lms.blackboard_sheet([Sample(0)])).replace("HW1", "HW [Week 3]")
    write_files(
        desk.folder, {"s.csv": sheet, "hw.zip": lms.zipped(lms.blackboard_files([Sample(0)]))}
    )
    desk.grade("hw.zip", "--sheet", "s.csv")
    assert read_csv(desk.out / "upload.csv")[1][4] == "100.00"


def test_a_classroom_50_time_is_of_one_commit_only(desk):
    files = lms.classroom50_files([Sample(0), Sample(3)])
    files[next(name for name in files if name.endswith("heads/main"))] = "f" * 40
    write_files(desk.folder, {"hw.zip": lms.zipped(files), "p.toml": POLICY})
    desk.grade("hw.zip", "--policy", "p.toml")
    assert list(desk.grades.values()) == ["held", 9]
    desk.answer("when", "2027-03-12 10:00")
    desk.grade("hw.zip")
    assert list(desk.grades.values()) == [5, 9]


def test_flat_files_are_one_students_under_their_own_names(desk):
    files = {"hw.py": "from util import one_se_rule as f\none_se_rule = f", "util.py": RIGHT}
    for who in ("예시일-20270001", "예시이-20270002"):
        write_files(desk.folder / "class", {f"{who}_{name}": text for name, text in files.items()})
    desk.grade()
    assert desk.grades == {"20270001": 10, "20270002": 10}
