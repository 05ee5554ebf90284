"""Refuses rules that could not hold, before any student is graded by them."""

from pathlib import PurePosixPath

from grader.engine.isolation.restrictions import LOOPS, resolve
from grader.engine.packs.faults import AuthorError
from grader.engine.packs.secret_side import SecretSide

# They are copied into a worker's scratch folder, which has its own limits.
_MOST_DATA_MB, _MOST_DATA_FILES = 8, 50


def check_settings(secret: SecretSide) -> None:
    exercise = secret.exercise
    for name in exercise.forbidden:
        if name != LOOPS and resolve(name) is None:
            raise AuthorError("unknown_forbidden", name=name)
    for name in exercise.data:
        is_inside = not (PurePosixPath(name).is_absolute() or ".." in name)
        if not (is_inside and (secret.public / name).is_file()):
            raise AuthorError("missing_data", name=name, id=exercise.id)
    size = sum((secret.public / name).stat().st_size for name in exercise.data)
    if size > _MOST_DATA_MB * 2**20 or len(exercise.data) > _MOST_DATA_FILES:
        raise AuthorError("too_much_data", megabytes=_MOST_DATA_MB, files=_MOST_DATA_FILES)
