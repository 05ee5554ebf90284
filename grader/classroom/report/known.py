"""The instructor's known answers, such as last year's class or a chatbot's, in OUT/known."""

import contextlib
import os
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct

from grader.classroom.batch.cache import read_packed, write_packed
from grader.classroom.batch.folder import KNOWN
from grader.classroom.batch.keys import python_version, wording_key
from grader.classroom.report.known_sources import Answers, Parsed, read_source
from grader.core.course import Course, Exercise
from grader.core.files import digest
from grader.core.templating import say
from grader.engine.reading import is_clutter


@dataclass
class Known:
    # By their paths in the folder.
    answers: dict[str, Answers] = field(default_factory=dict)
    # Each path that could not be read whole, and why.
    problems: list[tuple[str, str]] = field(default_factory=list)
    # How many submissions have an answer.
    count: int = 0


class _Saved(Struct):
    """Spares parsing a submission whose content is the same, and opening an untouched source."""

    key: str
    by_stamp: dict[str, list[tuple[str, Parsed]]] = {}


def known_answers(out: Path, course: Course, exercises: list[Exercise]) -> Known:
    folder, cache_file = out / KNOWN, out / ".cache" / KNOWN
    try:
        paths = [path for path in sorted(folder.iterdir()) if not is_clutter(path.name)]
    except FileNotFoundError:
        paths = []
    except OSError:
        return Known(problems=[(KNOWN, say("known.not_a_folder"))])
    if not paths:
        cache_file.unlink(missing_ok=True)
        return Known()

    key = f"{wording_key(course, *exercises)} {python_version()}"
    saved, ids = _load(cache_file, key).by_stamp, [exercise.id for exercise in exercises]
    earlier = {parsed.content: parsed for own in saved.values() for _, parsed in own}
    sources = {}
    for path in paths:
        stamp = _stamp(path)
        sources[stamp] = saved.get(stamp) or read_source(path, course, ids, earlier)
    if sources.keys() != saved.keys():
        cache_file.parent.mkdir(exist_ok=True)
        write_packed(cache_file, _Saved(key, sources))
    return _gathered([submission for own in sources.values() for submission in own])


def _load(path: Path, key: str) -> _Saved:
    """Empty if there is none, or if it is damaged or another version's."""
    saved = read_packed(path, _Saved)
    return saved if saved and saved.key == key else _Saved(key)


def _stamp(path: Path) -> str:
    """Changes when any file in it is written, moved, added, removed or made readable."""
    files = [str(path)]
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        files += [f"{folder}/{name}" for name in folders + sorted(names)]
    facts: list[object] = [path.name]
    for file in files:
        with contextlib.suppress(OSError):
            own = Path(file).stat()
            facts.append((file[len(files[0]) :], own.st_size, own.st_mtime_ns, own.st_ctime_ns))
    return digest(ascii(facts).encode())


def _gathered(submissions: list[tuple[str, Parsed]]) -> Known:
    known = Known()
    for name, parsed in submissions:
        known.problems += [(name, problem) for problem in parsed.problems]
        known.count += bool(parsed.versions)
        number, shown = 1, name
        for answers in parsed.versions:
            while shown in known.answers:
                number += 1
                shown = say("known.other_version", name=name, number=number)
            known.answers[shown] = answers
    return known
