"""The vocabulary of a hidden test. docs/authoring.md shows it in use.

A test states expectations through its `answer` fixture. Under pytest they are checked on the
spot; when a pack is recorded they are written down, to be checked for every student later.
"""

import dataclasses
from collections.abc import Callable
from typing import Any, TypeVar

import hypothesis

from grader.core.calls.arguments import Rng
from grader.engine.packs.expectations import Answer, Grading, Input

__all__ = ["Answer", "Input", "Rng", "call", "pinned", "required", "worth"]

Test = TypeVar("Test", bound=Callable[..., None])

# Some draws coincide; this many leave 100 different ones.
EXAMPLES = 120


def call(*args: Any) -> Input:
    return Input(args)


def pinned(*inputs: Input) -> Callable[[Test], Test]:
    """Examples that run under every seed, and are the first offered as counterexamples."""

    def decorate(test: Test) -> Test:
        for given in inputs:
            test = hypothesis.example(dataclasses.replace(given, is_pinned=True))(test)
        return test

    return decorate


def worth(
    weight: int, title: str, *, alone: str | None = None, examples: int = EXAMPLES
) -> Callable[[Test], Test]:
    """Makes a test a property that earns `weight` shares of the exercise's points."""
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


def required(title: str, *, examples: int = EXAMPLES) -> Callable[[Test], Test]:
    """Makes a test a requirement: it earns nothing, and breaking it forfeits the exercise."""
    return worth(0, title, examples=examples)
