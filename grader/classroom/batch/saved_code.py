"""An attempt's code for reading: from the cache, or put back there from the attempt's copy."""

from msgspec import Raw, json

from grader.classroom.batch.folder import OutputFolder
from grader.classroom.gradebook.attempts import Attempt
from grader.classroom.gradebook.stray_writing import StrayWriting
from grader.core.course import Course
from grader.core.files import digest
from grader.engine.answers.cells import Cell
from grader.engine.answers.code_files import CodeFiles


class SavedCode:
    def __init__(self, folder: OutputFolder, course: Course) -> None:
        self._folder, self._stray = folder, StrayWriting(course)

    def cells(self, attempt: Attempt) -> list[Cell]:
        record = self._folder.cache.load(attempt.key)
        if record.exercises or record.code() or not attempt.has_code:
            return record.code()
        files = CodeFiles(attempt.read(self._folder.code.load).files)
        cells = [cell for source in files.sources for cell in source.cells]
        record.cells = Raw(json.encode(cells))
        self._folder.cache.save(record)
        return cells

    def stray_writing(self, attempt: Attempt, exercise_id: str, is_answered: bool) -> str:
        if not attempt.has_code:
            return ""
        find = self._stray.just_below if is_answered else self._stray.near
        submission = attempt.read(self._folder.code.load)
        # Two students may hand in the same code, with different documents under one name.
        submission.student = digest(repr((attempt.key, attempt.handins[0].path)).encode())
        return find(submission, exercise_id)

    def own(self, key: str, exercise_id: str) -> str:
        """The definitions that make up one answer. Empty if they are not known."""
        saved = self._folder.cache.load(key).exercises.get(exercise_id)
        return saved.answer.code if saved else ""
