"""A lecture's exercises as one notebook, which is itself a valid submission."""

import json

from grader.authoring.kit.stubs import answer_place, statement_and_code
from grader.authoring.kit.wheel import Wheel
from grader.core.course import Course, Exercise
from grader.core.templating import render
from grader.core.text import as_notebook_commands


def notebook(course: Course, lecture: int, exercises: list[Exercise], kit: Wheel) -> bytes:
    cells = [
        ("markdown", render("kit/notebook_top.md.j2", course=course, lecture=lecture)),
        ("code", render("kit/notebook_setup.py.j2", kit=kit, exercises=exercises)),
    ]
    for exercise in exercises:
        folder = course.public / exercise.id
        statement, code = statement_and_code(course, exercise, as_notebook_commands)
        values = {"exercise": exercise, "has_figure": (folder / "figure.py").is_file()}
        cells += [
            ("markdown", statement),
            *([("code", render("kit/notebook_data.py.j2", **values))] if exercise.data else []),
            ("code", code),
            ("code", render("kit/notebook_check.py.j2", **values)),
        ]
        if exercise.why:
            prompt = as_notebook_commands(exercise.why)
            cells.append(("markdown", render("kit/notebook_why.md.j2", prompt=prompt)))
            cells.append(("code", answer_place(exercise, with_prompt=False)))
    cells.append(("markdown", render("kit/notebook_end.md.j2")))
    cells.append(("code", "check()"))
    written = [_cell(number, *cell) for number, cell in enumerate(cells)]
    # Colab and Jupyter fold the set-up cell's code away.
    written[1]["metadata"] = {"cellView": "form", "jupyter": {"source_hidden": True}}
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    document = {
        "cells": written,
        "metadata": {"kernelspec": kernel, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(document, ensure_ascii=False, indent=1).encode()


def _cell(number: int, kind: str, text: str) -> dict[str, object]:
    source = text.strip().splitlines(keepends=True)
    cell: dict[str, object] = {"cell_type": kind, "id": f"c{number}", "metadata": {}}
    running: dict[str, object] = {"execution_count": None, "outputs": []}
    return cell | {"source": source} | (running if kind == "code" else {})
