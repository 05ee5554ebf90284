"""Reads one file, folder or zip of the `known` folder. Its code is parsed, and never run."""

import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from msgspec import Struct, msgpack

from grader.classroom.intake.clues import Knowledge
from grader.classroom.intake.download import Download, open_download
from grader.classroom.intake.items import DiskItem
from grader.classroom.intake.model import Entry
from grader.classroom.shapes import shape_hashes
from grader.core.course import Course
from grader.core.files import digest
from grader.core.notes import Severity, severity
from grader.core.submission import Submission
from grader.core.templating import messages, say
from grader.engine.answers.finder import AnswerFinder
from grader.engine.answers.surroundings import Version
from grader.engine.best_version import MAX_VERSIONS
from grader.engine.feedback import note_sentence
from grader.engine.reading import CODE_SUFFIXES, nfc
from grader.findings import UserError

# How many folders deep a class of unnumbered students is looked for.
_MOST_LEVELS = 4


class Answers(Struct):
    """One version of each function that a submission defines."""

    shapes: dict[str, bytes]
    # Compressed, since few are ever shown.
    packed_code: bytes

    def code(self, exercise: str) -> str:
        return msgpack.decode(zlib.decompress(self.packed_code), type=dict[str, str])[exercise]


class Parsed(Struct):
    """One submission: the last version of each function, then the last but one, and so on."""

    content: str
    versions: list[Answers] = []
    problems: list[str] = []


def read_source(
    path: Path, course: Course, ids: list[str], earlier: dict[str, Parsed]
) -> list[tuple[str, Parsed]]:
    """Each submission under its path. `earlier` has, by content, those already parsed."""
    name = nfc(path.name)
    found = []
    try:
        with ExitStack() as open_files:
            download = _opened(path, course, open_files)
            for entry in download.entries:
                submission = entry.read()
                content = digest(msgpack.encode((submission.files, submission.notes)))
                parsed = earlier.get(content) or _parsed(content, submission, course, ids)
                found.append((_path_of(entry, name) if download.entries[1:] else name, parsed))
    except UserError as error:
        return [(name, _refused(error.finding.label.removeprefix("intake.")))]
    except (OSError, RuntimeError):
        return [(name, _refused("unreadable"))]
    strays = [own for own in download.strays if own.lower().endswith((*CODE_SUFFIXES, ".zip"))]
    return found + [(f"{name}/{stray}", _refused("stray")) for stray in strays]


def _refused(why: str) -> Parsed:
    return Parsed("", problems=[say(f"known.{why if why in messages('known') else 'unreadable'}")])


def _opened(path: Path, course: Course, open_files: ExitStack) -> Download:
    """What `grade` would ask about is taken for a class: no grade rests on it here."""
    classes: set[str] = set()
    knowledge = Knowledge(course.ids, is_a_class=classes.__contains__)
    for _ in range(_MOST_LEVELS):
        download = open_download(path, open_files, knowledge)
        doubtful = {e.handin.path for e in download.entries if e.handin.may_be_a_class}
        if doubtful <= classes or _is_the_source_itself(download, path):
            break
        classes |= doubtful
    return download


def _is_the_source_itself(download: Download, path: Path) -> bool:
    """Its files answer different exercises, so they are better taken for one author's."""
    parts = download.entries[0].parts
    return any(isinstance(item, DiskItem) and item.path == path.resolve() for item, _ in parts)


def _path_of(entry: Entry, source: str) -> str:
    handin = entry.handin
    own = handin.label if handin.layout == "collected" else handin.sources[0]
    return "/".join(filter(None, (source, handin.folder, own)))


def _parsed(content: str, submission: Submission, course: Course, ids: list[str]) -> Parsed:
    finder = AnswerFinder(submission, course)
    by_exercise = {name: dict(_versions(finder, name)) for name in ids}
    versions = []
    for place in range(max(map(len, by_exercise.values()), default=0)):
        own = {name: list(v.items())[place] for name, v in by_exercise.items() if len(v) > place}
        shapes = {name: hashes for name, (hashes, _) in own.items()}
        code = {name: text for name, (_, text) in own.items()}
        versions.append(Answers(shapes, zlib.compress(msgpack.encode(code))))

    # Beside an answer, a report or a picture is no loss.
    notes = [note for note in finder.notes if not versions or severity(note) == Severity.LOSS]
    problems = [note_sentence(note) for note in notes[:3]]
    broken = [name for name in ids if any(own.broken for own in finder.candidates(name))]
    if broken:
        problems.append(say("known.syntax_error", ids=broken))
    if not versions and not problems:
        problems.append(say("known.no_answer", example=ids[0]))
    return Parsed(content, versions, problems)


def _versions(finder: AnswerFinder, function: str) -> Iterator[tuple[bytes, str]]:
    """Their shapes and code. Only running them could tell the best, so each is kept."""
    versions = [
        Version(function, candidates.source, statement)
        for candidates in finder.candidates(function)
        for statement in reversed(candidates.written)
    ]
    for version in versions[:MAX_VERSIONS]:
        own = version.definitions
        hashes = shape_hashes(statement.node for statement in own if statement.node)
        yield hashes, "\n\n".join(statement.text for statement in own)
