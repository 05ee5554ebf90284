"""Writes a kit into a folder, over an earlier one if need be, and never over anyone's work."""

from pathlib import Path

import msgspec

from grader.core.files import Files, digest, write_atomically

MANIFEST = ".grader-kit.json"


def _digest(data: bytes) -> str:
    # git on Windows changes line ends, which is nobody's work.
    return digest(data.replace(b"\r\n", b"\n"))[:16]


def write_kit(folder: Path, files: Files) -> list[str]:
    """Returns the files that were left alone because someone has changed them."""
    try:
        released = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=dict[str, str])
    except (FileNotFoundError, msgspec.DecodeError):
        released = {}
    kept = []
    for name, data in files.items():
        path = folder / name
        if path.exists() and _digest(path.read_bytes()) not in (released.get(name), _digest(data)):
            kept.append(name)
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        released[name] = _digest(data)
    # Of what is no longer released, an untouched file goes: an old wheel, a withdrawn stub.
    for name in released.keys() - files.keys():
        path, as_released = folder / name, released.pop(name)
        is_inside = path.resolve().is_relative_to(folder.resolve())
        if is_inside and path.is_file() and _digest(path.read_bytes()) == as_released:
            path.unlink()
    write_atomically(folder / MANIFEST, msgspec.json.encode(released, order="sorted"))
    return kept
