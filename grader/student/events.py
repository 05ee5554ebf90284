"""Saves and key presses, as one stream."""

import contextlib
import os
import queue
import sys
import threading
from collections.abc import Generator, Iterator
from pathlib import Path

import watchfiles

from grader.findings import UserError

SAVED, READY = "saved", "ready"


def _watch(path: Path, events: "queue.Queue[str]", stop: threading.Event) -> None:
    # The folder, even for one file: editors save by renaming a new file over the old.
    folder = path if path.is_dir() else path.parent
    code_only = watchfiles.PythonFilter(extra_extensions=(".ipynb", ".PY", ".txt"))
    changes = watchfiles.watch(
        folder,
        watch_filter=code_only,
        step=15,
        stop_event=stop,
        rust_timeout=100,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    # The first wake-up proves that the watch is in place; a save before it would be lost.
    next(changes, None)
    events.put(READY)
    for changed in changes:
        if changed:
            events.put(SAVED)


def _read_keys(events: "queue.Queue[str]") -> None:
    while True:
        if sys.platform == "win32":
            import msvcrt

            events.put(msvcrt.getwch())
        elif typed := os.read(0, 64):
            for key in typed.decode(errors="ignore"):
                events.put(key)
        else:
            return events.put("q")


@contextlib.contextmanager
def _keys_without_enter() -> Iterator[None]:
    if sys.platform == "win32":
        yield
    else:
        import termios
        import tty

        before = termios.tcgetattr(0)
        tty.setcbreak(0)
        try:
            yield
        finally:
            termios.tcsetattr(0, termios.TCSADRAIN, before)


def events(path: Path) -> Generator[str]:
    """READY once, then SAVED or a key. Close it to give the terminal back."""
    pending: queue.Queue[str] = queue.Queue()
    stop = threading.Event()
    watcher = threading.Thread(target=_watch, args=(path, pending, stop))
    with contextlib.ExitStack() as cleanup:
        watcher.start()
        cleanup.callback(watcher.join)
        cleanup.callback(stop.set)
        if sys.stdin.isatty():
            cleanup.enter_context(_keys_without_enter())
        while watcher.is_alive():
            # With a time limit, since Windows does not let Ctrl-C interrupt an endless wait.
            with contextlib.suppress(queue.Empty):
                event = pending.get(timeout=0.25)
                if event == READY and sys.stdin.isatty():
                    threading.Thread(target=_read_keys, args=(pending,), daemon=True).start()
                yield event
        raise UserError("check.cannot_watch", path=str(path))
