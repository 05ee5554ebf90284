"""Finds what the allowed packages need in turn, which a worker must be able to read."""

import re
from pathlib import Path

from grader.core.locations import PACKAGE

_NAME = re.compile(r"[\w.-]+")


def files_needed_by(packages: tuple[str, ...], course: Path) -> list[Path]:
    """The top-level files and folders of their distributions, and of all that those require."""
    others = set(packages) - {"numpy"}
    if not others:
        return []
    from importlib import metadata

    owners = metadata.packages_distributions()
    pending = [owner for name in sorted(others) for owner in owners.get(name, ())]
    seen, paths = set(), set()
    while pending:
        for found in metadata.distributions(name=pending.pop()):
            if found.name not in seen:
                seen.add(found.name)
                tops = {file.parts[0] for file in found.files or ()} - {"..", "__pycache__"}
                paths |= {Path(str(found.locate_file(top))).resolve() for top in tops}
                needs = [line for line in found.requires or () if "extra" not in line]
                pending += [name[0] for name in map(_NAME.match, needs) if name]
    # No secret becomes readable, wherever the course lies and whatever a package requires.
    secrets = PACKAGE, course / "solutions"
    return sorted(path for path in paths if not any(s.is_relative_to(path) for s in secrets))
