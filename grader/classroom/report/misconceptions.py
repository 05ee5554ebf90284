"""The class's wrong answers, grouped by what went wrong and ranked."""

from dataclasses import dataclass, field

from grader.classroom.report.failures import unnamed_failure
from grader.core.course import Exercise
from grader.core.results import ExerciseResult, SubmissionResult
from grader.engine.feedback import diagnosis_sentence
from grader.findings import Finding


@dataclass
class Misconception:
    exercise: Exercise
    # None for answers that have no name, and fail alike: by their outputs or by an error.
    sentence: str | None
    sample: ExerciseResult
    students: list[str] = field(default_factory=list)


def misconceptions(exercises: list[Exercise], rows: list[SubmissionResult]) -> list[Misconception]:
    by_id = {exercise.id: exercise for exercise in exercises}
    groups: dict[tuple[str, ...], Misconception] = {}
    for row in rows:
        for result in row.exercises:
            kinds: dict[tuple[str, ...], str]
            if result.is_named:
                # Without the advice, which is about one student's code.
                general = [
                    Finding(d.label, d.values | {"advice": []}) for d in result.verdict.diagnoses
                ]
                sentences = [diagnosis_sentence(by_id[result.id], d) for d in general]
                kinds = {(sentence,): sentence for sentence in sentences}
            elif failure := unnamed_failure(result):
                kinds = {failure: ""}
            else:
                continue
            for key, sentence in kinds.items():
                group = Misconception(by_id[result.id], sentence or None, result)
                groups.setdefault((result.id, *key), group).students.append(row.student)
    shared = [group for group in groups.values() if group.sentence or len(group.students) > 1]
    return sorted(shared, key=lambda group: (-len(group.students), exercises.index(group.exercise)))
