"""Starts an exercise, and a course around it if there is none, from templates/scaffold."""

import keyword
import re
import secrets
import sys
from pathlib import Path

from grader.core.locations import TEMPLATES
from grader.core.templating import render
from grader.findings import UserError


def scaffold(root: Path, name: str, lecture: int) -> list[Path]:
    """Returns the files made. They hold a small exercise that verifies, to be rewritten."""
    taken = {"toolkit", "rules", "numpy", "grader", "mistakes", "styles", "figure", "pytest"}
    is_free = not keyword.iskeyword(name) and name not in sys.stdlib_module_names | taken
    if not (re.fullmatch(r"[a-z][a-z0-9_]{0,59}", name) and is_free):
        raise UserError("new.bad_name", name=name)
    for side in ("exercises", "solutions"):
        if (root / side / name).exists():
            raise UserError("new.exists", path=str(root / side / name))
    if (root / "exercises").is_dir() and not (root / "exercises" / "course.toml").exists():
        raise UserError("not_a_course", path=str(root))

    made = []
    for kind in ("course", "exercise"):
        for template in sorted((TEMPLATES / "scaffold" / kind).glob("*/*.j2")):
            folder = root / template.parent.name / (name if kind == "exercise" else "")
            path = folder / template.stem.replace("ID", name)
            if not path.exists():
                key = template.relative_to(TEMPLATES).as_posix()
                text = render(key, id=name, lecture=lecture, seed=secrets.randbits(96))
                folder.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8")
                made.append(path)
    return made
