"""Closes the file system with Landlock, which needs no privilege (Linux 5.13 and later)."""

import os
import sysconfig
from collections.abc import Callable
from pathlib import Path

import py_landlock as kernel
from py_landlock import AccessFs
from py_landlock.prctl import set_no_new_privs

from grader.core.locations import PACKAGE

_READ = AccessFs.READ_FILE | AccessFs.READ_DIR
_WRITE = AccessFs.WRITE_FILE | AccessFs.TRUNCATE
_SCRATCH = _READ | _WRITE | AccessFs.MAKE_REG | AccessFs.REMOVE_FILE


def prepare(readable: list[Path], scratch: Path) -> Callable[[], None]:
    version = kernel.get_abi_version()
    newest = {1: AccessFs.MAKE_SYM, 2: AccessFs.REFER}.get(version, AccessFs.TRUNCATE)
    # Every right up to the newest that this kernel knows: they are consecutive bits.
    handled = 2 * int(newest) - 1
    ruleset = kernel.create_ruleset(kernel.RulesetAttr(handled_access_fs=handled))

    def allow(path: Path, access: int) -> None:
        handle = os.open(path, os.O_PATH)
        rule = kernel.PathBeneathAttr(allowed_access=access & handled, parent_fd=handle)
        kernel.add_rule(ruleset, rule)
        os.close(handle)

    for path in readable:
        allow(path, _READ if path.is_dir() else AccessFs.READ_FILE)
    stdlib = Path(sysconfig.get_path("stdlib"))
    # A rule covers all below it. Without this one, imports go by the listing already cached.
    if not PACKAGE.is_relative_to(stdlib.resolve()):
        allow(stdlib, AccessFs.READ_DIR)
    allow(Path(os.devnull), AccessFs.READ_FILE | _WRITE)
    allow(scratch, _SCRATCH)

    def enter() -> None:
        set_no_new_privs()
        kernel.restrict_self(ruleset, None)

    return enter
