"""Lets a class be called like a function: it makes an object and takes some steps with it."""

import functools
from collections.abc import Callable
from typing import Any

from grader.core.calls.wire import ITSELF


class Steps(list[Any]):
    """Comes last among the arguments. Each is [name, arguments], or [name, None] to read it."""


def with_steps(answer: Callable[..., Any]) -> Callable[..., Any]:
    """Gives what the last step gives."""

    @functools.wraps(answer, updated=())
    def play(*arguments: Any) -> Any:
        if not (arguments and type(arguments[-1]) is Steps):
            return answer(*arguments)
        made = value = answer(*arguments[:-1])
        for name, given in arguments[-1]:
            value = getattr(made, name)
            if given is not None:
                value = value(*given)
        return ITSELF if value is made else value

    return play
