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
from grader.engine.answers.cells import Unreadable, cells_of_any_kind
from grader.engine.answers.written import variable, without_answers
from grader.engine.reading import nfc
from grader.findings import UserError

_PROSE = re.compile(r"[가-힣]{2}|!\[|<img|(?:\b[A-Za-z']{1,20},? ){5}")
# Of the files that are not read, any other kind may hold an answer.
_HOLD_NO_WRITING = ("", ".whl", ".ini", ".yml", ".toml", ".pyc", ".csv", ".npy", ".npz")
_THE_KITS_OWN = re.compile(r"test_.*|autograder\.py|requirements\.txt")
_MOST_CHARACTERS = 4000


class StrayWriting:
    def __init__(self, course: Course) -> None:
        self._course = course

    def near(self, submission: Submission, exercise_id: str) -> str:
        """Comments, text cells and text files that the kit did not come with."""
        unread = [note.values for note in submission.notes if note.label == "not_code"]
        documents = [own["file"] for own in unread if own["suffix"] not in _HOLD_NO_WRITING]
        # The key keeps two students' documents from being marked as one text.
        told = say("standing.documents", files=documents, key=submission.student)
        lines = [told] if documents else []
        for file, data in sorted(submission.files.items()):
            text = "\n".join(text for _, text in _cells(file, data))
            is_about_it = exercise_id in text or file.lower().endswith(".txt")
            if is_about_it and not _THE_KITS_OWN.fullmatch(posixpath.basename(file)):
                own = _prose(without_answers(text, self._course.ids), exercise_id)
                lines += [line for line in own if line not in self._given]
        return "\n".join(dict.fromkeys(lines))[:_MOST_CHARACTERS]

    def just_below(self, submission: Submission, exercise_id: str) -> str:
        """The text cells that follow the answer's own, where a longer answer often goes on."""
        lines = []
        for file, data in sorted(submission.files.items()):
            is_below = False
            for kind, text in _cells(file, data):
                if kind == "code":
                    is_below = variable(exercise_id) in text
                elif is_below:
                    lines += [line for line in _prose(text, "") if line not in self._given]
        return "\n".join(lines)[:_MOST_CHARACTERS]

    @cached_property
    def _given(self) -> set[str]:
        course, texts = self._course, []
        for exercise in course.select():
            made = notebook(course, exercise.lecture, [exercise], Wheel("", "0", {}, []))
            texts += ["".join(cell["source"]) for cell in json.loads(made)["cells"]]
            with suppress(UserError):
                texts.append(stub_file(course, exercise).decode())
        return {line for text in texts for line in _prose(text, "")}


def _cells(file: str, data: bytes) -> list[tuple[str, str]]:
    try:
        return cells_of_any_kind(file, decode(data))
    except Unreadable:
        return []


def _prose(text: str, first: str) -> list[str]:
    """From the first mention of `first` on, and then what came before it."""
    start = text.rfind("\n", 0, max(text.find(first), 0)) + 1
    lines = nfc(f"{text[start:]}\n{text[:start]}").splitlines()
    return [" ".join(line.lstrip("# \t").split()) for line in lines if _PROSE.search(line)]
