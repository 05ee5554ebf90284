"""One student's feedback as a page that needs nothing else."""

from grader.course import Course, Exercise
from grader.reports.feedback import feedback, note_sentence
from grader.reports.templating import render
from grader.scores.results import SubmissionResult


def student_page(
    course: Course, exercises: dict[str, Exercise], submission: SubmissionResult
) -> str:
    return render(
        "pages/student.html.j2",
        course=course,
        submission=submission,
        items=[feedback(course, exercises[result.id], result) for result in submission.exercises],
        notes=[note_sentence(note) for note in submission.notes],
    )
