"""Checks one student's work, in this process."""

from collections.abc import Callable, Sequence

from grader.answers.finder import AnswerFinder
from grader.course import Exercise
from grader.scores.grading import Grader
from grader.scores.results import FORMAT, Results, provenance, total


def check_one(
    grader: Grader,
    student: str,
    finder: AnswerFinder,
    exercises: Sequence[Exercise],
    advance: Callable[[], None] = lambda: None,
) -> Results:
    results = []
    for exercise in exercises:
        results.append(grader.result(finder, exercise))
        advance()
    judges = grader.judges
    examples = {e.id: judges[e.id].pack.digest for e in exercises if e.id in judges}
    made = provenance(grader.packs, grader.launcher.confinement.mechanism, examples)
    return Results(FORMAT, made, [total(student, results, finder.notes)])


def exit_code(results: Results) -> int:
    statuses = {e.status for submission in results.submissions for e in submission.exercises}
    return 3 if "grader_error" in statuses else 0 if statuses == {"passed"} else 1
