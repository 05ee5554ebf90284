"""A worker that is a whole new Python, for systems where forking is absent or unsafe."""

import os

from grader.isolation.preparing import forget_other_packages, prepare
from grader.isolation.worker import Worker


def main() -> None:
    inbox, outbox = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    _, importable = prepare()
    forget_other_packages()
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    Worker(inbox, outbox, importable).serve()
    os._exit(0)
