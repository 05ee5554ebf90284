"""The terminal: everything that a command shows goes through here."""

import codecs
import contextlib
import io
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from grader.core import text

# For a CP949 console or pipe, which has Hangul but not these.
_STAND_INS = {"✓": "O", "✗": "X", "−": "-", "–": "-", "—": "-", "░": ".", "█": "#", "≈": "~"}
_STAND_INS |= {"↳": "→"}
_STAND_INS |= {"ᵀ": "'", "⁻¹": "^(-1)", "⁻": "^-", "ᵢᵢ": "_ii", "ᵢ": "_i", "ŷ": "y_hat", "‖": "||"}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    pair = error.object[error.start : error.start + 2]
    missing = pair if pair in _STAND_INS else pair[0]
    return _STAND_INS.get(missing) or ascii(missing)[1:-1], error.start + len(missing)


def prepare_streams() -> None:
    codecs.register_error("stand_in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # In an encoding with no Hangul at all, nothing could be read.
            has_hangul = "가".encode(stream.encoding, errors="ignore")
            stream.reconfigure(
                encoding=stream.encoding if has_hangul else "utf-8", errors="stand_in"
            )


def has_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    # The old Windows console shows escape codes as they are.
    return os.name != "nt" or "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ


def clear() -> None:
    if os.name == "nt" and sys.stdout.isatty():
        os.system("cls")
    elif sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        print("\x1b[H\x1b[2J", end="")
    else:
        print("\n" + "-" * (text.WIDTH - 1))


def show(template: str, /, **values: Any) -> None:
    """Prints a template of templates/terminal, which also gets `paint` and `columns`."""
    from grader.core.templating import render
    from grader.engine.feedback import painter

    layout = {"paint": painter(has_colour()), "columns": text.WIDTH}
    page = render(f"terminal/{template}.txt.j2", **layout, **values)
    print(text.without_commands(page.rstrip()), flush=True)


def tell(message: str, *, error: bool = False) -> None:
    wrapped = text.without_commands(text.wrap(message, 0, text.WIDTH))
    print(wrapped, file=sys.stderr if error else sys.stdout, flush=True)


def show_json(document: object) -> None:
    """Always UTF-8, as JSON must be."""
    data = msgspec.json.format(msgspec.json.encode(document), indent=2)
    sys.stdout.flush()
    sys.stdout.buffer.write(data.replace(b"##[", b"##\\u005b") + b"\n")


@contextlib.contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[], None]]:
    """Yields the function that advances the bar. Logs, pipes and no steps get no bar."""
    if not (total and sys.stderr.isatty()):
        yield lambda: None
        return
    from rich import progress as bars
    from rich.console import Console

    columns = title, bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn()
    with bars.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(title, total=total)
        yield lambda: bar.advance(task)
