"""Names and lines, on answers whose faulty lines were marked before any was graded."""

import re
import statistics
import time
import tomllib
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from grader.core.results import ExerciseResult
from grader.engine.grading import Grader
from grader.engine.packs.store import PackStore
from tests.benchmarks.measuring import show
from tests.support import grade_files

MARKED = Path(__file__).with_name("marked_answers.toml")
_MARK = re.compile(r"\s*# FAULT (\d).*")


@dataclass
class Outcome:
    # The slip that each marked line belongs to.
    faults: dict[int, str]
    result: ExerciseResult
    seconds: float

    @property
    def slips(self):
        return len(set(self.faults.values()))

    @property
    def names(self):
        return [label for label in self.result.mistakes if not label.startswith("only_")]


def outcome(grader, exercise, source):
    marks = [_MARK.search(line) for line in source.splitlines()]
    faults = {number: mark[1] for number, mark in enumerate(marks, 1) if mark}
    grader.judge(exercise)
    began = time.perf_counter()
    result = grade_files(grader, _MARK.sub("", source), exercise)
    return Outcome(faults, result, time.perf_counter() - began)


def _share(name, outcomes, is_so):
    count = sum(bool(is_so(each)) for each in outcomes)
    show(name, f"{count / len(outcomes):.0%}", f"{count} of {len(outcomes)}")


def report(outcomes):
    right, one, two = ([each for each in outcomes if each.slips == n] for n in range(3))
    failed = [each for each in one + two if each.result.status != "passed"]
    pointed = [each for each in failed if each.result.lines]
    _share("right answers refused", right, lambda each: each.result.status != "passed")
    _share("wrong answers passed", one + two, lambda each: each.result.status == "passed")
    _share("one slip, named", one, lambda each: each.names)
    _share("two slips, a name", two, lambda each: each.names)
    _share("two slips, two names", two, lambda each: each.names[1:])
    _share("more names than slips", failed, lambda each: each.names[each.slips :])
    _share("given a line", failed, lambda each: each.result.lines)
    _share("first line is faulty", pointed, lambda each: each.result.lines[0].line in each.faults)
    for name, some in (("right", right), ("wrong", failed)):
        deciles = statistics.quantiles([each.seconds for each in some], n=10)
        show(f"a {name} answer, median wall", f"{deciles[4]:.2f} s", f"90%: {deciles[8]:.2f} s")


def lines(bench):
    answers = tomllib.loads(MARKED.read_text(encoding="utf-8"))
    with closing(Grader(PackStore(bench.course, bench.seed), warm=True)) as grader:
        report([outcome(grader, name, text) for name in answers for text in answers[name].values()])
