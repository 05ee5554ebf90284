"""Which course a student's command or notebook works on.

Each kit installs its course as a package of its own, beside any other kit's. Only installed kits
are used, so looking into a student's folder never runs a rule or a figure from that folder.
"""

import os
import re
from importlib.util import find_spec
from pathlib import Path

from grader.core.course import Course
from grader.core.locations import DATA
from grader.findings import UserError

KIT_PREFIX = "grader_kit_"
# A notebook's set-up cell names its kit here, since on Colab there is no kit folder.
KIT_VARIABLE = "GRADER_KIT"


def find_course(given: Path | None = None, near: Path | None = None) -> Course:
    """`given`; else the kit around `near` or the working folder; else the only one installed."""
    if given:
        return Course(given)
    name = os.environ.get(KIT_VARIABLE) or _kit_around(near or Path()) or _kit_around(Path())
    root = _installed(name) if name else None
    if root:
        return Course(root)
    if (DATA / "exercises").is_dir():
        return Course()
    if name:
        raise UserError("kit_not_installed")
    from pkgutil import iter_modules

    names = [module.name for module in iter_modules() if module.name.startswith(KIT_PREFIX)]
    if len(names) != 1:
        raise UserError("which_kit")
    return Course(_installed(names[0]))


def work_folder() -> Path:
    """Where a student's work is if they name no path: the whole kit, from any folder in it."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if _kit_in(folder):
            return Path(os.path.relpath(folder))
    return Path()


def _kit_around(path: Path) -> str | None:
    path = path.resolve()
    return next(filter(None, map(_kit_in, (path, *path.parents))), None)


def _kit_in(folder: Path) -> str | None:
    try:
        requirements = (folder / "requirements.txt").read_bytes()
    except OSError:
        return None
    named = re.search(rb"%b[0-9a-f]+" % KIT_PREFIX.encode(), requirements)
    return named[0].decode() if named else None


def _installed(name: str) -> Path | None:
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        return None
    return Path(spec.origin).parent
