"""Everything that crosses between judge and worker. The judge trusts none of what comes back."""

from enum import IntEnum
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

MAX_VALUE_BYTES = 64 * 1024
MAX_MESSAGE_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 40
MAX_TEXT = 400
MAX_FRAMES = 20
MAX_SEEN = 8000

# The key that marks a dict as a DataFrame or a Series, and what `return self` is sent as.
TABLE, ITSELF = "<table>", "<self>"

Text = Annotated[str, Meta(max_length=MAX_TEXT)]


class Kind(IntEnum):
    """msgpack extension codes. Only OPAQUE travels from the worker."""

    ARRAY = 1
    TUPLE = 2
    RNG = 3
    TOOL = 4
    OPAQUE = 5
    TABLE = 6
    STEPS = 7
    LARGE = 8


class Call(Struct, frozen=True, array_like=True):
    """With repeats, the outcome's value is a tally: a list of [value, times returned]."""

    arguments: bytes
    repeats: int = 1
    same_state: bool = False
    may_change_arguments: bool = False
    # In bytes, where the due value needs more room than usual.
    extra_room: int = 0
    # The digests of the arrays and tables that are kept apart. See large.py.
    large: tuple[str, ...] = ()

    @property
    def room(self) -> int:
        """For the value that it returns."""
        return MAX_VALUE_BYTES + self.extra_room

    @property
    def ticks(self) -> int:
        """The work in this call, for the time allowance: repeated calls are tiny ones."""
        return 10 + self.repeats


class Frame(Struct, frozen=True, array_like=True):
    chunk: int
    line: int


Frames = Annotated[tuple[Frame, ...], Meta(max_length=MAX_FRAMES)]


class Raised(Struct, frozen=True, array_like=True):
    kind: Text
    message: Text = ""
    frames: Frames = ()
    # The names of the classes that it is an instance of.
    bases: Annotated[tuple[Text, ...], Meta(max_length=MAX_FRAMES)] = ()


class Outcome(Struct, frozen=True, array_like=True):
    value: bytes = b"\xc0"
    # -1 for an argument of a method.
    changed_argument: int | None = None
    raised: Raised | None = None


TOO_LARGE = Outcome(raised=Raised("ValueTooLarge"))


class Chunk(Struct, frozen=True, array_like=True):
    """One top-level statement of the student's."""

    number: int
    text: str
    binds: frozenset[str] = frozenset()


class Module(Struct, frozen=True, array_like=True):
    path: str
    # What it is imported as, whatever a browser or an LMS has added to the file's name.
    name: str
    chunks: list[Chunk]


class Program(Struct, frozen=True):
    """The first module is run. The answer is what `function` holds after chunk `defined_by`."""

    function: str
    defined_by: int
    modules: list[Module]
    # Whether importing a forbidden package fails, or only using it does.
    packages_absent: bool = False


# The two names by which a rewritten definition talks to the worker.
WATCH, CHOICE = "__watch__", "__choice__"


class Rewrite(Struct, frozen=True):
    """Makes a job's calls go to other texts of some definitions, once for each value of CHOICE."""

    texts: dict[int, str]
    choices: list[int]
    # For each call, and for the job. A step is a line of the student's, or any Python call.
    most_steps: int
    most_steps_in_all: int
    # Whether WATCH also looks for a change in the arguments.
    guards_arguments: bool = False


class Job(Struct):
    # None to go on with the function of the job before.
    program: Program | None
    calls: list[Call]
    # A module of `Setup.preload`. Each call then goes to its `drive(function, report, *arguments)`.
    driver: str | None = None
    rewrite: Rewrite | None = None
    # What its calls keep apart and the worker has not had yet.
    large: dict[str, bytes] = {}
    forbidden: tuple[str, ...] = ()
    # The exercise's data, for a worker whose working folder the judge cannot reach.
    files: dict[str, bytes] = {}


class Ready(Struct, tag=True):
    """Sent after confinement and before any student code, so earlier failures are ours."""

    pid: int


Event = Literal["running", "slow", "failed", "defined", "loaded"]


class Step(Struct, tag=True):
    """What became of a chunk. "loaded" comes once, after the last of them."""

    event: Event
    chunk: int = 0


class Beat(Struct, tag=True):
    ticks: int
    frames: Frames
    # How much of its work a driver has reported done.
    share: Annotated[float, Meta(ge=0, le=1)] = 0.0


class Seen(Struct, frozen=True, array_like=True):
    """A value that was given to WATCH. `kind` is its type, as isolation/watcher.py spells it."""

    site: int
    kind: Text
    value: Annotated[bytes, Meta(max_length=MAX_VALUE_BYTES)]


class Done(Struct, tag=True):
    outcomes: list[Outcome]
    printed: Text = ""
    printed_more: bool = False
    # Only after a `Rewrite`.
    steps: Annotated[int, Meta(ge=0)] = 0
    seen: Annotated[list[Seen], Meta(max_length=MAX_SEEN)] = []
    has_seen_all: bool = True


class Opaque(Struct, frozen=True):
    """Stands for a returned object that is not plain data."""

    type_name: str


class WireError(Exception):
    """The worker sent something that no honest worker sends."""


Reply = Ready | Step | Beat | Done
_replies = msgspec.msgpack.Decoder(Reply)
_skim = msgspec.msgpack.Decoder(msgspec.Raw)
_values = msgspec.msgpack.Decoder(
    ext_hook=lambda _, data: Opaque(bytes(data[:60]).decode(errors="replace"))
)
_MALFORMED = (msgspec.DecodeError, RecursionError, ValueError, TypeError, OverflowError)


def frame(message: object) -> bytes:
    body = msgspec.msgpack.encode(message)
    return len(body).to_bytes(4) + body


def take_reply(buffer: bytearray, extra_room: int = 0) -> Reply | None:
    """Removes and returns the first reply in `buffer`, or None while it is incomplete."""
    if len(buffer) < 4:
        return None
    size = int.from_bytes(buffer[:4])
    if size > MAX_MESSAGE_BYTES + extra_room:
        raise WireError
    if len(buffer) < 4 + size:
        return None
    body = bytes(buffer[4 : 4 + size])
    del buffer[: 4 + size]
    reply: Reply = _decode(_replies, body)
    return reply


def read_value(data: bytes) -> Any:
    """None, numbers, strings, lists, dicts and Opaque, to a bounded depth."""
    return _plain(_decode(_values, data), MAX_DEPTH)


def _decode(decoder: "msgspec.msgpack.Decoder[Any]", data: bytes) -> Any:
    try:
        # Skimming allocates nothing, and proves that every declared length is really there.
        _skim.decode(data)
        return decoder.decode(data)
    except _MALFORMED as error:
        raise WireError from error


_LEAVES = frozenset({int, float, bool, str, type(None), Opaque})


def _plain(value: Any, depth: int) -> Any:
    if type(value) in _LEAVES:
        return value
    if depth == 0:
        raise WireError
    if type(value) is list:
        return [item if type(item) in _LEAVES else _plain(item, depth - 1) for item in value]
    if type(value) is dict:
        return {str(key): _plain(item, depth - 1) for key, item in value.items()}
    return Opaque(type(value).__name__)
