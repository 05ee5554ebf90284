"""Proves that an exercise gives the same grades in the portable sandbox."""

from collections.abc import Iterator
from contextlib import closing

from grader.authoring.samples import sample_answer
from grader.core.course import Exercise
from grader.core.results import ExerciseResult
from grader.core.submission import Submission
from grader.engine.answers.finder import AnswerFinder
from grader.engine.feedback import plain_feedback
from grader.engine.grading import Grader
from grader.engine.isolation.wasm.integers import require_32_bits
from grader.findings import Finding

# The reference, as an answer that begins with `np.array(y, dtype=int)`. There that has 32 bits.
_NARROWING = """

def {name}(*given, reference={name}):
    import numpy

    def narrowed(value):
        if type(value) is numpy.ndarray and value.dtype.kind == "i":
            return value.astype(int)
        if type(value) is list and value and all(type(item) is int for item in value):
            return numpy.array(value, dtype=int).tolist()
        return value

    return reference(*map(narrowed, given))
"""


def portable_problems(
    native: Grader, exercise: Exercise, samples: dict[tuple[str, str], ExerciseResult]
) -> Iterator[Finding]:
    """`samples` has the native results, by file and function."""
    course, name = native.course, exercise.id
    pack = native.judge(name).pack
    require_32_bits(pack)
    with closing(Grader(native.packs, warm=True, points_at_lines=False, portable=True)) as grader:
        grader.judges = native.judges

        def grade(sample: Submission, live: str | None = None) -> ExerciseResult:
            return grader.result(AnswerFinder(sample, course, live, owner=course), exercise)

        def lines(*results: ExerciseResult) -> list[str]:
            return "\n".join(plain_feedback(course, exercise, r) for r in results).splitlines()

        for (file, function), due in samples.items():
            got = grade(sample_answer(course, name, file, function))
            if (got.status, got.score, got.mistakes) != (due.status, due.score, due.mistakes):
                yield Finding("portable_differs", {"name": function, "lines": lines(due, got)})
        if not (pack.is_a_class or exercise.has_rules):
            narrowing = sample_answer(course, name, name, name)
            narrowing.files[f"{name}.py"] += _NARROWING.format(name=name).encode()
            got = grade(narrowing, live=f"{name}.py")
            if got.status != "passed":
                yield Finding("needs_64_bits", {"lines": lines(got)})
