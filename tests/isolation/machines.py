"""Commands that run the grader as it would run on other machines."""

import sys

_PRELUDE = """
import errno, os, sys, pyseccomp as seccomp
rules = seccomp.SyscallFilter(seccomp.ALLOW)
for name in {missing!r}:
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), name)
rules.load()
os.execv(sys.executable, [sys.executable, "-m", "grader", *sys.argv[1:]])
"""


def kernel_without(*system_calls):
    """The kernel really answers ENOSYS, as an old one or gVisor does."""
    return [sys.executable, "-c", _PRELUDE.format(missing=system_calls)]


NO_LANDLOCK = kernel_without("landlock_create_ruleset")
NOTHING_CONFINES = kernel_without("landlock_create_ruleset", "chroot")
# Root with every capability dropped has an ordinary user's powers, and can still read its Python.
UNPRIVILEGED = ["setpriv", "--bounding-set=-all", "--inh-caps=-all", sys.executable, "-m", "grader"]
