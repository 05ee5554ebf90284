"""Which output folders were named, what to call them, and which of them are one assignment."""

import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from grader.engine.reading import nfc
from grader.findings import UserError

# Between the folders of one assignment, such as its sections'.
JOINER = "+"


@dataclass(frozen=True)
class Folder:
    path: Path
    name: str


def name_of(folders: list[Folder]) -> str:
    return JOINER.join(folder.name for folder in folders)


def folders_by_assignment(arguments: list[str]) -> list[list[Folder]]:
    groups = [[_output_folder(text) for text in group] for group in _grouped(arguments)]
    paths = [path for group in groups for path in group]
    _refuse_repeats(paths)
    names = _short_names(paths)
    return [[Folder(path, names[path]) for path in group] for group in groups]


def _grouped(arguments: list[str]) -> list[list[str]]:
    """`a+b c` and `a + b c` are both [[a, b], [c]]."""
    groups: list[list[str]] = []
    is_joining = False
    for argument in arguments:
        # A folder may have the sign in its own name.
        pieces = [argument] if os.path.lexists(argument) else argument.split(JOINER)
        for place, piece in enumerate(pieces):
            is_joining = is_joining or place > 0
            text = piece.strip() if len(pieces) > 1 else piece
            if not text:
                continue
            if not is_joining:
                groups.append([])
            elif not groups:
                raise UserError("term.loose_joiner")
            groups[-1].append(text)
            is_joining = False
    if is_joining:
        raise UserError("term.loose_joiner")
    if not groups:
        raise UserError("term.no_folders")
    return groups


def _output_folder(text: str) -> Path:
    # The shell leaves a `~` alone after a joiner. Path.expanduser would raise on `~nobody`.
    path = Path(os.path.expanduser(text))  # noqa: PTH111
    if path.name == "results.json" and path.is_file():
        return path.parent
    if not path.exists():
        raise UserError("no_such_path", path=text)
    if not (path / "results.json").is_file():
        raise UserError("term.not_graded", path=text)
    return path


def _refuse_repeats(paths: list[Path]) -> None:
    for place, path in enumerate(paths):
        if any(path.samefile(earlier) for earlier in paths[:place]):
            raise UserError("term.given_twice", path=str(path))


def _short_names(paths: list[Path]) -> dict[Path, str]:
    """The shortest end of each path that no other has: `hw1/out` beside `hw2/out`."""
    parts = {path: path.resolve().parts for path in paths}
    ends = Counter(own[start:] for own in parts.values() for start in range(len(own)))
    names = {}
    for path, own in parts.items():
        start = max(start for start in range(len(own)) if ends[own[start:]] == 1)
        names[path] = nfc(Path(*own[start:]).as_posix())
    return names
