"""Proves what students see: the stub's signature, its worked example and the public checks."""

import ast
import doctest
import importlib
import inspect
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from jinja2 import meta

from grader.authoring import rubrics
from grader.core.course import Course, Exercise
from grader.core.templating import environment
from grader.engine.feedback import rule_sentences
from grader.engine.packs.parts import Function
from grader.engine.packs.secret_side import SecretSide
from grader.findings import Finding


def public_problems(course: Course, exercise: Exercise) -> Iterator[Finding]:
    name, secret = exercise.id, SecretSide(course, exercise.id)
    module = importlib.import_module(f"exercises.{name}.{name}")
    stub = getattr(module, name)
    if list(inspect.signature(stub).parameters) != list(
        inspect.signature(secret.reference).parameters
    ):
        yield Finding("signatures_differ")
    yield from _example_problems(module, stub, secret.reference)

    if exercise.why:
        rubrics.read_model_answer(course, name)

    checks = course.public / name / f"test_{name}.py"
    for label, function in {name: secret.reference, **secret.styles}.items():
        for check, error in _run_checks(checks, name, function).items():
            if error:
                yield Finding("public_refuses", {"name": label, "check": check, "lines": [error]})
    against_stub = _run_checks(checks, name, stub)
    if not against_stub or not all(against_stub.values()):
        yield Finding("public_too_weak")


def _example_problems(module: ModuleType, stub: Function, reference: Function) -> Iterator[Finding]:
    names = {**vars(module), stub.__name__: reference}
    statement = f"{inspect.getdoc(module) or ''}\n\n{inspect.getdoc(stub) or ''}"
    test = doctest.DocTestParser().get_doctest(statement, names, stub.__name__, None, 0)
    if not any(example.want for example in test.examples):
        yield Finding("no_example")
    report: list[str] = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE)
    if runner.run(test, out=report.append).failed:
        yield Finding("example_false", {"lines": "".join(report).splitlines()[2:]})


def _run_checks(path: Path, name: str, function: Function) -> dict[str, str]:
    """Each public check's error, or "" if it passes, with `function` as the student's."""
    answer = ModuleType(name)
    vars(answer)[name] = function
    checks: dict[str, Any] = {}
    sys.modules[name] = answer
    try:
        exec(compile(path.read_bytes(), path, "exec"), checks)
    finally:
        del sys.modules[name]
    errors = {}
    for check in [key for key in checks if key.startswith("test_")]:
        try:
            checks[check]()
            errors[check] = ""
        except Exception as error:
            errors[check] = repr(error)
    return errors


def unworded_violations(course: Course) -> Iterator[Finding]:
    """Every label that a rule can raise has a sentence, and it asks only for values given."""
    sentences = rule_sentences(course.public)
    for path in sorted((course.public / "rules").glob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(func=ast.Name(id="Violation"), args=[ast.Constant(str(label))]):
                    given = {keyword.arg for keyword in node.keywords}
                    sentence = sentences.get(label, "{{ unworded }}")
                    asked = meta.find_undeclared_variables(environment().parse(sentence))
                    if not asked <= given and "is defined" not in sentence:
                        yield Finding("unworded", {"name": label, "file": path.name})
