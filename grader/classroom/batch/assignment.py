"""Everything that a run of `grade` is told, read and checked before any code runs."""

from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from grader.classroom.batch.folder import ANSWER_FILES, OVERRIDE_FILES, OutputFolder
from grader.classroom.batch.history import History
from grader.classroom.batch.request import Request
from grader.classroom.decisions.model import TOTAL
from grader.classroom.decisions.record import Decisions
from grader.classroom.decisions.store import DecisionStore
from grader.classroom.gradebook.evidence import pointed_at
from grader.classroom.gradebook.joining import joined
from grader.classroom.gradebook.lms_sheet import LmsSheet, read_lms_sheet
from grader.classroom.gradebook.overrides import read_overrides
from grader.classroom.gradebook.owners import NOBODY, Owners, is_a_class, was_misread
from grader.classroom.gradebook.people import Directory, Person
from grader.classroom.gradebook.policy import Policy, read_policy
from grader.classroom.gradebook.questions import Questions, read_answers, remark
from grader.classroom.gradebook.roster import read_roster
from grader.classroom.gradebook.rubric import WrittenQuestion, written_question
from grader.classroom.gradebook.students import (
    Student,
    give_extensions,
    give_overrides,
    students_of,
)
from grader.classroom.gradebook.timing import give_status, give_times
from grader.classroom.intake.clues import Knowledge, functions_in
from grader.classroom.intake.download import open_download
from grader.core.course import Course, Exercise
from grader.core.results import Question
from grader.core.submission import Handin, content_digest
from grader.findings import UserError


@dataclass
class Assignment:
    course: Course
    policy: Policy
    sheet: LmsSheet | None
    questions: Questions
    students: list[Student]
    # What this download brought, and all that is to be remembered.
    download: list[Handin]
    handins: list[Handin]
    # The columns of the grade sheet, and those of them that this run grades again.
    exercises: list[Exercise]
    to_grade: list[Exercise]
    # Only those that carry points.
    written: list[WrittenQuestion]
    decisions: Decisions
    # What only a run with a download finds. One without it keeps the last run's.
    notices: list[Question]

    @property
    def points(self) -> dict[str, float]:
        """Full marks in total, and by exercise."""
        by_exercise = {exercise.id: exercise.points for exercise in self.exercises}
        total = sum(by_exercise.values()) + sum(question.points for question in self.written)
        return {TOTAL: round(total, 2)} | by_exercise


def read_assignment(request: Request, folder: OutputFolder, history: History) -> Assignment:
    options = request.options
    course = Course(request.path("course"))
    policy = read_policy(Path(options["policy"]), course) if "policy" in options else Policy()
    roster = read_roster(Path(options["roster"])) if "roster" in options else []
    column = options.get("column")
    sheet = read_lms_sheet(Path(options["sheet"]), column) if "sheet" in options else None
    override_files = folder.existing(OVERRIDE_FILES) + request.paths("overrides")
    overrides = [override for path in override_files for override in read_overrides(path)]
    decisions = DecisionStore(folder.path).load()
    questions = Questions(read_answers(folder.existing(ANSWER_FILES)), decisions.answers())
    exercises, to_grade = _exercises(course, policy, request.only, history.exercise_ids)
    written = [
        written_question(course, exercise, points)
        for exercise in exercises
        if (points := policy.written_points(exercise))
    ]
    for path in request.copies.values():
        questions.point_out("using_a_copy", PurePosixPath(path).name)

    listed = joined(roster, sheet.people if sheet else [], questions)
    download: list[Handin] = []
    notices = list(history.notices)
    if request.submissions:
        download, notices = _take_in(request, folder, course, listed, questions, history)
        if sheet:
            _refuse_another_section(sheet, history.handins, download)
        history.forget_renamed(download)
        history.forget_opened(download)
        misread = [handin for handin in history.handins if was_misread(questions, handin)]
        history.forget_read_again(misread, download)
    handins = history.handins + download
    owners = Owners(handins, listed, questions, course.ids).settle(policy.students)
    everyone = students_of(listed, owners, download[0].batch if download else 0, folder.code.load)
    remembered = {h for s in everyone for attempt in s.attempts for h in attempt.handins}
    handins = [handin for handin in handins if handin in remembered]

    students = [student for student in everyone if student.person is not NOBODY]
    if not students:
        raise UserError("no_submissions", path=str(request.submissions or request.out))
    assignment = Assignment(
        course=course,
        policy=policy,
        sheet=sheet,
        questions=questions,
        students=students,
        download=download,
        handins=handins,
        exercises=exercises,
        to_grade=to_grade,
        written=written,
        decisions=decisions,
        notices=notices,
    )
    give_extensions(students, policy, questions)
    give_overrides(students, overrides, assignment.points)
    for student in students:
        give_times(student, policy)
        give_status(student, policy)
    return assignment


def _take_in(
    request: Request,
    folder: OutputFolder,
    course: Course,
    listed: list[Person],
    questions: Questions,
    history: History,
) -> tuple[list[Handin], list[Question]]:
    """Reads the download, once, and keeps a copy of its code."""
    assert request.submissions
    known = Knowledge(
        exercise_ids=course.ids,
        who=partial(pointed_at, Directory(listed)),
        canvas_ids={person.lms_id for person in listed if person.lms == "canvas"},
        is_a_class=partial(is_a_class, questions),
        pattern=request.options.get("pattern"),
    )
    ignored = {path.resolve() for path in (folder.path, *request.all_paths)}
    batch = 1 + max((handin.batch for handin in history.handins), default=0)
    origin, defined = folder.relative(request.submissions), set()
    with ExitStack() as open_files:
        download = open_download(request.submissions, open_files, known, ignored)
        for entry in download.entries:
            submission, handin = entry.read(), entry.handin
            handin.origin, handin.batch = origin, batch
            handin.came_alone = len(download.entries) == 1
            handin.content, handin.notes = content_digest(submission), submission.notes
            handin.files = folder.code.put(submission.files)
            defined |= functions_in(submission, course.ids)
    handins = [entry.handin for entry in download.entries]
    is_new = not {h.content for h in handins} <= {h.content for h in history.handins}
    is_foreign = history.exercise_ids and not defined.intersection(history.exercise_ids)
    if is_new and is_foreign and defined:
        raise UserError("grade.other_assignment", found=sorted(defined)[:5])
    return handins, [remark("stray", name) for name in download.strays]


def _refuse_another_section(sheet: LmsSheet, before: list[Handin], now: list[Handin]) -> None:
    """A folder has one upload, and so one sheet."""
    in_sheet = {person.lms_id for person in sheet.people}
    old, new = ({h.lms_id for h in own if h.layout == sheet.lms} - {""} for own in (before, now))
    if old and not old & in_sheet and new & in_sheet:
        raise UserError("grade.other_section")


def _exercises(
    course: Course, policy: Policy, only: list[str], before: list[str]
) -> tuple[list[Exercise], list[Exercise]]:
    gone = set(before) - set(course.ids)
    if gone and not policy.exercises:
        raise UserError("grade.other_course", ids=sorted(gone))
    # A later download is graded on the exercises that the class had.
    names = only or policy.exercises or before
    asked = course.select(names) if names else course.graded_by_default()
    columns = course.select(policy.exercises or [*before, *(exercise.id for exercise in asked)])
    to_grade = [policy.weighted(exercise) for exercise in columns if exercise in asked]
    if not to_grade:
        raise UserError("grade.outside_policy", names=only)
    weighted = list(map(policy.weighted, columns))
    if not any(exercise.points for exercise in weighted):
        raise UserError("gradebook.no_points", path="")
    return weighted, to_grade
