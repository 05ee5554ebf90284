"""Proves the shipped course. `grader verify --seeds 50 --mutants` is the long form."""

import pytest

from grader.answers.finder import AnswerFinder
from grader.authoring.public_side import unworded_violations
from grader.authoring.secret_side import SecretSide
from grader.authoring.verify import sample_answer, verify
from grader.course import Course
from grader.packs.store import PackStore
from grader.scores.grading import Grader

COURSE = Course()


@pytest.fixture(scope="module")
def practice():
    grader = Grader(PackStore(COURSE, COURSE.settings.practice_seed), warm=True)
    yield grader
    grader.close()


@pytest.mark.parametrize("name", COURSE.ids)
def test_verifies_and_practice_agrees_with_the_hidden_verdict(grader, practice, name):
    assert verify(COURSE.root, name, COURSE.hidden_seed, with_files=True) == []

    secret, exercise = SecretSide(COURSE, name), COURSE.exercise(name)
    samples = [(name, name), *(("styles", style) for style in secret.styles)]
    for file, function in samples + [("mistakes", mistake) for mistake in secret.mistakes]:
        finder = AnswerFinder(sample_answer(COURSE, name, file, function), COURSE)
        hidden, public = (side.result(finder, exercise) for side in (grader, practice))
        assert (public.status, public.mistakes) == (hidden.status, hidden.mistakes), function
        assert public.score == hidden.score, function
        assert public.verdict.counterexample == hidden.verdict.counterexample, function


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
