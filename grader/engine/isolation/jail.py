"""Closes the file system with chroot and an unprivileged user, for root without Landlock.

The jail holds only what may be read, so nothing depends on the permissions of anyone's files.
"""

import os
import shutil
import stat
from collections.abc import Callable
from pathlib import Path

_NOBODY = 65534
_UNNEEDED = shutil.ignore_patterns("test", "tests", "idlelib", "config-*", "*.opt-?.pyc")


def prepare(readable: list[Path], root: Path) -> tuple[Path, Callable[[], None]]:
    if os.geteuid() != 0:
        raise PermissionError("not root")
    for path in readable:
        inside = root / path.relative_to(path.anchor)
        if _UNNEEDED(str(path.parent), [path.name]) or inside.exists():
            continue
        inside.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            shutil.copytree(path, inside, ignore=_UNNEEDED, copy_function=_share)
        else:
            _share(str(path), str(inside))
    for folder, _, _ in os.walk(root):
        Path(folder).chmod(0o755)
    scratch = root / "scratch"
    scratch.mkdir()
    os.chown(scratch, _NOBODY, _NOBODY)

    def enter() -> None:
        os.chroot(root)
        os.chdir("/scratch")
        os.setgroups([])
        os.setgid(_NOBODY)
        os.setuid(_NOBODY)

    return scratch, enter


def _share(source: str, target: str) -> None:
    """A hard link is free, but only a file that nobody can read and cannot write may be linked."""
    real = Path(source).resolve()
    status = real.stat()
    others = status.st_mode & (stat.S_IROTH | stat.S_IWOTH)
    if others == stat.S_IROTH and _NOBODY not in (status.st_uid, status.st_gid):
        try:
            return os.link(real, target)
        except OSError:
            pass
    shutil.copy2(real, target)
    return Path(target).chmod(0o644)
