"""What a student runs, in a released kit, and the instructor's other commands."""

import json
import os
import statistics
import sys
import time
import zipfile

import pexpect

from tests.benchmarks.measuring import measure, show, typical
from tests.runners import publish
from tests.support import GRADER, RIGHT, run, write_files

_IN_A_NOTEBOOK = """
import json, time, runpy
began = time.perf_counter()
from grader import check
times = []
for name in ("one_se_rule", "one_se_rule", "nested_cv"):
    repr(check(runpy.run_path(f"exercises/{name}.py")[name]))
    times.append(time.perf_counter() - began)
    began = time.perf_counter()
print(json.dumps(times))
"""


def _line(name, cost, bare=None):
    ratio = f"{cost.cpu / bare:.2f}x bare pytest, " if bare else ""
    show(f"{name}, CPU", f"{cost.cpu:.2f} s", f"{ratio}wall {cost.wall:.2f} s")


def _installed_kit(bench):
    """The kit with every answer right, and the environment in which its own wheels run."""
    kit, site = bench.folder / "kit", bench.folder / "site"
    cold = {"GRADER_CACHE": str(bench.folder / "kit-cache")}
    _line("release, cold", measure(*GRADER, "release", kit, env=cold))
    _line("release again", measure(*GRADER, "release", kit, env=cold))
    size = sum(path.stat().st_size for path in kit.rglob("*") if path.is_file())
    show("the kit", f"{size / 1e6:.1f} MB")
    for wheel in kit.rglob("*.whl"):
        zipfile.ZipFile(wheel).extractall(site)
    for name in bench.course.ids:
        source = (bench.course.secret / name / f"{name}.py").read_bytes()
        (kit / "exercises" / f"{name}.py").write_bytes(source)
    return kit, cold | {"PYTHONPATH": str(site)}


def _watch(kit, env):
    """The median time from a save to its verdict on the screen."""
    arguments = [*GRADER[1:], "watch", "one_se_rule"]
    terminal = pexpect.spawn(GRADER[0], arguments, cwd=kit, env=os.environ | env, encoding="utf-8")
    terminal.expect("통과")
    times = []
    for number in range(9):
        time.sleep(0.5)
        began = time.perf_counter()
        slip = f"raise ValueError('save {number}')\n    means ="
        write_files(kit, {"exercises/one_se_rule.py": RIGHT.replace("means =", slip)})
        terminal.expect(f"ValueError: save {number}")
        times.append(time.perf_counter() - began)
    terminal.close(force=True)
    write_files(kit, {"exercises/one_se_rule.py": RIGHT})
    return statistics.median(times)


def _for_each_exercise(bench, command, bare, **options):
    costs = {
        name: typical(*GRADER, *command.split(), name, times=1, **options)
        for name in bench.course.ids
    }
    ranked = sorted(costs, key=lambda name: costs[name].cpu)
    _line(f"{command}, the median exercise", costs[ranked[len(ranked) // 2]], bare)
    for name in ranked[-3:]:
        _line(f"{command} {name}", costs[name], bare)
    show("exercises at or under bare pytest", sum(cost.cpu <= bare for cost in costs.values()))


def student(bench):
    kit, env = _installed_kit(bench)
    trivial = "import numpy\ndef test():\n    assert numpy.ones(2).sum() == 2\n"
    home = write_files(bench.folder / "trivial", {"test_it.py": trivial})
    no_plugins = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    bare = typical(sys.executable, "-m", "pytest", "-q", cwd=home, env=no_plugins)
    _line("bare pytest, one trivial numpy test", bare)
    for command in ("list", "hint gini --step 1"):
        _line(command, typical(*GRADER, *command.split(), cwd=kit, env=env), bare.cpu)
    for command in ("check", "pack"):
        _line(command, typical(*GRADER, command, cwd=kit, env=env, times=3), bare.cpu)
    for command in ("check --only", "figure"):
        _for_each_exercise(bench, command, bare.cpu, cwd=kit, env=env)
    seconds = _watch(kit, env)
    show(
        "watch, from a save to its verdict, wall",
        f"{seconds:.3f} s",
        f"{seconds / bare.wall:.2f}x bare pytest",
    )
    done = run("-c", _IN_A_NOTEBOOK, program=[sys.executable], cwd=kit, env=env)
    assert done.stdout.count("10 / 10") == 3, done.stdout
    names = ("first, with imports", "again", "nested_cv")
    for name, seconds in zip(names, json.loads(done.stdout.splitlines()[-1]), strict=True):
        show(f"notebook check, {name}, wall", f"{seconds:.3f} s")


def instructor(bench):
    folder = bench.folder / "instructor"
    publish(write_files(folder / "work", {"a.py": RIGHT}), folder / "0.git")
    for number in range(1, bench.students):
        run("clone", "-q", "--bare", "0.git", f"{number}.git", program=["git"], cwd=folder)
    rows = "".join(f"{number},{number}.git\n" for number in range(bench.students))
    write_files(folder, {"r.csv": f"id,url\n{rows}"})
    for command in (
        "doctor",
        "new mae --course course",
        "verify --only one_se_rule",
        "gradescope autograder.zip",
        "collect r.csv --out collected",
        "grade collected --out out --only one_se_rule",
        "deliver out",
    ):
        _line(command, measure(*GRADER, *command.split(), cwd=folder))
