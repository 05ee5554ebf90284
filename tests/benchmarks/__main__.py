"""`python -m tests.benchmarks [NAME...]`, on Linux. See docs/reference/performance.md."""

import argparse
import os
import platform
import secrets
import tempfile
from pathlib import Path

from grader.core.course import Course
from tests.benchmarks import batches, commands, copies, desk, lines, peers, site

BENCHMARKS = {
    "core": batches.core,
    "portable": batches.portable,
    "site": site.site,
    "peers": peers.peers,
    "scale": batches.scale,
    "student": commands.student,
    "instructor": commands.instructor,
    "desk": desk.desk,
    "lines": lines.lines,
    "similarity": copies.similarity,
}

parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"of: {', '.join(BENCHMARKS)}")
parser.add_argument("--students", type=int, default=200, help="`scale` also takes ten times this")
parser.add_argument("--sample", type=int, default=5, help="students graded by live pytest")
parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="a new one each run")
bench = parser.parse_args()
if unknown := set(bench.names) - set(BENCHMARKS):
    parser.error(f"no such benchmark: {', '.join(unknown)}")

with tempfile.TemporaryDirectory(prefix="benchmark-") as folder:
    bench.folder, bench.course = Path(folder), Course()
    os.environ["GRADER_CACHE"] = str(bench.folder / "cache")
    # Or every process would compile its modules again, as no user's does.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, seed {bench.seed}")
    for name in bench.names or BENCHMARKS:
        print(name)
        BENCHMARKS[name](bench)
