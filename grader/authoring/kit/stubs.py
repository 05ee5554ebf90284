"""A stub as students get it, with a place for its written answer."""

import ast
from codecs import BOM_UTF8
from collections.abc import Callable

from grader.core import statement
from grader.core.course import Course, Exercise
from grader.core.submission import Submission
from grader.core.templating import render
from grader.engine.answers.finder import AnswerFinder
from grader.engine.answers.statements import Statement
from grader.engine.answers.written import variable
from grader.engine.feedback import rule_lines
from grader.findings import UserError


def stub_file(course: Course, exercise: Exercise) -> bytes:
    name = f"{exercise.id}.py"
    stub = (course.public / exercise.id / name).read_bytes()
    found = AnswerFinder(Submission("stub", {name: stub}), course).candidates(exercise.id)
    statements = [own for c in found for own in (*c.stubs, *c.written, *c.broken)]
    if not (statements and all(map(_is_left_to_fill, statements))):
        raise UserError("release.filled_stub", file=f"exercises/{exercise.id}/{name}")
    if notes := stub_notes(course, exercise, with_statement=True):
        stub = notes.encode() + stub.removeprefix(BOM_UTF8)
    if not exercise.why:
        return stub
    return stub.rstrip() + b"\n\n\n" + answer_place(exercise, with_prompt=True).encode()


def _is_left_to_fill(definition: Statement) -> bool:
    """A class may come with some of its methods given."""
    is_a_class = isinstance(definition.node, ast.ClassDef)
    return definition.is_stub or (is_a_class and "NotImplementedError" in definition.words)


def stub_notes(course: Course, exercise: Exercise, *, with_statement: bool) -> str:
    """Comments for the top of the stub."""
    has_markdown = with_statement and (course.public / exercise.id / f"{exercise.id}.md").is_file()
    values = {"id": exercise.id, "has_markdown": has_markdown, "rules": rule_lines(exercise)}
    return render("kit/stub_notes.py.j2", **values)


def statement_and_code(
    course: Course, exercise: Exercise, commands: Callable[[str], str]
) -> tuple[str, str]:
    """The statement in Markdown, and the stub without it. `commands` rewords the terminal's."""
    folder = course.public / exercise.id
    source = commands((folder / f"{exercise.id}.py").read_text("utf-8-sig"))
    tree = ast.parse(source)
    introduction = ast.get_docstring(tree) or ""
    stub = source.split("\n")[tree.body[0].end_lineno if introduction else 0 :]
    in_docstring = render("kit/statement.md.j2", text=introduction, exercise=exercise)
    notes = stub_notes(course, exercise, with_statement=False)
    return statement.markdown(folder) or in_docstring, notes + "\n".join(stub).strip()


def answer_place(exercise: Exercise, *, with_prompt: bool) -> str:
    prompt = exercise.why.strip() if with_prompt else ""
    return render("kit/written.py.j2", prompt=prompt, variable=variable(exercise.id))
