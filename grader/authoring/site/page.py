"""The site's one page, which holds every statement, stub and hint."""

import base64
import hashlib
import json
from itertools import groupby
from pathlib import PurePosixPath

from markdown_it import MarkdownIt
from markupsafe import Markup

from grader.authoring.kit.stubs import statement_and_code
from grader.core.course import Course, Exercise
from grader.core.files import Files, decode
from grader.core.templating import messages, render
from grader.core.text import as_site_commands
from grader.figures.running import has_figure

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


def page(
    course: Course, exercises: list[Exercise], kit: Files, imports: dict[str, str], runtime: str
) -> bytes:
    parts = {e.id: statement_and_code(course, e, as_site_commands) for e in exercises}
    data = {
        "runtime": runtime,
        "words": messages("site"),
        "exercises": [_for_the_script(course, e, parts[e.id][1]) for e in exercises],
        "helpers": _helpers(exercises, kit),
    }
    import_map = json.dumps({"imports": imports})
    return render(
        "site/index.html.j2",
        course=course,
        groups=[
            (*key, [*own]) for key, own in groupby(exercises, lambda e: (e.lecture, e.optional))
        ],
        statements={name: Markup(_MARKDOWN.render(text)) for name, (text, _) in parts.items()},
        data=data,
        import_map=Markup(import_map),
        import_map_hash=base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode(),
    ).encode()


def _for_the_script(course: Course, exercise: Exercise, code: str) -> dict[str, object]:
    return {
        "id": exercise.id,
        "title": exercise.title,
        "stub": f"{code}\n",
        "hints": [as_site_commands(hint.strip()) for hint in exercise.hints],
        "why": as_site_commands(exercise.why.strip()),
        "hasFigure": has_figure(course, exercise.id),
        "optional": exercise.optional,
        "seconds": exercise.seconds,
    }


def _helpers(exercises: list[Exercise], kit: Files) -> dict[str, str]:
    """The author's modules beside the stubs, which an answer may import."""
    stubs = {f"exercises/{exercise.id}.py" for exercise in exercises}
    names = [name for name in kit if PurePosixPath(name).full_match("exercises/**/*.py")]
    return {name: decode(kit[name]) for name in names if name not in stubs}
