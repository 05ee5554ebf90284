"""A stub as students get it, with a place for its written answer."""

from grader.core.course import Course, Exercise
from grader.core.submission import Submission
from grader.core.templating import render
from grader.engine.answers.finder import AnswerFinder
from grader.engine.answers.written import variable
from grader.findings import UserError


def stub_file(course: Course, exercise: Exercise) -> bytes:
    name = f"{exercise.id}.py"
    stub = (course.public / exercise.id / name).read_bytes()
    found = AnswerFinder(Submission("stub", {name: stub}), course).candidates(exercise.id)
    if [(bool(c.stubs), c.written, c.broken) for c in found] != [(True, [], [])]:
        raise UserError("release.filled_stub", file=f"exercises/{exercise.id}/{name}")
    if not exercise.why:
        return stub
    return stub.rstrip() + b"\n\n\n" + answer_place(exercise, with_prompt=True).encode()


def answer_place(exercise: Exercise, *, with_prompt: bool) -> str:
    prompt = exercise.why.strip() if with_prompt else ""
    return render("kit/written.py.j2", prompt=prompt, variable=variable(exercise.id))
