import tempfile
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from grader.cli import console
from grader.cli.parsing import Parser
from grader.course import Course
from grader.findings import UserError
from grader.isolation.launchers import open_launcher
from grader.packs.store import PackStore
from grader.reports.outputs import write_outputs
from grader.reports.templating import say
from grader.scores.classes import Task, Terms, grade_class, record_packs
from grader.scores.pool import Pool, cores
from grader.scores.results import FORMAT, Results, provenance
from grader.scores.single import exit_code
from grader.submissions.folders import find_students


def add_arguments(parser: Parser) -> None:
    parser.option("submissions", "grade.help_submissions", type=Path, metavar="SUBMISSIONS")
    parser.option("--out", "grade.help_out", type=Path, required=True, metavar="DIR")
    parser.only_option()
    parser.jobs_option()
    parser.seed_option()
    parser.option("--trusted", "grade.help_trusted", action="store_true")
    parser.course_option()


def run(arguments: Namespace) -> int:
    course = Course(arguments.course)
    exercises = course.select(arguments.only)
    students = find_students(arguments.submissions, ignore=arguments.out.resolve())
    mechanism = _probe(course, arguments.trusted)
    _prove_writable(arguments.out)
    packs = PackStore(course, arguments.seed)
    terms = Terms(course.root, packs.seed, must_confine=mechanism is not None)
    examples, graded = {}, []
    with Pool(arguments.jobs or cores()) as pool:
        with console.progress(say("grade.recording"), len(exercises)) as advance:
            for exercise_id, digest in record_packs(pool, packs, [e.id for e in exercises]):
                examples[exercise_id] = digest
                advance()
        with console.progress(say("grade.grading"), len(students)) as advance:
            tasks = [Task(student.read, exercises) for student in students]
            for _, submission in grade_class(pool, terms, tasks):
                graded.append(submission)
                advance()
    graded.sort(key=lambda submission: submission.student)
    results = Results(FORMAT, provenance(packs, mechanism, examples), graded)
    write_outputs(arguments.out, course, exercises, results)
    console.show("grade", results=results, out=str(arguments.out))
    return 3 if exit_code(results) == 3 else 0


def _probe(course: Course, trusted: bool) -> str | None:
    with closing(open_launcher(course, warm=False)) as launcher:
        confinement = launcher.confinement
    if confinement.mechanism is None and not trusted:
        raise UserError("cannot_confine")
    return confinement.mechanism


def _prove_writable(out: Path) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    except OSError as error:
        raise UserError("unwritable", path=str(out)) from error
