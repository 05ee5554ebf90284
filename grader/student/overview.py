"""What `check` shows: progress by lecture, and the details that are worth reading now."""

from dataclasses import dataclass
from itertools import groupby

from grader.core.course import Course, Exercise
from grader.core.notes import worth_telling
from grader.core.results import ExerciseResult, SubmissionResult
from grader.engine.feedback import Feedback, feedback, note_sentence

_FEW = 4


@dataclass
class Group:
    lecture: int
    optional: bool
    results: list[ExerciseResult]


@dataclass
class Overview:
    course: Course
    submission: SubmissionResult
    groups: list[Group]
    details: list[Feedback]
    # The ids that were attempted and do not pass, but are not detailed.
    also_failing: list[str]
    notes: list[str]


def overview(
    course: Course, exercises: list[Exercise], submission: SubmissionResult, every_failure: bool
) -> Overview:
    pairs = list(zip(exercises, submission.exercises, strict=True))
    open_ones = [pair for pair in pairs if pair[1].status != "passed"]
    attempted = [pair for pair in pairs if pair[1].needs_mending]
    if len(pairs) <= _FEW and every_failure:
        detailed, groups = pairs, []
    else:
        detailed = (attempted if every_failure else attempted[:1]) or open_ones[:1]
        groups = [
            Group(*key, [result for _, result in members])
            for key, members in groupby(pairs, lambda pair: (pair[0].lecture, pair[0].optional))
        ]
    details = [feedback(course, *pair) for pair in detailed]
    notes = worth_telling(submission.notes)
    notes += [
        n for _, r in pairs for n in r.verdict.notes if n.label in ("versions", "broken_version")
    ]
    said = {note for item in details for note in item.notes}
    return Overview(
        course,
        submission,
        groups,
        details,
        [pair[0].id for pair in attempted if pair not in detailed],
        [words for words in dict.fromkeys(map(note_sentence, notes)) if words not in said],
    )
