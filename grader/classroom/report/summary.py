"""What a run has to tell the instructor, in the terminal and on the class's page alike."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from grader.classroom.batch.assignment import Assignment
from grader.classroom.batch.folder import OutputFolder
from grader.classroom.batch.saved_code import SavedCode
from grader.classroom.decisions.model import TOTAL
from grader.classroom.gradebook.attempts import Attempt
from grader.classroom.gradebook.grades import Gradebook
from grader.classroom.gradebook.hand_scores import HandScores
from grader.classroom.gradebook.questions import remark
from grader.classroom.gradebook.students import Student
from grader.classroom.gradebook.written import WrittenAnswers
from grader.classroom.report.attention import about_a_student, about_the_run, unanswered
from grader.core.results import (
    FORMAT,
    Graded,
    Provenance,
    Question,
    Results,
    Standing,
    SubmissionResult,
)
from grader.core.templating import messages, say
from grader.engine.feedback import add_feedback


@dataclass
class Move:
    """A total that has changed, come or gone. Both sides are worded."""

    student: str
    before: str
    after: str


@dataclass
class Report:
    out: Path
    assignment: Assignment
    results: Results
    moves: list[Move]
    # How many grades went into the LMS's sheet.
    filled: int = 0
    has_feedback_zip: bool = False
    # The options taken over from the last run, and how many answers were graded anew.
    remembered: list[str] = field(default_factory=list)
    answers_graded: int = 0

    @property
    def rows(self) -> list[tuple[Student, SubmissionResult]]:
        return list(zip(self.assignment.students, self.results.submissions, strict=True))

    @property
    def standings(self) -> list[Standing]:
        return [row.standing for row in self.results.submissions if row.standing]

    @property
    def layouts(self) -> Counter[str]:
        """Of the students in this download."""
        attempts = ([a for a in s.attempts if a.is_current] for s in self.assignment.students)
        return Counter(own[-1].latest.layout for own in attempts if own)

    @property
    def kept_count(self) -> int:
        with_work = sum(bool(student.attempts) for student in self.assignment.students)
        return with_work - self.layouts.total()

    @property
    def time_sources(self) -> Counter[str]:
        return Counter(s.lateness.source for s in self.standings if s.lateness)

    @property
    def late_count(self) -> int:
        return sum(s.lateness.is_late for s in self.standings if s.lateness)

    @property
    def questions_by_kind(self) -> dict[str, list[Question]]:
        """Gravest first."""
        grouped = defaultdict(list)
        for question in self.results.questions:
            grouped[question.kind].append(question)
        return {kind: grouped[kind] for kind in messages("questions")["kinds"] if kind in grouped}


def counted_attempt(student: Student, row: SubmissionResult) -> Attempt | None:
    assert row.standing
    pairs = zip(student.attempts, row.standing.attempts, strict=True)
    return next((attempt for attempt, summary in pairs if summary.counts), None)


def make_report(
    folder: OutputFolder,
    assignment: Assignment,
    graded: dict[str, Graded],
    provenance: Provenance,
    earlier: Results | None,
) -> Report:
    sheet, questions = assignment.sheet, assignment.questions
    gradebook = _gradebook(folder, assignment, graded)
    rows_before = (
        {name: row for row in earlier.submissions for name in _names(row)} if earlier else {}
    )
    rows, moves = [], []
    for student in assignment.students:
        names = _names_now(student)
        before = next((rows_before[name] for name in names if name in rows_before), None)
        row = gradebook.row(student, _offered(before))
        rows.append(row)
        if before and _has_moved(before, row):
            moves.append(Move(row.student, _total_in_words(before), _total_in_words(row)))
        for kind, values in about_a_student(student, row, sheet):
            contents = [attempt.content for attempt in student.attempts]
            questions.point_out(kind, student.label, (student.person.key, contents), **values)
    gradebook.hand_scores.point_out_the_unused()
    for kind, subject in about_the_run(provenance, earlier.provenance if earlier else None):
        assignment.notices.append(remark(kind, subject))
    if ids := unanswered(graded.values()):
        questions.point_out("unanswered", "", ids=ids)
    if sheet and sheet.is_a_scale:
        questions.point_out("scale", "")

    add_feedback(assignment.course, assignment.exercises, rows)
    shown = {a.key for row in rows if row.standing for a in row.standing.attempts if a.counts}
    others = {key: own for key, own in graded.items() if key not in shown}
    results = Results(FORMAT, provenance, rows, {}, [], assignment.handins, others)
    results.decisions = assignment.decisions.digest
    return Report(folder.path, assignment, results, moves)


def _gradebook(
    folder: OutputFolder, assignment: Assignment, graded: dict[str, Graded]
) -> Gradebook:
    code, points = SavedCode(folder, assignment.course), assignment.points
    decisions, questions = assignment.decisions, assignment.questions
    return Gradebook(
        assignment.exercises,
        assignment.policy,
        assignment.sheet,
        questions,
        graded,
        points[TOTAL],
        HandScores(decisions, questions, points, code.own),
        WrittenAnswers(assignment.written, decisions, questions, code.cells, code.stray_writing),
    )


def _has_moved(before: SubmissionResult, after: SubmissionResult) -> bool:
    assert before.standing and after.standing
    states = {before.standing.state, after.standing.state}
    # The instructor's own answer or mark is what ends these, so it is no news.
    if "graded" not in states or states & {"held", "unmarked"}:
        return False
    return states != {"graded"} or before.score != after.score


def _total_in_words(row: SubmissionResult) -> str:
    """Only a graded row's score is a total. Any other row tells why it has none."""
    assert row.standing
    if row.standing.state == "graded":
        return say("standing.total", score=row.score)
    return say(f"standing.{row.standing.state}")


def _names(row: SubmissionResult) -> list[str]:
    """By which a row of the last run is known again."""
    assert row.standing
    number, handin = row.standing.student_id, row.standing.handin
    return [f"id {number}"] if number else [row.student, f"lms {handin.lms_id if handin else ''}"]


def _names_now(student: Student) -> list[str]:
    person = student.person
    by_lms = [f"lms {person.lms_id}"] if person.lms_id else []
    return [f"id {person.student_id}", student.label, person.label, *by_lms]


def _offered(before: SubmissionResult | None) -> list[float]:
    if before is None or before.standing is None:
        return []
    standing = before.standing
    # 0.1.0 kept no attempts, and no list of what it had put into an upload.
    if standing.state == "graded" and standing.handin and not standing.attempts:
        return [before.score / before.max_score]
    return standing.offered
