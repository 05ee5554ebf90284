"""Four exercises beside other graders, each of which runs 3 fixed cases per function."""

import json
import shutil
import sys

import numpy as np

from grader.core.calls.arguments import decode_arguments
from grader.core.calls.source import call_source
from grader.core.calls.values import encode_value
from grader.core.calls.wire import read_value
from grader.engine.packs.secret_side import SecretSide
from grader.engine.packs.store import PackStore
from tests.benchmarks.batches import Class
from tests.benchmarks.measuring import measure, show

ONLY = "kfold_indices,one_se_rule,oob_accuracy,nested_cv"
_PEER_STUDENTS = 10


def _fixed_cases(bench, name):
    reference = SecretSide(bench.course, name).reference
    for call in PackStore(bench.course, bench.seed).get(name).calls[:3]:
        source = f"{name}({', '.join(call_source(name, call.arguments).arguments)})"
        due = read_value(encode_value(reference(*decode_arguments(call.arguments))))
        if name == "kfold_indices":
            yield f"assert sorted(i for fold in {source} for i in fold) == {sorted(sum(due, []))}"  # noqa: RUF017
        else:
            flat = np.hstack(due).tolist() if isinstance(due, list) else due
            got = f"np.hstack({source})" if isinstance(due, list) else source
            yield f"assert np.allclose({got}, {flat}, equal_nan=True)".replace(" nan", " np.nan")


def _notebook(cells):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    code = {"cell_type": "code", "outputs": [], "execution_count": None}
    cells = [code | {"source": source, "metadata": metadata} for source, metadata in cells]
    return json.dumps(
        {"nbformat": 4, "nbformat_minor": 4, "metadata": {"kernelspec": kernel}, "cells": cells}
    )


class Peers:
    def __init__(self, bench, students):
        toolkit = (bench.course.public / "toolkit/models.py").read_text(encoding="utf-8")
        self.cases = {name: list(_fixed_cases(bench, name)) for name in students.ids}
        self.answers = [
            "\n".join([toolkit, *(file.read_text(encoding="utf-8") for file in home.iterdir())])
            for home in students.sample(_PEER_STUDENTS)
        ]
        self.folder = bench.folder / "peers"
        self.folder.mkdir()

    def _write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def _each(self, *command, **options):
        seconds = 0.0
        for source in self.answers:
            self._write("answers.py", source)
            seconds += measure(*command, cwd=self.folder, **options).cpu
        return seconds / len(self.answers)

    def pytest(self):
        cases = [case for cases in self.cases.values() for case in cases]
        tests = "".join(f"def test_{n}():\n    {case}\n" for n, case in enumerate(cases))
        self._write("test_answers.py", f"from answers import *\n{tests}")
        bare = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONDONTWRITEBYTECODE": "1"}
        return self._each(
            sys.executable, "-m", "pytest", "-q", "test_answers.py", env=bare, codes=(0, 1)
        )

    def otter(self):
        for name, cases in self.cases.items():
            suite = {"type": "doctest", "cases": [{"code": f">>> {case}"} for case in cases]}
            test = {"name": name, "suites": [suite]}
            self._write(f"tests/{name}.py", f"OK_FORMAT = True\ntest = {test}")
        return self._each("otter", "check", "answers.py")

    def nbgrader(self):
        def cell(source, name, is_test):
            roles = {"grade": is_test, "locked": is_test, "solution": not is_test, "task": False}
            points = {"points": 1} if is_test else {}
            return source, {"nbgrader": {"grade_id": name, "schema_version": 3, **roles, **points}}

        tests = [cell("\n".join(cases), name, True) for name, cases in self.cases.items()]
        blank = cell("### BEGIN SOLUTION\npass\n### END SOLUTION", "answers", False)
        self._write("source/hw/hw.ipynb", _notebook([blank, *tests]))
        measure("nbgrader", "generate_assignment", "hw", cwd=self.folder)
        for number, source in enumerate(self.answers):
            page = _notebook([cell(source, "answers", False), *tests])
            self._write(f"submitted/s{number}/hw/hw.ipynb", page)
        return measure("nbgrader", "autograde", "hw", cwd=self.folder).cpu / len(self.answers)


def peers(bench):
    students = Class(bench, ONLY, bench.students)
    ours = students.grade().cpu / students.count
    show("grader grade, CPU per student", f"{ours:.3f} s")
    unlike = Class(bench, ONLY, bench.students, all_differ=True).grade().cpu / students.count
    show("with no two programs alike", f"{unlike:.3f} s")
    show("the students' own code", f"{students.own_code(10 * bench.sample):.3f} s")
    others = Peers(bench, students)
    for name in ("pytest", "otter", "nbgrader"):
        if name == "pytest" or shutil.which(name):
            theirs = getattr(others, name)()
            show(
                f"{name}, 3 fixed cases each",
                f"{theirs:.3f} s",
                f"we cost {ours / theirs:.2f}x and {unlike / theirs:.2f}x that",
            )
        else:
            show(name, "skipped", 'pip install ".[peers]"')
