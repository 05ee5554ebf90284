"""The worker's first steps in the portable sandbox. The snapshot is taken after them."""

from collections.abc import Callable

from grader.engine.isolation.preparing import forget_other_packages, prepare
from grader.engine.isolation.standalone import SharedState, serve_while_intact, take_the_streams
from grader.engine.isolation.wasm.likeness import behave_as_natively
from grader.engine.isolation.wasm.signalled import SignalledWorker, enter_the_scratch_folder


def prepare_to_serve() -> Callable[[], None]:
    behave_as_natively()
    _, importable = prepare()
    forget_other_packages()
    enter_the_scratch_folder()
    shared = SharedState(importable)

    def serve() -> None:
        inbox, outbox = take_the_streams()
        # A snapshot holds no folder.
        enter_the_scratch_folder()
        serve_while_intact(SignalledWorker(inbox, outbox, importable, True), inbox, shared)

    return serve
