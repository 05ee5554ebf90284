"""What is wrong with an exercise's own files, said to its author."""

import traceback
from pathlib import Path
from typing import Any

from grader.core.templating import say


class AuthorError(Exception):
    """Its message is a sentence of messages/authoring.toml, so pytest shows that too."""

    def __init__(self, label: str, /, **values: Any) -> None:
        super().__init__(say(f"authoring.{label}", **values))


def explained(error: BaseException, root: Path) -> list[str]:
    """A sentence that names the mend, and then the author's own line, if it is known."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).is_relative_to(root / "solutions")]
    own = own or [f for f in frames if Path(f.filename).is_relative_to(root / "exercises")]
    file, line, code = (own[-1].filename, own[-1].lineno, own[-1].line) if own else ("", 0, "")
    if isinstance(error, SyntaxError) and Path(error.filename or "").is_relative_to(root):
        file, line, code = str(error.filename), error.lineno, (error.text or "").strip()
    place = [f"{Path(file).relative_to(root).as_posix()}:{line}: {code}"] if file else []
    if isinstance(error, AuthorError):
        return [*str(error).splitlines(), *place]
    python_says = f"{type(error).__name__}: {error}".splitlines()[:5]
    return [say("authoring.crashed", has_place=bool(place)), *place, *python_says]
