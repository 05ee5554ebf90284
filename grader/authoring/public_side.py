"""Proves what students see: the stub's signature, its worked example and the public checks."""

import ast
import doctest
import importlib
import inspect
import sys
from collections.abc import Iterator
from contextlib import chdir
from types import ModuleType
from typing import Any

from jinja2 import meta

from grader.authoring import rubrics
from grader.authoring.public_checks import examples, public_checks
from grader.core.course import Course, Exercise
from grader.core.templating import catalogue, environment
from grader.engine.feedback import rule_sentences
from grader.engine.packs.parts import Function
from grader.engine.packs.secret_side import SecretSide
from grader.findings import Finding

_THE_JUDGES_OWN = ("raised", "input_changed")


def public_problems(course: Course, exercise: Exercise) -> Iterator[Finding]:
    name, secret = exercise.id, SecretSide(course, exercise.id)
    module = importlib.import_module(f"exercises.{name}.{name}")
    stub = getattr(module, name)
    if _interface(stub, stub) != _interface(inspect.unwrap(secret.reference), stub):
        yield Finding("signatures_differ")
    wrong_examples = list(_example_problems(module, secret))
    yield from wrong_examples
    if exercise.why:
        rubrics.read_model_answer(course, name)
    if wrong_examples:
        return

    checks = public_checks(secret)
    for label, function in {name: secret.reference, **secret.styles}.items():
        for check, error in _run_checks(checks, secret, inspect.unwrap(function)).items():
            if error:
                yield Finding("public_refuses", {"name": label, "check": check, "lines": [error]})
    against_stub = _run_checks(checks, secret, stub)
    if not against_stub or not all(against_stub.values()):
        yield Finding("public_too_weak")


def _interface(answer: Function, stub: Function) -> dict[str, list[str] | None]:
    """The parameters of a function, or of each method that the stub's class has."""
    names = [name for name, value in vars(stub).items() if inspect.isfunction(value)]
    parts = {name: getattr(answer, name, None) for name in names} | {"": answer}
    return {name: part and list(inspect.signature(part).parameters) for name, part in parts.items()}


def _example_problems(module: ModuleType, secret: SecretSide) -> Iterator[Finding]:
    names = {**vars(module), secret.id: inspect.unwrap(secret.reference)}
    test = doctest.DocTest(examples(secret.public), names, secret.id, None, 0, None)
    if not any(example.want for example in test.examples):
        yield Finding("no_example")
    report: list[str] = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE)
    with chdir(secret.public):
        if runner.run(test, out=report.append).failed:
            yield Finding("example_false", {"lines": "".join(report).splitlines()[2:]})


def _run_checks(source: bytes, secret: SecretSide, function: Function) -> dict[str, str]:
    """Each public check's error, or "" if it passes, with `function` as the student's."""
    name = secret.id
    answer = ModuleType(name)
    vars(answer).update({name: function, "__file__": str(secret.public / f"{name}.py")})
    checks: dict[str, Any] = {}
    sys.modules[name] = answer
    try:
        exec(compile(source, secret.public / f"test_{name}.py", "exec"), checks)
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
    for path in sorted((course.public / "rules").glob("*.py")):
        beside = path.with_suffix(".toml")
        sentences = rule_sentences(course.public) | (catalogue(beside) if beside.is_file() else {})
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(func=ast.Name(id="Violation"), args=[ast.Constant(str(label))]):
                    given = {keyword.arg for keyword in node.keywords}
                    sentence = sentences.get(label, "{{ unworded }}")
                    asked = meta.find_undeclared_variables(environment().parse(sentence))
                    if label in _THE_JUDGES_OWN:
                        yield Finding("label_taken", {"name": label, "file": path.name})
                    elif not asked <= given and "is defined" not in sentence:
                        yield Finding("unworded", {"name": label, "file": path.name})
