"""Large arguments lie here, once, under their digests. A call only names them."""

from grader.core.files import digest

LEAST_BYTES = 64 * 1024

# Filled by encoding arguments, by a pack that is loaded, or by a job that reaches a worker.
KEPT: dict[str, bytes] = {}


def keep(data: bytes) -> str:
    name = digest(data)
    KEPT.setdefault(name, data)
    return name


def named_in(arguments: bytes) -> tuple[str, ...]:
    return tuple(sorted(name for name in KEPT if name.encode() in arguments))
