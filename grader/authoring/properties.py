"""The vocabulary of a hidden test. docs/reference/authoring.md shows it in use.

A test states expectations through its `answer` fixture. Under pytest they are checked on the
spot; when a pack is recorded they are written down, to be checked for every student later.
"""

import dataclasses
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import hypothesis
from hypothesis.strategies import SearchStrategy

from grader.authoring.widening import Widening
from grader.core.calls.arguments import Rng
from grader.engine.packs.drawing import run_seeded
from grader.engine.packs.expectations import Answer, Grading, Input
from grader.engine.packs.faults import AuthorError

__all__ = ["Answer", "Input", "Rng", "call", "pinned", "required", "timed", "wide", "worth"]


# Some draws coincide; this many leave 100 different ones.
EXAMPLES = 120
# `wide` derives its inputs from every fourth of these draws, since the first are mostly zeros.
_WIDE_DRAWS, _WIDE_STRIDE = 40, 4


def call(*args: Any) -> Input:
    return Input(args)


def pinned[Test: Callable[..., None]](*inputs: Input) -> Callable[[Test], Test]:
    """Examples that run under every seed, and are the first offered as counterexamples."""

    def decorate(test: Test) -> Test:
        for given in inputs:
            if not isinstance(given, Input):
                raise AuthorError("not_a_call", kind=type(given).__name__)
            test = hypothesis.example(dataclasses.replace(given, is_pinned=True))(test)
        return test

    return decorate


def worth[Test: Callable[..., None]](
    weight: int, title: str, *, alone: str | None = None, examples: int = EXAMPLES
) -> Callable[[Test], Test]:
    """Makes a test a property that earns `weight` shares of the exercise's points."""
    if not (isinstance(weight, int | float) and weight >= 0 and isinstance(title, str)):
        raise AuthorError("worth_usage")
    settings = hypothesis.settings(
        # Named in full, so that neither a loaded profile nor running in CI changes the draw.
        max_examples=examples,
        derandomize=False,
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
        phases=["explicit", "generate", "shrink"],  # type: ignore[list-item]
        report_multiple_bugs=False,
    )

    def decorate(test: Test) -> Test:
        test = settings(test)
        vars(test)["grading"] = Grading(weight, title, alone)
        return test

    return decorate


def required[Test: Callable[..., None]](
    title: str, *, examples: int = EXAMPLES
) -> Callable[[Test], Test]:
    """Makes a test a requirement: it earns nothing, and breaking it forfeits the exercise."""
    return worth(0, title, examples=examples)


def wide(
    problems: SearchStrategy[Input],
    *,
    numbers: Sequence[str] = (),
    shares: Sequence[str] = (),
    labels: Sequence[str] = (),
    large: Iterable[Input] = (),
    sweep: Iterable[Input] = (),
) -> Callable[[Callable[[Answer, Input], None]], Callable[..., None]]:
    """Puts a check to the other kinds of input that the statement allows. It needs no `@given`."""
    widening = Widening(numbers, shares, labels)
    written = [dataclasses.replace(given, kind="large_input") for given in large]
    written += [dataclasses.replace(given, kind="sweep") for given in sweep]

    def decorate(check: Callable[[Answer, Input], None]) -> Callable[..., None]:
        def test(answer: Answer) -> None:
            for problem in _draws(problems) if widening.kinds else ():
                for given in widening.inputs(answer.reference, problem):
                    check(answer, given)
            for given in written:
                check(answer, given)

        vars(test)["widening"] = widening
        return test

    return decorate


def timed(*inputs: Input) -> Callable[[Callable[[Answer, Input], None]], Callable[..., None]]:
    """The calls that `speed` in exercise.toml is about. It needs no `@given`."""

    def decorate(check: Callable[[Answer, Input], None]) -> Callable[..., None]:
        def test(answer: Answer) -> None:
            for given in inputs:
                check(answer, given)

        vars(test)["is_timed"] = True
        return test

    return decorate


def _draws(problems: SearchStrategy[Input]) -> list[Input]:
    """The same under every seed: wide inputs earn nothing alone, so they need no secrecy."""
    drawn: list[Input] = []

    @worth(0, "", examples=_WIDE_DRAWS)
    @hypothesis.given(problems)
    def collect(problem: Input) -> None:
        drawn.append(problem)

    run_seeded(collect, 0)
    return drawn[::-_WIDE_STRIDE]
