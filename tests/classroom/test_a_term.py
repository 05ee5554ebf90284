"""Plays a term against a simple model: no final grade is ever wrong, and every question ends."""

import shutil
import zipfile
from dataclasses import dataclass
from datetime import datetime, timedelta

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.classroom import downloads as lms
from tests.classroom.downloads import ANSWERS, DEADLINE, Sample, read_csv, table
from tests.support import NEIGHBOUR, write_files

POLICY = lms.POLICY.replace('"one_se_rule"', '"one_se_rule", "cv_error"')
WHO = st.integers(0, 3)
CODE = st.tuples(st.sampled_from(ANSWERS), st.booleans())
ONLY = st.sampled_from([None, "cv_error", "one_se_rule"])


@dataclass
class Work:
    owner: int
    source: str
    scores: tuple[int, int]
    time: datetime
    by_mail: bool


class Term(RuleBasedStateMachine):
    """Four students, of two names, on Moodle."""

    def __init__(self, desk):
        super().__init__()
        shutil.rmtree(desk.out, ignore_errors=True)
        self.desk, self.now = desk, DEADLINE - timedelta(hours=40)
        self.students = [Sample(number) for number in range(4)]
        self.in_moodle, self.downloads, self.seen, self.overrides = {}, [], [], {}
        self.by_file = {}

    @initialize(
        attempts=st.sampled_from(["last", "best"]),
        has_numbers=st.booleans(),
        first=st.lists(CODE, min_size=2, max_size=4),
    )
    def begin(self, attempts, has_numbers, first):
        self.attempts, self.has_numbers = attempts, has_numbers
        files = {"r.csv": table(lms.roster(self.students))}
        write_files(self.desk.folder, files | {"p.toml": f'{POLICY}attempts = "{attempts}"'})
        for who, code in enumerate(first):
            self.in_moodle[who] = self._written(who, code, by_mail=False)
        self._download("/")
        self._grade_download(0, None)

    def _written(self, who, code, by_mail):
        (source, score), has_second = code
        self.now += timedelta(hours=9)
        source = f"{source}{NEIGHBOUR * has_second}# {who} {self.now}\n"
        return Work(who, source, (score, 10 * has_second), self.now, by_mail)

    @rule(who=WHO, code=CODE, end=st.sampled_from(["/", "_/", "_"]), at_once=st.booleans())
    def resubmit(self, who, code, end, at_once):
        self.in_moodle[who] = self._written(who, code, by_mail=False)
        self._download(end)
        if at_once:
            self._grade_download(-1, None)

    def _download(self, end):
        for who, work in self.in_moodle.items():
            self.students[who].source, self.students[who].time = work.source, work.time
        sheet = lms.moodle_sheet(self.students)
        sheet[0].append("ID number" if self.has_numbers else "Department")
        for who, row in enumerate(sheet[1:]):
            row[4] = row[4] if who in self.in_moodle else "-"
            row.append(self.students[who].id if self.has_numbers else "")
        name = f"download{len(self.downloads)}"
        files = lms.moodle_files([self.students[who] for who in self.in_moodle], end)
        write_files(
            self.desk.folder, {f"{name}.zip": lms.zipped(files), f"{name}.csv": table(sheet)}
        )
        self.downloads.append((name, list(self.in_moodle.values())))

    @rule(index=st.integers(0, 9), only=ONLY)
    def grade_any_download(self, index, only):
        self._grade_download(index % len(self.downloads), only)

    def _grade_download(self, index, only):
        name, works = self.downloads[index]
        options = ["--sheet", f"{name}.csv", "--roster", "r.csv", "--policy", "p.toml"]
        self._grade(works, f"{name}.zip", *options, only=only)

    @rule(who=WHO, code=CODE, form=st.sampled_from(["{id}", "과제_{name}({id})", "{name}"]))
    def grade_a_mailed_file(self, who, code, form):
        work, student = self._written(who, code, by_mail=True), self.students[who]
        path = f"mail{len(self.seen)}/{form.format(id=student.id, name=student.name)}.py"
        write_files(self.desk.folder, {path: work.source})
        self.by_file[path] = work
        self._grade([work], path, only=None)

    @rule(who=WHO, score=st.integers(0, 10))
    def override(self, who, score):
        self.overrides[who] = score
        rows = [[self.students[n].id, "cv_error", own, "x"] for n, own in self.overrides.items()]
        write_files(
            self.desk.out, {"overrides.csv": table([["학번", "문제", "점수", "사유"], *rows])}
        )
        self._grade([], self.last_graded, only=None)

    @precondition(lambda self: self._open())
    @rule()
    def answer_everything(self):
        for _ in range(6):
            if not self._open():
                return
            question = self._open()[0]
            rows = read_csv(self.desk.out / "questions.csv")
            answers = {
                q["id"]: self._truth(q) for q in self._open() if q["kind"] == question["kind"]
            }
            rows = [[*row[:-1], answers.get(row[0], row[-1])] for row in rows]
            write_files(self.desk.out, {"questions.csv": table(rows)})
            self._grade([], self.last_graded, only=None)
        assert not self._open()

    def _open(self):
        return [question for question in self.desk.questions if question.get("holds")]

    def _truth(self, question):
        if question["kind"] == "which_student":
            return next(s.id for s in self.students if question["subject"].endswith(s.lms_id))
        if question["kind"] == "whose":
            return self.students[self.by_file[question["values"]["origin"]].owner].id
        if question["kind"] == "when":
            return "감점 없음"
        assert question["kind"] == "which_attempt"
        times = [self._work_of(attempt).time for attempt in self._attempts(question["subject"])]
        return str(1 + times.index(max(times)))

    def _attempts(self, label):
        return self.desk.rows[label]["standing"].get("attempts", [])

    def _work_of(self, attempt):
        batch, path = attempt["handins"][0]
        handins = [h for h in self.desk.document["handins"] if h["batch"] == batch]
        [stored] = [handin["files"] for handin in handins if handin["label"] == path]
        with zipfile.ZipFile(self.desk.out / f"attempts/{stored}.zip") as archive:
            source = archive.read(archive.namelist()[0]).decode()
        return next(work for work in self.seen if work.source == source)

    def _grade(self, works, path, *options, only):
        self.seen += [work for work in works if work not in self.seen]
        self.last_graded = path
        self.desk.grade(path, *options, only=only)
        grades, rows = self.desk.grades, read_csv(self.desk.out / "grades.csv")
        labels = {row["standing"].get("student_id"): label for label, row in self.desk.rows.items()}
        for who, student in enumerate(self.students):
            grade, uploaded = grades[student.id], self.desk.uploaded[who]
            assert all(self._work_of(a).owner == who for a in self._attempts(labels[student.id]))
            [in_sheet] = [row[3] for row in rows if row[1] == student.id]
            if grade == "held":
                assert uploaded == in_sheet == "" and self._open()
            elif grade == "absent":
                assert uploaded == "" and self._due(who) is None
            else:
                assert grade == float(in_sheet) == pytest.approx(self._due(who))
                assert uploaded == f"{grade * 5:.2f}"
                page = self.desk.out / f"feedback/{labels[student.id]}.html"
                assert f"{grade:g} / 20" in page.read_text(encoding="utf-8")
        assert len(grades) == 4 or self._open()

    def _due(self, who):
        works = sorted((work for work in self.seen if work.owner == who), key=lambda w: w.time)
        if not works:
            return self.overrides.get(who)

        def score(work):
            hours = 0 if work.by_mail else (work.time - DEADLINE) / timedelta(hours=1)
            share = 0.5 if hours > 24 else 0.9 if hours > 0 else 1
            return (work.scores[0] + self.overrides.get(who, work.scores[1])) * share

        return score(works[-1]) if self.attempts == "last" else max(map(score, works))


@pytest.mark.slow
def test_a_term(desk, without_lines):
    run_state_machine_as_test(
        lambda: Term(desk),
        settings=settings(
            max_examples=20,
            stateful_step_count=10,
            # Shrinking a term takes minutes, and a failure prints its steps anyway.
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
