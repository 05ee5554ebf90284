"""Reading, digesting, zipping and writing files, each in one place."""

import contextlib
import hashlib
import io
import os
import shutil
import threading
from collections.abc import Iterable
from pathlib import Path

Files = dict[str, bytes]


def decode(data: bytes) -> str:
    """The text of a user's file: by its byte order mark, else in the first encoding that fits."""
    import logging

    from bs4 import UnicodeDammit

    # It takes an empty text for a failure, and would say so in the terminal.
    logging.getLogger("bs4.dammit").disabled = True
    # A statistical guess takes a short Korean comment for Western letters.
    encodings = ["utf-8", "cp949", "cp1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def digest_of_files(paths: Iterable[Path], *extra: object) -> str:
    """The same wherever the files lie: a wheel and a checkout agree."""
    contents = sorted((path.name, digest(path.read_bytes())) for path in paths)
    return digest(repr((contents, extra)).encode())


def write_atomically(path: Path, data: bytes | Iterable[bytes]) -> None:
    """A reader, or a run that is killed, sees the old file or the new one, never a part."""
    partial = path.with_name(f".{os.getpid()}-{threading.get_ident()}.partial")
    try:
        with partial.open("wb") as file:
            file.writelines([data] if isinstance(data, bytes) else data)
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


def write_durably(path: Path, data: bytes) -> None:
    """For what cannot be made again: it is whole and on the disk when this returns."""
    # Not named as a partial file, which a run beside this one would clear away.
    new = path.with_name(f".{os.getpid()}.new")
    with new.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    new.replace(path)


def files_under(folder: Path, prefix: str = "") -> Files:
    """By relative path, without hidden files and bytecode."""
    files = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        is_clutter = any(part.startswith(".") or part == "__pycache__" for part in name.parts)
        if path.is_file() and not is_clutter:
            files[prefix + name.as_posix()] = path.read_bytes()
    return files


def zipped(files: Iterable[tuple[str, bytes]], comment: bytes = b"") -> bytes:
    """The same files give the same bytes, so that git sees no change where there is none."""
    import zipfile

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = comment
        for name, data in files:
            entry = zipfile.ZipInfo(name)
            mode = 0o100755 if data.startswith(b"#!") else 0o100644
            entry.external_attr = mode << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink()
