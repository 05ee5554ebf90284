"""Runs hidden tests under a seed. Those with the same strategy draw their inputs only once."""

from collections.abc import Hashable
from typing import Any
from unittest import mock

import hypothesis
from hypothesis.errors import UnsatisfiedAssumption
from hypothesis.internal.conjecture import providers
from hypothesis.internal.constants_ast import Constants
from hypothesis.strategies._internal.lazy import LazyStrategy

from grader.engine.packs.expectations import Answer, Input
from grader.engine.packs.parts import Function


def run_seeded(test: Function, seed: int, **fixtures: object) -> None:
    # Hypothesis mixes in the literals of whichever local modules happen to be imported, so the
    # same seed would give other examples in another process.
    with mock.patch.object(providers, "_get_local_constants", Constants):
        providers.CONSTANTS_CACHE.cache.clear()
        hypothesis.seed(seed)(test)(**fixtures)


class SharedDraws:
    """Gives each test just the inputs that hypothesis would, in the same order."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._drawn: dict[Hashable, list[Input]] = {}

    def run(self, test: Any, answer: Answer) -> None:
        check, strategies = test.hypothesis.inner_test, test.hypothesis._given_kwargs
        # An `assume` in the test itself would steer its draws.
        if len(strategies) != 1 or {"assume", "reject", "target"} & {*check.__code__.co_names}:
            run_seeded(test, self._seed, answer=answer)
            return
        [(name, strategy)] = strategies.items()
        key = _recipe(strategy), test._hypothesis_internal_use_settings.max_examples
        if key not in self._drawn:
            if drawn := self._run_and_keep(test, name, answer):
                self._drawn[key] = drawn
            return
        pins = reversed(getattr(test, "hypothesis_explicit_examples", []))
        try:
            for given in [
                *((*pin.args, *pin.kwargs.values())[0] for pin in pins),
                *self._drawn[key],
            ]:
                check(answer=answer, **{name: given})
        # From a helper of the test's. Hypothesis also shrinks any other failure for its author.
        except Exception:
            run_seeded(test, self._seed, answer=answer)

    def _run_and_keep(self, test: Any, name: str, answer: Answer) -> list[Input]:
        """Empty if the draws cannot serve another test."""
        check = test.hypothesis.inner_test
        pins = len(getattr(test, "hypothesis_explicit_examples", []))
        drawn: list[Any] = []

        def keeping(**arguments: Any) -> None:
            drawn.append(arguments[name])
            try:
                check(**arguments)
            except UnsatisfiedAssumption:
                drawn.append(None)
                raise

        with mock.patch.object(test.hypothesis, "inner_test", keeping):
            run_seeded(test, self._seed, answer=answer)
        return drawn[pins:] if all(isinstance(given, Input) for given in drawn) else []


def _recipe(value: Any) -> Hashable:
    """Equal for strategies that one function made from equal arguments."""
    if isinstance(value, LazyStrategy):
        own = vars(value)
        arguments = own["_LazyStrategy__args"], sorted(own["_LazyStrategy__kwargs"].items())
        changes = tuple(change[:2] for change in value._transformations)
        return value.function, _recipe(arguments), changes
    if type(value) in (list, tuple):
        return type(value), *map(_recipe, value)
    is_simple = value is None or type(value) in (bool, int, float, str)
    return repr(value) if is_simple else id(value)
