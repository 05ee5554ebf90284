"""Reading text, digesting and writing files, each in one place."""

import contextlib
import hashlib
import os
import threading
from collections.abc import Iterable
from pathlib import Path


def decode(data: bytes) -> str | None:
    """The text in a file as people save it, or None if it is not text."""
    from charset_normalizer import from_bytes

    # Code looks chaotic to the library, so no threshold may rule it out.
    match = from_bytes(data, cp_isolation=["utf_8", "cp949", "utf_16"], threshold=100).best()
    return None if match is None else str(match)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def digest_of_files(paths: Iterable[Path], *extra: object) -> str:
    """The same wherever the files lie: a wheel and a checkout agree."""
    contents = sorted((path.name, digest(path.read_bytes())) for path in paths)
    return digest(repr((contents, extra)).encode())


def write_atomically(path: Path, data: bytes) -> None:
    """A reader, or a run that is killed, sees the old file or the new one, never a part."""
    partial = path.with_name(f".{os.getpid()}-{threading.get_ident()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()
