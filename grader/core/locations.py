"""Where the product's own files are."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the course and the templates inside the package; a checkout, beside it.
DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent
TEMPLATES = DATA / "templates"


def cache_folder(name: str) -> Path:
    """A folder for what can be rebuilt, closed to other users because packs hold due values."""
    from platformdirs import user_cache_path

    root = Path(os.environ.get("GRADER_CACHE") or user_cache_path("grader", appauthor=False))
    folder = root / name
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
