"""Each student's written answers, with the marks that they have been given."""

from collections.abc import Callable

from grader.classroom.decisions.record import Decisions
from grader.classroom.gradebook.attempts import Attempt
from grader.classroom.gradebook.questions import Questions
from grader.classroom.gradebook.rubric import Rubric, WrittenQuestion
from grader.classroom.gradebook.students import Student
from grader.core.files import digest
from grader.core.results import WrittenResult
from grader.engine.answers.cells import Cell
from grader.engine.answers.written import variable, written_answer


class WrittenAnswers:
    def __init__(
        self,
        asked: list[WrittenQuestion],
        decisions: Decisions,
        questions: Questions,
        cells_of: Callable[[Attempt], list[Cell]],
        stray_writing: Callable[[Attempt, str, bool], str],
    ) -> None:
        self._rubrics = [Rubric(question, decisions) for question in asked]
        self._decisions, self._questions, self._cells_of = decisions, questions, cells_of
        self._stray_writing = stray_writing

    def of(self, student: Student, attempt: Attempt | None) -> list[WrittenResult]:
        cells = self._cells_of(attempt) if attempt and self._rubrics else []
        results = []
        for rubric in self._rubrics:
            name = rubric.question.exercise.id
            text = own = written_answer(cells, name) or ""
            if attempt and (not own or any(cell.number for cell in cells)):
                text = f"{own}\n\n{self._stray_writing(attempt, name, bool(own))}".strip()
            # With no text, a mark is about the student, and outlasts a change to their code.
            key = digest((text or f"blank {student.person.key}").encode(errors="replace"))
            result = WrittenResult(name, rubric.question.points, text, key, None if text else 0)
            result.is_stray = bool(text) and not own
            self._give_the_mark(student, rubric, result)
            results.append(result)
        return results

    def _give_the_mark(self, student: Student, rubric: Rubric, result: WrittenResult) -> None:
        subject, shown = rubric.subject(result.key), variable(result.id)
        if len(self._decisions.current(subject)) > 1:
            student.hold(self._questions.conflict([subject], shown))
        mark = rubric.mark_of(result.key)
        if mark is None:
            return
        for disputed in rubric.conflicts:
            student.hold(self._questions.conflict([disputed], shown))
        result.score, result.comment = rubric.score(mark), mark.comment
        result.items = [
            (item.text, rubric.points(item.share), key in mark.items)
            for key, item in rubric.lines.items()
            if item.share > 0 or key in mark.items
        ]
