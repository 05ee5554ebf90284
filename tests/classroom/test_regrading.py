import json
import random
import shutil
import subprocess
import time

import pytest

from grader.classroom.batch.folder import locked
from grader.core.verdict import Verdict
from grader.engine.grading import Grader
from tests.classroom import downloads as lms
from tests.classroom.downloads import POLICY, Sample, read_csv, table
from tests.support import (
    GRADER,
    NEIGHBOUR,
    RIGHT,
    ROOT,
    WITHOUT_SQRT_K,
    holds_all_of,
    run,
    wait_until,
    write_files,
)

BOTH = "one_se_rule,cv_error"
CLASS = {"class/kim/a.py": RIGHT, "class/lee/a.py": WITHOUT_SQRT_K}
CLASS |= {"class/kim/b.py": NEIGHBOUR, "class/lee/b.py": NEIGHBOUR}


@pytest.fixture
def ran(monkeypatch):
    """Gives the exercises whose answers were really run since it was last asked."""
    names, real = [], Grader.examine
    monkeypatch.setattr(Grader, "examine", lambda g, f, e: names.append(e.id) or real(g, f, e))
    monkeypatch.setattr(Grader, "require_reference_to_pass", lambda *_: None)
    return lambda: [names.pop() for _ in list(names)]


def test_results_that_an_editor_has_saved_open_whole(desk):
    write_files(desk.folder, CLASS)
    desk.grade()
    before = desk.document
    edited = json.dumps(before, indent=2).replace("\n", "\r\n")
    (desk.out / "results.json").write_bytes(edited.encode("utf-8-sig"))
    shutil.rmtree(desk.folder / "class/lee")
    assert "kept" not in desk.grade()
    [was], [now] = (own["submissions"][1]["exercises"] for own in (before, desk.document))
    assert now == was and now["verdict"]["trace"]


def test_only_what_changed_is_redone(desk, ran):
    write_files(desk.folder, CLASS)
    desk.grade(only=BOTH)
    first = (desk.out / "results.json").read_bytes()
    assert len(ran()) == 4
    assert "바뀐" not in desk.grade(only=BOTH).replace("바뀌지", "")
    assert ran() == [] and (desk.out / "results.json").read_bytes() == first

    write_files(desk.folder, {"class/lee/a.py": RIGHT + "# mended"})
    assert "점수가 바뀐 학생 1명 lee 10 → 20" in desk.grade(only=BOTH)
    assert ran() == ["one_se_rule"]
    assert "20 / 20" in (desk.out / "feedback/lee.html").read_text(encoding="utf-8")

    desk.grade("class", "--fresh", only=BOTH)
    assert len(ran()) == 4

    write_files(desk.folder, {"p.toml": "[points]\ncv_error = 30"})
    desk.grade("class", "--policy", "p.toml", only=BOTH)
    assert ran() == [] and desk.scores == {"kim": 40, "lee": 40}
    desk.grade("class", "--seed", "5", only="cv_error")
    assert ran() == ["cv_error"] * 2
    document = json.loads((desk.out / "results.json").read_bytes())
    fresh, kept = document["submissions"][0]["exercises"]
    assert "provenance" not in fresh
    assert kept["provenance"]["seed_fingerprint"] != document["provenance"]["seed_fingerprint"]


def test_changed_tests_and_limits_regrade_and_a_fault_is_never_a_zero(desk):
    run("new", "mae", "--course", "course")
    reference = (desk.folder / "course/solutions/mae/mae.py").read_text(encoding="utf-8")
    student = Sample(0)
    files = {f"class/{student.id}.py": reference, "s.csv": table(lms.canvas_sheet([student]))}
    write_files(desk.folder, files)

    def grade():
        done = run("grade", "class", "--out", "out", "--course", "course", "--sheet", "s.csv")
        cells = read_csv(desk.out / "grades.csv")[1][3], read_csv(desk.out / "upload.csv")[2][5]
        return done.returncode, *cells, "새로 채점" not in done.stdout

    assert grade() == (0, "10", "100.00", True)
    assert grade() == (0, "10", "100.00", False)
    settings = desk.folder / "course/exercises/mae/exercise.toml"
    settings.write_text("seconds = 9\n", encoding="utf-8")
    assert grade() == (0, "10", "100.00", True)
    write_files(desk.folder, {"course/solutions/mae/test_mae.py": "1 / 0"})
    assert grade() == grade() == (3, "", "", True)


def test_a_part_keeps_the_rest_and_its_options(desk):
    students = [Sample(0), Sample(3), Sample(9)]
    write_files(desk.folder / "class", lms.moodle_files(students[:2]))
    late = {f"late/{students[2].id}_{students[2].name}.py": RIGHT}
    files = {"s.csv": table(lms.moodle_sheet(students)), "r.csv": table(lms.roster(students))}
    write_files(desk.folder, {"p.toml": POLICY, **late, **files})
    desk.grade("class", "--policy", "p.toml", "--sheet", "s.csv", "--roster", "r.csv", only=None)
    shutil.rmtree(desk.out / ".cache")

    shown = desk.grade("late", only=None)
    assert "2명의 결과는 그대로" in shown and "--policy, --roster, --sheet" in shown
    assert desk.uploaded == ["100.00", "90.00", "100.00"]
    assert len(desk.rows) == len(list((desk.out / "code").iterdir())) == 3

    (desk.folder / "p.toml").unlink()
    assert "--policy 옵션으로 준 파일을 찾을 수 없습니다" in desk.grade("late", code=2)
    desk.grade("late", "--fresh")
    assert len(desk.rows) == len(list((desk.out / "feedback").iterdir())) == 1
    assert not (desk.out / "moodle_feedback.zip").exists()


def test_a_resubmission_under_another_name_replaces_the_first(desk):
    write_files(desk.folder, {"class/20270001_예시.py": WITHOUT_SQRT_K, "class/kim.py": RIGHT})
    write_files(desk.folder, {"late/예시-20270001-최종.py": RIGHT})
    desk.grade()
    assert "0 → 10" in desk.grade("late", only=None)
    assert desk.grades == {"kim": 10, "20270001": 10}


def test_a_total_that_was_blank_is_not_told_as_a_zero(desk):
    students = absent, unreadable, held = Sample(0), Sample(1), Sample(2)
    other = Sample(4)
    write_files(desk.folder, {"r.csv": table(lms.roster([*students, other]))})
    first = {f"{unreadable.id}.ipynb": "{", f"{held.id}_{other.name}.py": RIGHT}
    write_files(desk.folder / "class", first)
    desk.grade("class", "--roster", "r.csv")
    states = [row["standing"]["state"] for row in desk.document["submissions"]]
    assert states[:3] == ["absent", "unreadable", "held"]

    write_files(desk.folder / "late", {f"{student.id}.py": RIGHT for student in students})
    shown = desk.grade("late", "--drop", f"{held.id}_{other.name}")
    assert [desk.grades[student.id] for student in students] == [10, 10, 10]
    page = (desk.out / "index.html").read_text(encoding="utf-8")
    for text in (shown, page):
        assert "미제출 → 10" in text and "읽을 수 없음 → 10" in text and " 0 → " not in text
    assert "점수가 바뀐 학생 2명" in shown

    shown = desk.grade("class", "--drop", absent.id, "--drop", unreadable.id)
    assert "10 → 미제출" in shown and "10 → 읽을 수 없음" in shown


def test_a_new_student_is_graded_on_every_exercise_of_the_class(desk):
    write_files(desk.folder, CLASS | {"late/park.py": RIGHT + NEIGHBOUR})
    desk.grade(only=BOTH)
    desk.grade("late", only="cv_error")
    assert [row[3] for row in read_csv(desk.out / "grades.csv")[1:]] == ["20", "10", "20"]


def test_damage_is_mended_and_edits_are_kept(desk):
    write_files(desk.folder, CLASS)
    desk.grade(only=BOTH)
    before = {path: path.read_bytes() for path in desk.out.rglob("*") if path.is_file()}
    stored = desk.document
    for path, data in before.items():
        if path.name not in ("overrides.csv", "questions.csv"):
            path.write_bytes(data[: len(data) // 2])
    desk.grade("class", "--dry-run")
    shown = desk.grade(only=BOTH)
    assert "results.kept-1.json" in shown and "grades.kept-1.xlsx" in shown
    changed = sorted(p.name for p, data in before.items() if p.read_bytes() != data)
    assert changed == ["index.html", "questions.csv", "results.json"]
    notices = {"questions": [], "notices": []}
    assert desk.document | notices == stored | notices


def test_results_of_a_later_format_are_left_alone(desk):
    write_files(desk.folder, CLASS | {"out/results.json": '{"format": 2}'})
    assert "더 새로운 채점기" in desk.grade(code=2)
    assert (desk.out / "results.json").read_text() == '{"format": 2}'


def test_the_stored_sample_of_format_1_opens_whole(desk):
    stored = (ROOT / "tests/released/format_1/results.json").read_bytes()
    shutil.copytree(ROOT / "tests/released/format_1", desk.out)
    write_files(desk.folder, {"late/late.py": RIGHT})
    desk.grade("late", only=None)
    desk.answer("whose", "다른 학생")
    desk.grade("late", only=None)
    for row in json.loads(stored)["submissions"]:
        now = desk.rows[row["student"]]
        for exercise in now["exercises"]:
            exercise.pop("provenance", None)
        assert holds_all_of(now, row)


def test_two_runs_cannot_share_a_folder(desk):
    write_files(desk.folder, CLASS)
    with locked(desk.out, for_a_download=True):
        done = run("grade", "class", "--out", "out", "--only", "gini")
    assert done.returncode == 2 and "다른 채점이" in done.stderr
    assert "결과 폴더 안에" in desk.grade("out", code=2)


@pytest.mark.slow
def test_killed_runs_resume_to_the_same_grades(desk):
    write_files(desk.folder / "class", lms.plain_files([Sample(n) for n in range(60)]))
    command = ["grade", "class", "--only", "one_se_rule", "--jobs", "2", "--out"]
    began = time.monotonic()
    assert run(*command, "unbroken").returncode == 0
    seconds, rng = time.monotonic() - began, random.Random(0)

    def saved():
        return len(list(desk.out.glob(".cache/students/[!.]*")))

    # Twice while grading, once as the outputs are written, and twice at any moment.
    for least, pause in [(5, 0), (30, 0), (60, 0.02), *((0, rng.random() * seconds) for _ in "12")]:
        process = subprocess.Popen([*GRADER, *command, "out"], stdout=subprocess.DEVNULL)
        wait_until(lambda least=least: saved() >= least)
        time.sleep(pause)
        process.kill()
        process.wait()
    assert "0개를 새로 채점" in run(*command, "out").stdout

    def contents(folder):
        files = [p for p in folder.rglob("*") if p.is_file() and ".cache" not in p.parts]
        return {path.relative_to(folder): path.read_bytes() for path in files}

    assert contents(desk.out) == contents(desk.folder / "unbroken")


def test_a_student_who_loops_everywhere_waits_behind_the_class(desk, monkeypatch):
    order = []

    def pretend(grader, finder, exercise):
        order.append(finder.cells()[0].file)
        return Verdict("timeout") if order[-1] == "a.py" else Verdict("passed", 1.0), None

    monkeypatch.setattr(Grader, "examine", pretend)
    monkeypatch.setattr(Grader, "require_reference_to_pass", lambda *_: None)
    source = RIGHT + NEIGHBOUR + "def gini(y):\n    return 0\n"
    write_files(desk.folder / "class", {"a.py": source, "b.py": source})
    desk.grade(only=f"{BOTH},gini")
    assert order == ["a.py", "b.py", "b.py", "b.py", "a.py", "a.py"]
    assert desk.scores == {"a": 0, "b": 30}
