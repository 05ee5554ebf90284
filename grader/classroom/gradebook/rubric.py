"""A written question, its rubric as the desk has left it, and what a mark is worth."""

from msgspec import Struct

from grader.authoring.rubrics import read_model_answer
from grader.classroom.decisions.model import Item, Mark, Subject
from grader.classroom.decisions.record import Decisions
from grader.core.course import Course, Exercise


class WrittenQuestion(Struct):
    exercise: Exercise
    points: float
    model_answer: str
    # As the course has them.
    items: list[Item]


def written_question(course: Course, exercise: Exercise, points: float) -> WrittenQuestion:
    model = read_model_answer(course, exercise.id)
    whole = sum(criterion.weight for criterion in model.rubric.values())
    items = [Item(exercise.id, key, c.text, c.weight / whole) for key, c in model.rubric.items()]
    return WrittenQuestion(exercise, points, model.answer.strip(), items)


class Rubric:
    def __init__(self, question: WrittenQuestion, decisions: Decisions) -> None:
        self.question, self._decisions = question, decisions
        self.lines = {item.key: item for item in question.items}
        self.conflicts: list[Subject] = []
        # Never applied or undone, but still known: a mark that has it is not in doubt.
        self._known = set(self.lines)
        for subject in sorted(decisions.subjects("item")):
            if subject[1] != question.exercise.id:
                continue
            self._known.add(subject[2])
            changes = [change for _, change in decisions.current(subject)]
            self.lines |= {item.key: item for item in changes if isinstance(item, Item)}
            if len(changes) > 1:
                self.conflicts.append(subject)

    def subject(self, answer: str) -> Subject:
        return "mark", self.question.exercise.id, answer

    def mark_of(self, answer: str) -> Mark | None:
        """None if there is none, if there are rivals, or if the course has lost an item of it."""
        marks = [change for _, change in self._decisions.current(self.subject(answer))]
        if len(marks) == 1 and isinstance(marks[0], Mark) and self._known >= set(marks[0].items):
            return marks[0]
        return None

    def has_been_marked(self, answer: str) -> bool:
        """Rival marks are a question to settle, not an answer to mark."""
        return bool(self.mark_of(answer) or self._decisions.current(self.subject(answer))[1:])

    def points(self, share: float) -> float:
        return round(share * self.question.points, 2)

    def score(self, mark: Mark) -> float:
        share = sum(item.share for key, item in self.lines.items() if key in mark.items)
        return self.points(min(max(share, 0), 1))
