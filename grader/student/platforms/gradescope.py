"""Runs inside Gradescope's container: `prepare` when the image is built, `grade` per submission."""

import sys
import time
from contextlib import closing
from pathlib import Path

import msgspec
from msgspec.structs import replace

from grader.core.course import Course, Exercise
from grader.core.files import write_atomically
from grader.core.results import ExerciseResult
from grader.core.templating import say
from grader.engine.answers.finder import AnswerFinder
from grader.engine.feedback import note_sentences, plain_feedback
from grader.engine.grading import Grader
from grader.engine.packs.store import PackStore
from grader.engine.reading import read_submission

# So that an answer that loops everywhere still leaves the hidden run inside the 10 minutes.
_PRACTICE_SECONDS = 90


def _stores(course: Course) -> tuple[PackStore, PackStore]:
    return PackStore(course, course.settings.practice_seed), PackStore(course)


def prepare(course: Course) -> None:
    for store in _stores(course):
        for name in course.ids:
            store.get(name)


def _exercises(course: Course) -> list[Exercise]:
    """With the points that the assignment's policy gave them."""
    points = msgspec.json.decode((course.root / "points.json").read_bytes())
    return [replace(exercise, points=points[exercise.id]) for exercise in course.select()]


def _results(packs: PackStore, finder: AnswerFinder, seconds: float) -> list[ExerciseResult]:
    deadline = time.monotonic() + seconds
    results = []
    with closing(Grader(packs, warm=True)) as grader:
        grader.require_confinement()
        for exercise in _exercises(packs.course):
            if time.monotonic() < deadline:
                result = grader.result(finder, exercise)
                if result.needs_mending:
                    grader.require_reference_to_pass(exercise)
                result.feedback = plain_feedback(packs.course, exercise, result)
                results.append(result)
    return results


def grade(course: Course) -> None:
    finder = AnswerFinder(read_submission("submission", Path("submission")), course)
    practice_packs, hidden_packs = _stores(course)
    # Practice first and apart: nothing that is visible may depend on a hidden input.
    practice = _results(practice_packs, finder, _PRACTICE_SECONDS)
    notes = note_sentences(finder.notes)
    hidden = _results(hidden_packs, finder, float("inf"))
    passed = sum(result.status == "passed" for result in practice)
    visible = {
        "name": say("platforms.practice_name", passed=passed, count=len(course.ids)),
        "output": "\n\n".join([*notes, *(result.feedback for result in practice)]),
        "status": "passed" if passed == len(course.ids) else "failed",
        "visibility": "visible",
    }
    scored = [
        {
            "name": result.id,
            "score": result.score,
            "max_score": result.max_score,
            "status": "passed" if result.status == "passed" else "failed",
            "output": result.feedback,
            "visibility": "after_due_date",
        }
        for result in hidden
    ]
    has_fault = any(result.status == "grader_error" for result in hidden)
    document = {
        "score": round(sum(result.score for result in hidden), 2),
        "output": say("platforms.fault" if has_fault else "platforms.gradescope_output"),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "stdout_visibility": "hidden",
        "tests": [visible, *scored],
    }
    write_atomically(Path("results/results.json"), msgspec.json.encode(document))


if __name__ == "__main__":
    {"prepare": prepare, "grade": grade}[sys.argv[1]](Course())
