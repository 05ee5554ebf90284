"""The author's own answers, as a student would hand them in."""

from grader.core.course import Course
from grader.core.submission import Submission


def sample_answer(course: Course, exercise_id: str, file: str, function: str) -> Submission:
    """One function of `solutions/ID/FILE.py`, handed in as the exercise's answer."""
    source = (course.secret / exercise_id / f"{file}.py").read_bytes()
    if function != exercise_id:
        # A `def` is known for a version by reading. An assignment would take a run to tell.
        source += f"\n\ndef {exercise_id}(*given):\n    return {function}(*given)\n".encode()
    return Submission(function, {f"{exercise_id}.py": source})
