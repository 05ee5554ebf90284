"""Puts each wrong answer in one group, with those that deserve the same score and comment."""

from grader.classroom.report.failures import unnamed_failure
from grader.classroom.review.snapshot import Group
from grader.core.course import Course, Exercise
from grader.core.files import digest
from grader.core.results import ExerciseResult, SubmissionResult
from grader.engine.feedback import feedback


def groups_of(
    course: Course, exercises: list[Exercise], rows: list[SubmissionResult]
) -> list[Group]:
    """Largest first."""
    by_id = {exercise.id: exercise for exercise in exercises}
    groups: dict[object, Group] = {}
    for place, row in enumerate(rows):
        for result in row.exercises:
            failure = unnamed_failure(result)
            if failure is None:
                continue
            # Not by name alone: beside a named slip there may be another that has no name.
            key = result.id, failure, tuple(sorted(result.mistakes)), result.score
            if key not in groups:
                sentences = _sentences(course, by_id[result.id], result)
                identity = digest(repr(key).encode())[:16]
                groups[key] = Group(identity, result.id, sentences, result.status, result.score, [])
            groups[key].members.append(place)
    return sorted(groups.values(), key=lambda group: -len(group.members))


def _sentences(course: Course, exercise: Exercise, result: ExerciseResult) -> list[str]:
    item = feedback(course, exercise, result)
    sentences = item.diagnoses if result.is_named else [item.finding]
    return [sentence.partition("\n")[0] for sentence in sentences if sentence]
