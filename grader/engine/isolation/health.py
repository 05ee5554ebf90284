"""Tries the parts of numpy that load libraries of their own, in a real worker."""

from grader.core.calls.arguments import encode_arguments
from grader.core.calls.wire import Call, Chunk, Module, Program
from grader.core.course import Exercise
from grader.engine.isolation.launcher import Launcher
from grader.engine.isolation.remote import RemoteAnswer, Stopped

_PROBE = """
def probe():
    import numpy as np
    X = np.random.default_rng(0).normal(size=(200, 40))
    gram, y = X.T @ X, X[:, 0]
    np.linalg.solve(gram, X.T @ y), np.linalg.lstsq(X, y), np.linalg.eigh(gram), np.fft.fft(y)
"""


def numpy_works(launcher: Launcher) -> bool:
    program = Program("probe", 0, [Module("probe.py", "probe", [Chunk(0, _PROBE)])])
    with RemoteAnswer(launcher, program, Exercise()) as remote:
        try:
            [outcome] = remote([Call(encode_arguments(()))])
        except Stopped:
            return False
    return outcome.raised is None
