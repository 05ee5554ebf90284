"""Whose a submission is, how late it was, and what the instructor set by hand."""

import pytest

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
        (["20270003_예시이", "최종예(20270002)_과제"], ["id_and_name_differ"] * 2),
        (["20279999_예시이", "kim"], ["unknown_id", "nobody"]),
        (["20270002_20270003"], ["several"]),
        (["20270002_a", "20270002_b"], ["claimed_twice", "claimed_twice"]),
        (["20270002", "예시이"], ["20270002", "claimed_twice"]),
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


def test_canvas_does_not_penalise_an_extension_that_it_cannot_check(desk):
    late = [Sample(3), Sample(6)]
    write_files(desk.folder / "class", lms.canvas_files(late))
    policy = f"{POLICY}[extensions]\n{late[0].id} = 2027-03-12"
    write_files(desk.folder, {"p.toml": policy, "s.csv": table(lms.canvas_sheet(late))})
    assert "얼마나 늦었는지 모르는" in desk.grade("class", "--policy", "p.toml", "--sheet", "s.csv")
    assert list(desk.scores.values()) == [10, 9]


@pytest.mark.parametrize(
    ("policy", "words"),
    [
        ("dedline = 1", "dedline"),
        ("deadline = 2027-03-09 23", "설정 파일을 읽을 수 없습니다"),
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
    assert words in desk.grade("class", "--policy", "p.toml", "--roster", "r.csv", code=2)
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
    assert read_csv(desk.out / "upload.csv") == sheet and "면제" in shown and "정하지 못한" in shown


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
    assert "2가지로 정의" in page.read_text(encoding="utf-8")


def test_the_instructor_hears_of_a_function_under_another_name(desk):
    write_files(desk.folder, {"class/kim.py": RIGHT.replace("one_se_rule", "choose")})
    assert "찾는 함수는 one_se_rule, 들어 있는 함수는 choose" in desk.grade()


def test_a_section_taken_for_one_student_is_flagged(desk):
    section = lms.zipped(lms.plain_files([Sample(0), Sample(2)]))
    write_files(desk.folder, {"all.zip": lms.zipped({"1반.zip": section, "2반.zip": section})})
    assert "여러 학생의 파일이 든 제출물 (2)" in desk.grade("all.zip")
