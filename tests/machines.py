"""Commands that run the grader as it would run on other machines."""

import sys

from tests.support import GRADER

_PRELUDE = """
import errno, os, sys, pyseccomp as seccomp
rules = seccomp.SyscallFilter(seccomp.ALLOW)
for name in sys.argv[1].split():
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), name)
rules.load()
os.execvp(sys.argv[2], sys.argv[2:])
"""

# Prefixes, under which the kernel really answers ENOSYS, as an old one or gVisor does.
WITHOUT_LANDLOCK = [sys.executable, "-c", _PRELUDE, "landlock_create_ruleset"]
WITHOUT_ANYTHING = [sys.executable, "-c", _PRELUDE, "landlock_create_ruleset chroot"]

NO_LANDLOCK = [*WITHOUT_LANDLOCK, *GRADER]
NOTHING_CONFINES = [*WITHOUT_ANYTHING, *GRADER]
# Root with every capability dropped has an ordinary user's powers, and can still read its Python.
UNPRIVILEGED = ["setpriv", "--bounding-set=-all", "--inh-caps=-all", *GRADER]
