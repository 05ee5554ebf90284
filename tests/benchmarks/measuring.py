"""What a command costs, with every process that it starts."""

import os
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass


@dataclass
class Cost:
    cpu: float
    wall: float
    # Of the largest single process.
    peak_mb: float


def measure(*command, codes=(0,), env=None, cwd=None):
    with tempfile.TemporaryFile() as log:
        began = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), stdout=log, stderr=log, env=os.environ | (env or {}), cwd=cwd
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        assert process.returncode in codes, log.read().decode(errors="replace")[-3000:]
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024)


def typical(*command, times=7, **options):
    """The median of several runs, after one that warms the disk's cache."""
    costs = [measure(*command, **options) for _ in range(times + 1)][1:]
    return Cost(
        *(statistics.median(vars(cost)[field] for cost in costs) for field in vars(costs[0]))
    )


def show(name, value, remark=""):
    print(f"  {name:<58} {value:>10}  {remark}".rstrip(), flush=True)
