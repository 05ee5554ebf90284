"""Words for the lines that are pointed at, and for the trace."""

from dataclasses import dataclass

from msgspec.structs import asdict

from grader.core import text
from grader.core.templating import messages, say
from grader.core.verdict import FUNCTION, FaultyLine, Note, Place, TracedCode

_PROVEN = ("mends_all", "mends", "mends_one", "changes_argument")


@dataclass
class ShownLine:
    title: str
    place: Place
    remark: str
    # What was compared, and if that takes more than a sentence, its value and the due one.
    compared: str = ""
    values: tuple[str, str] | None = None


def shown_line(line: FaultyLine) -> ShownLine:
    title = say("lines.title", place=line.place, is_proven=line.evidence in _PROVEN)
    shown = ShownLine(title, line.place, say(f"lines.{line.evidence}"))
    if comparison := line.comparison:
        shown.compared = say("lines.comparison", **asdict(comparison))
        if comparison.kind != "condition":
            shown.values = text.visible(comparison.got), text.visible(comparison.due)
    return shown


@dataclass
class ShownCode:
    title: str
    # Each line's number and code, whether it is pointed at, and its values in words.
    rows: list[tuple[int, str, bool, list[str]]]


def shown_code(code: TracedCode, faulty: list[FaultyLine]) -> ShownCode:
    home = code.place.file, code.place.cell
    marked = {line.place.line for line in faulty if (line.place.file, line.place.cell) == home}
    rows = []
    for line in code.lines:
        notes = [words for note in line.notes for words in _note_lines(note)]
        rows.append((line.line, text.visible(line.code), line.line in marked, notes))
    return ShownCode(say("notes.place", place=code.place), rows)


def _note_lines(note: Note) -> list[str]:
    """Short values share a line; each call of a callback has its own."""
    words = messages("lines")
    values = [text.visible(value).replace(FUNCTION, words["function"]) for value in note.values]
    lead = words[note.kind].format(name=text.visible(note.name) or words["nameless"])
    is_abridged = 1 < len(values) < note.times
    times = f"  {words['times'].format(times=note.times)}" if len(values) < note.times else ""
    if is_abridged:
        values.insert(-1, "…")
    if note.kind != "call" and sum(map(len, values)) <= 50:
        return [lead + " → ".join(values) + times]
    if note.kind == "call":
        lines = [value if value == "…" else lead + value for value in values]
    else:
        lines = [
            lead + values[0],
            *(text.pad("→ ", text.width(lead), True) + v for v in values[1:]),
        ]
    return [*lines[:-1], lines[-1] + times]
