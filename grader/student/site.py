"""The practice site's Python. The page sends the student's work, and gets what to show."""

import gc
import importlib
import io
import json
import posixpath
from collections.abc import Callable
from pathlib import Path
from typing import Any

from grader.core.course import Course
from grader.core.files import decode
from grader.core.results import scored
from grader.core.submission import Submission
from grader.core.templating import environment, render, say
from grader.core.text import as_site_commands
from grader.engine.answers.finder import AnswerFinder
from grader.engine.answers.sources import module_name
from grader.engine.answers.written import variable, without_answers, written_answer
from grader.engine.feedback import feedback, note_sentences
from grader.engine.grading import Grader
from grader.engine.isolation.older_numpy import restore_removed_functions
from grader.engine.isolation.wasm.gaps import gap_behind
from grader.engine.isolation.wasm.likeness import behave_as_natively
from grader.engine.isolation.wasm.signalled import enter_the_scratch_folder
from grader.engine.packs.store import PackStore
from grader.engine.reading import Reader
from grader.figures.running import MEMORY_MB
from grader.figures.showing import figure_html
from grader.student.workspace import submission_zip

# The page's work: {"code": {id: text}, "why": {id: text}, "helpers": {path: text}}.
Work = dict[str, dict[str, str]]

_WRITTEN_FILE = "written_answers.py"
# A first check would import these, and the snapshot can hold them instead.
_IMPORTED_LATER = ("bs4", "numpy.ma", "numpy.typing", "grader.engine.pointing.completing")
_TEMPLATES = ("pages/card.html.j2", "pages/figure.html.j2", "pages/plot.svg.j2")


class Site:
    """Made before the snapshot is taken. Each method takes and gives JSON, or a zip's bytes."""

    def __init__(self, root: str) -> None:
        behave_as_natively()
        restore_removed_functions()
        for name in _IMPORTED_LATER:
            importlib.import_module(name)
        environment().bytecode_cache = None
        for name in _TEMPLATES:
            environment().get_template(name)
        self._course = Course(Path(root))
        enter_the_scratch_folder()
        self._grader = Grader(PackStore(self._course), warm=True)
        gc.collect()
        gc.freeze()

    def resume(self) -> None:
        enter_the_scratch_folder()

    def memory_mb(self, exercise_id: str, for_a_figure: bool) -> int:
        own = self._course.exercise(exercise_id).memory_mb
        return max(own, MEMORY_MB) if for_a_figure else own

    def check(self, work: str, exercise_id: str) -> str:
        exercise, finder = self._course.exercise(exercise_id), self._finder(work)
        verdict, tried = self._grader.examine(finder, exercise)
        result, notes = scored(exercise, verdict), note_sentences(finder.notes)
        if tried and result.needs_mending and (gap := gap_behind(verdict.finding, tried.texts)):
            notes.append(say("wasm.differs_on_the_site", **gap.values))
        item = feedback(self._course, exercise, result)
        pointed = [line.place for line in result.verdict.lines]
        places = pointed or filter(None, [item.place])
        own = [place for place in places if place.file == _path(exercise_id)]
        return json.dumps(
            {
                "status": result.status,
                "html": _for_the_page(
                    render("pages/card.html.j2", item=item, on_a_site=True), exercise_id
                ),
                "lines": [place.line for place in own if result.needs_mending],
                "notes": notes,
            }
        )

    def figure(self, work: str, exercise_id: str, report: Callable[[float], None]) -> str:
        html = figure_html(self._course, exercise_id, self._finder(work), report)
        return json.dumps({"html": _for_the_page(html, exercise_id)})

    def pack(self, work: str) -> bytes:
        return submission_zip(_submission(json.loads(work)))

    def load(self, name: str, data: Any) -> str:
        """What a zip from `pack`, or a kit's file, holds for each exercise."""
        content, reader = bytes(data), Reader("")
        reader.add_file(name, len(content), lambda: io.BytesIO(content))
        scripts = {
            path: decode(script)
            for path, script in reader.submission.files.items()
            if ".ipynb" not in path.lower() and posixpath.basename(path) != _WRITTEN_FILE
        }
        ids = {own.lower(): own for own in self._course.ids}
        named = {ids[name]: text for p, text in scripts.items() if (name := module_name(p)) in ids}
        code = {own: _without_its_answer(text, own) for own, text in named.items() if text.strip()}
        cells = AnswerFinder(reader.submission, self._course).cells()
        why = {own: written_answer(cells, own) for own in self._course.ids}
        return json.dumps(
            {
                "code": code,
                "unfilled": [own for own, text in code.items() if self._is_unfilled(own, text)],
                "why": {own: text for own, text in why.items() if text},
                "others": [posixpath.basename(p) for p in scripts if module_name(p) not in ids],
                "notes": note_sentences(reader.submission.notes),
            }
        )

    def _is_unfilled(self, exercise_id: str, code: str) -> bool:
        finder = AnswerFinder(Submission("", {_path(exercise_id): code.encode()}), self._course)
        return not any(found.written or found.broken for found in finder.candidates(exercise_id))

    def _finder(self, work: str) -> AnswerFinder:
        return AnswerFinder(_submission(json.loads(work)), self._course)


def _path(exercise_id: str) -> str:
    return f"exercises/{exercise_id}.py"


def _for_the_page(html: str, exercise_id: str) -> str:
    """The page has buttons and no commands, and shows one file at a time."""
    return as_site_commands(html).replace(f"{_path(exercise_id)} ", "")


def _without_its_answer(code: str, exercise_id: str) -> str:
    """In a kit's file the written answer comes last, under its question as comments."""
    rest = without_answers(code, [exercise_id])
    if rest == code:
        return code
    lines = rest.rstrip().split("\n")
    while lines and lines[-1].startswith("#"):
        lines.pop()
    return "\n".join(lines).rstrip() + "\n"


def _submission(work: Work) -> Submission:
    """What is checked is what is handed in."""
    texts = work["helpers"] | {_path(name): code for name, code in work["code"].items()}
    if work["why"]:
        texts[_WRITTEN_FILE] = "\n".join(_assignment(*item) for item in work["why"].items())
    return Submission("", {path: text.encode(errors="replace") for path, text in texts.items()})


def _assignment(exercise_id: str, text: str) -> str:
    quotes = "'''" if '"""' in text else '"""'
    return f"{variable(exercise_id)} = r{quotes}\n{text.replace(quotes, quotes[0])}\n{quotes}\n"
