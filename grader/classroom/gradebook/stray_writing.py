"""What a student wrote outside the place for it. Only without any is a written answer blank."""

import json
import posixpath
import re
from contextlib import suppress
from functools import cached_property

from grader.authoring.kit.notebooks import notebook
from grader.authoring.kit.stubs import stub_file
from grader.authoring.kit.wheel import Wheel
from grader.core.course import Course
from grader.core.files import decode
from grader.core.submission import Submission
from grader.core.templating import say
from grader.engine.answers.cells import Unreadable, all_text
from grader.engine.answers.written import without_answers
from grader.engine.reading import nfc
from grader.findings import UserError

_PROSE = re.compile(r"[가-힣]{2}|(?:\b[A-Za-z']{1,20},? ){5}")
_DOCUMENTS = (".hwp", ".hwpx", ".doc", ".docx", ".pdf", ".odt", ".pages", ".rtf")
_THE_KITS_OWN = re.compile(r"test_.*|autograder\.py|requirements\.txt")
_MOST_CHARACTERS = 4000


class StrayWriting:
    def __init__(self, course: Course) -> None:
        self._course = course

    def near(self, submission: Submission, exercise_id: str) -> str:
        """Comments, text cells and text files that the kit did not come with."""
        lines = [
            say("standing.a_document", suffix=note.values["suffix"])
            for note in submission.notes
            if note.label == "not_code" and note.values["suffix"] in _DOCUMENTS
        ]
        for file, data in sorted(submission.files.items()):
            text = _text(file, data)
            is_about_it = exercise_id in text or file.lower().endswith(".txt")
            if is_about_it and not _THE_KITS_OWN.fullmatch(posixpath.basename(file)):
                own = _prose(without_answers(text, self._course.ids), exercise_id)
                lines += [line for line in own if line not in self._given]
        return "\n".join(dict.fromkeys(lines))[:_MOST_CHARACTERS]

    @cached_property
    def _given(self) -> set[str]:
        course, texts = self._course, []
        for exercise in course.select():
            made = notebook(course, exercise.lecture, [exercise], Wheel("", "0", {}, []))
            texts += ["".join(cell["source"]) for cell in json.loads(made)["cells"]]
            with suppress(UserError):
                texts.append(stub_file(course, exercise).decode())
        return {line for text in texts for line in _prose(text, "")}


def _text(file: str, data: bytes) -> str:
    try:
        return all_text(file, decode(data))
    except Unreadable:
        return ""


def _prose(text: str, first: str) -> list[str]:
    """From the first mention of `first` on, and then what came before it."""
    start = text.rfind("\n", 0, max(text.find(first), 0)) + 1
    lines = nfc(f"{text[start:]}\n{text[:start]}").splitlines()
    return [" ".join(line.lstrip("# \t").split()) for line in lines if _PROSE.search(line)]
