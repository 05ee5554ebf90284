"""`grader grade` on generated classes."""

import json
import random
import shutil
import sys
import time
import warnings
from collections import Counter
from pathlib import Path
from tempfile import mkdtemp

from grader.authoring.in_process import load_answer
from grader.core.calls import large
from grader.core.calls.arguments import decode_arguments
from grader.engine.answers.finder import AnswerFinder
from grader.engine.packs.store import PackStore
from grader.engine.reading import read_submission
from tests.benchmarks.classes import answer, write_class
from tests.benchmarks.measuring import measure, show
from tests.support import GRADER, ROOT

_ALL = "required,optional"


class Class:
    def __init__(self, bench, only, count, all_differ=False):
        self.bench, self.only, self.count = bench, only, count
        self.ids = [exercise.id for exercise in bench.course.select(only.split(","))]
        self.folder = bench.folder / f"class-{len(self.ids)}-{count}-{all_differ}"
        if not self.folder.exists():
            write_class(bench.course, self.ids, self.folder, count, bench.seed, all_differ)
        self.students = sorted(self.folder.iterdir())

    def grade(self, *extra, jobs=1, cache=None, out=None):
        """By default cold: no recorded examples, no compiled templates and no earlier results."""
        self.cache, self.out = (Path(x or mkdtemp(dir=self.bench.folder)) for x in (cache, out))
        options = "--out", self.out, "--only", self.only, "--jobs", jobs, "--seed", self.bench.seed
        return measure(
            *GRADER, "grade", self.folder, *options, *extra, env={"GRADER_CACHE": str(self.cache)}
        )

    def statuses(self):
        rows = json.loads((self.out / "results.json").read_bytes())["submissions"]
        return {row["student"]: Counter(e["status"] for e in row["exercises"]) for row in rows}

    def grades(self):
        rows = json.loads((self.out / "results.json").read_bytes())["submissions"]
        return [(e["status"], e["score"], e.get("mistakes")) for r in rows for e in r["exercises"]]

    def sample(self, count):
        """Of those whose answers all end: without the grader, nothing would stop the others."""
        statuses = self.statuses()
        return [home for home in self.students if not statuses[home.name]["timeout"]][:count]

    def live_pytest(self, sample):
        """CPU per student, from a copy of the course, where no settings of ours apply."""
        home = self.bench.folder / "course"
        for side in ("exercises", "solutions"):
            shutil.copytree(ROOT / side, home / side, dirs_exist_ok=True)
        tests = [f"solutions/{name}" for name in self.ids]
        pytest = sys.executable, "-m", "pytest", "-q", "--import-mode=importlib", "--tb=short"
        costs = [
            measure(*pytest, *tests, "--answers", student, codes=(0, 1), cwd=home).cpu
            for student in self.sample(sample)
        ]
        return sum(costs) / len(costs)

    def own_code(self, sample):
        """CPU per student inside their functions, on every recorded call, with no grader."""
        course, seconds = self.bench.course, 0.0
        course.mount()
        packs = PackStore(course, self.bench.seed)
        calls = {name: _all_calls(packs.get(name)) for name in self.ids}
        for student in (students := self.sample(sample)):
            finder = AnswerFinder(read_submission("", student), course)
            for name in self.ids:
                function = load_answer(course, finder, name)
                seconds += _seconds_in(function, calls[name])
        return seconds / len(students)


def _all_calls(pack):
    large.KEPT.update(pack.large)
    return pack.calls + (pack.wide.calls if pack.wide else [])


def _seconds_in(function, calls):
    jobs = [(decode_arguments(call.arguments), range(call.repeats)) for call in calls]
    with warnings.catch_warnings(action="ignore"):
        began = time.process_time()
        for arguments, repeats in jobs:
            try:
                for _ in repeats:
                    function(*arguments)
            except Exception:
                continue
        return time.process_time() - began


def _example_class(bench, live):
    cache, out = (mkdtemp(dir=bench.folder) for _ in range(2))
    command = *GRADER, "grade", ROOT / "examples/class", "--only", "core", "--jobs", 1
    cost = measure(*command, "--out", out, env={"GRADER_CACHE": cache})
    show("the example class, CPU", f"{cost.cpu:.1f} s", f"{cost.cpu / live:.2f}x one live pytest")


def _against_pytest(name, students, cost, live):
    ours = cost.cpu / students.count
    show(
        f"{name}, CPU per student", f"{ours:.3f} s", f"{live / ours:.1f}x cheaper than live pytest"
    )


def core(bench):
    students, unlike = (Class(bench, "core", bench.students, differ) for differ in (False, True))
    one, each_run = students.grade(), unlike.grade()
    live = students.live_pytest(bench.sample)
    statuses = sum(students.statuses().values(), Counter())
    show("answers that fail", f"{1 - statuses['passed'] / statuses.total():.0%}")
    show("pytest solutions --answers, CPU per student", f"{live:.2f} s")
    _against_pytest("grader grade", students, one, live)
    _against_pytest("with no two programs alike", unlike, each_run, live)
    show("the students' own code", f"{unlike.own_code(4 * bench.sample):.3f} s")
    _example_class(bench, live)
    rng = random.Random(bench.seed + 1)
    for name in students.ids:
        source = answer(bench.course, name, rng)
        (students.students[0] / f"{name}.py").write_text(source, encoding="utf-8")
    rerun = students.grade(cache=students.cache, out=students.out)
    show(
        "rerun, one student's answers all changed, CPU",
        f"{rerun.cpu:.2f} s",
        f"{rerun.cpu / one.cpu:.1%}",
    )


def portable(bench):
    """From cold but for the downloads, so the snapshot is made within the time."""
    cache = bench.folder / "portable-cache"
    measure(*GRADER, "doctor", "--sandbox", "wasm", env={"GRADER_CACHE": str(cache)})
    shutil.rmtree(cache / "images")
    # The portable sandbox runs every answer, so natively too none may be spared.
    students = Class(bench, "core", bench.students, all_differ=True)
    native, due = students.grade(jobs=2), students.grades()
    wasm = students.grade("--sandbox", "wasm", jobs=2, cache=cache)
    show("native, CPU per student", f"{native.cpu / students.count:.2f} s")
    show(
        "wasm, CPU per student",
        f"{wasm.cpu / students.count:.2f} s",
        f"{wasm.cpu / native.cpu:.2f}x",
    )
    show("wasm, wall with two jobs", f"{wasm.wall:.0f} s", f"{wasm.wall / native.wall:.2f}x")
    show("wasm, largest process", f"{wasm.peak_mb:.0f} MB")
    differing = sum(ours != theirs for ours, theirs in zip(students.grades(), due, strict=True))
    show("answers with another status, score or name", differing, f"of {len(due)}")


def scale(bench):
    """From cold with two jobs. The smaller class bears more of the cost of recording."""
    classes = [Class(bench, _ALL, count) for count in (bench.students, 10 * bench.students)]
    costs = [students.grade(jobs=2) for students in classes]
    live = classes[0].live_pytest(2)
    for students, cost in zip(classes, costs):
        _against_pytest(f"{students.count} students", students, cost, live)
        show("wall", f"{cost.wall:.0f} s", f"largest process {cost.peak_mb:.0f} MB")
    rerun = students.grade(cache=students.cache, out=students.out)
    show("their rerun, CPU", f"{rerun.cpu:.1f} s", f"largest process {rerun.peak_mb:.0f} MB")
