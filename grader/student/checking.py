"""Grades one student's own work, for `check` and `pack`."""

from contextlib import closing
from pathlib import Path

from grader.core.course import Exercise
from grader.core.progress import ProgressBar
from grader.core.results import FORMAT, Results, total
from grader.core.templating import environment, say
from grader.engine.answers.finder import AnswerFinder
from grader.engine.grading import Grader
from grader.engine.packs.store import PackStore
from grader.student.workspace import read_work

# So few are checked sooner than a progress bar could be drawn.
_FEW = 3


def check_work(
    packs: PackStore, exercises: list[Exercise], path: Path, progress: ProgressBar
) -> Results:
    # The files and the templates are read while the worker's Python starts.
    with closing(Grader(packs, warm=len(exercises) > _FEW)) as grader:
        work = read_work(path)
        finder = AnswerFinder(work, packs.course)
        environment().get_template("terminal/feedback.txt.j2")
        is_slow = len(exercises) > _FEW or not all(packs.is_recorded(e.id) for e in exercises)
        results = []
        with progress(say("check.progress"), len(exercises) if is_slow else 0) as advance:
            for exercise in exercises:
                results.append(grader.result(finder, exercise))
                advance()
        examples = {name: judge.pack.digest for name, judge in grader.judges.items()}
        made = packs.provenance(grader.launcher.confinement.mechanism, examples)
    return Results(FORMAT, made, [total(work.student, results, finder.notes)])
