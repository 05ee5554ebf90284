"""What `check` and `pack` share: one student's work, graded under a progress bar."""

from collections.abc import Callable
from contextlib import closing

from grader.answers.finder import AnswerFinder
from grader.cli import console
from grader.course import Exercise
from grader.packs.store import PackStore
from grader.reports.templating import environment, say
from grader.scores.grading import Grader
from grader.scores.results import FORMAT, Results, provenance, total
from grader.submissions.model import Submission


def check_work(
    packs: PackStore, exercises: list[Exercise], read: Callable[[], Submission]
) -> Results:
    # The files and the templates are read while the worker's Python starts.
    with closing(Grader(packs, warm=len(exercises) > 3)) as grader:
        work = read()
        finder = AnswerFinder(work, packs.course)
        environment().get_template("terminal/feedback.txt.j2")
        is_slow = len(exercises) > 3 or not all(packs.is_recorded(e.id) for e in exercises)
        results = []
        with console.progress(say("check.progress"), len(exercises), is_slow) as advance:
            for exercise in exercises:
                results.append(grader.result(finder, exercise))
                advance()
        examples = {name: judge.pack.digest for name, judge in grader.judges.items()}
        made = provenance(packs, grader.launcher.confinement.mechanism, examples)
    return Results(FORMAT, made, [total(work.student, results, finder.notes)])


def exit_code(results: Results) -> int:
    statuses = {e.status for submission in results.submissions for e in submission.exercises}
    return 3 if "grader_error" in statuses else 0 if statuses == {"passed"} else 1
