"""Proves the shipped course. `grader verify --seeds 50 --mutants` is the long form."""

import pytest

from grader.authoring.public_side import unworded_violations
from grader.authoring.verify import verify
from grader.core.course import Course
from grader.engine.isolation.wasm.integers import require_32_bits
from grader.engine.packs.store import PackStore

COURSE = Course()


@pytest.mark.parametrize("name", COURSE.ids)
@pytest.mark.slow
def test_verifies_under_the_hidden_and_the_practice_seed(name):
    assert verify(COURSE.root, name, COURSE.hidden_seed, with_files=True) == []
    require_32_bits(PackStore(COURSE).get(name))


def test_every_question_of_the_lectures_has_one_exercise():
    checks = [f"확인 {section}-{number}" for section in range(1, 6) for number in (1, 2, 3)]
    labels = checks + [f"문제 {n}" for n in range(6, 19)] + [f"심화 {n}" for n in range(1, 7)]
    asked = [(lecture, label) for lecture in (212, 218) for label in labels] + [(12, "확인 문제")]
    exercises = COURSE.select()
    assert sorted((e.lecture, q) for e in exercises for q in e.questions) == sorted(asked)
    assert (len(asked), len(exercises), len(COURSE.select(["core"]))) == (69, 52, 18)
    assert all(e.optional == any("심화" in q for q in e.questions) for e in exercises)


def test_nothing_is_orphaned_or_unworded():
    assert COURSE.orphans == [] and list(unworded_violations(COURSE)) == []
