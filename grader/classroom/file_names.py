"""Students' labels as names of files."""

import re
from collections import Counter
from collections.abc import Iterable

from grader.core.files import digest

_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


def file_name(label: str, is_contested: bool = False) -> str:
    """Safe on Windows too. A name that had to change gets a digest, so that no two collide."""
    safe = re.sub(r'[<>:"/\\|?*#%\x00-\x1f\x7f]', "_", label).strip(". ")[:55]
    if safe == label and not is_contested and not _DEVICE.fullmatch(safe):
        return safe
    return f"{safe.replace('.', '_')}-{digest(label.encode())[:8]}"


def file_names(labels: Iterable[str]) -> dict[str, str]:
    """Windows and macOS take `Kim` and `kim` for one file."""
    plain = {label: file_name(label).casefold() for label in labels}
    uses = Counter(plain.values())
    return {label: file_name(label, uses[name] > 1) for label, name in plain.items()}
