"""Known mistakes are run on demand, and a kit's recording of them tells just the same."""

from functools import partial
from itertools import combinations

import msgspec
import pytest

from grader.core.calls.calling import Caller
from grader.core.misconceptions import RecordedMistakes
from grader.engine.packs.secret_side import SecretSide
from grader.engine.packs.store import PackStore
from grader.verdicts.judge import Judge


@pytest.fixture
def exercise(course):
    packs = PackStore(course)
    pack = packs.get("one_se_rule")
    return SecretSide(course, "one_se_rule"), pack, partial(packs.mistakes, pack)


def names(judge, function):
    examination = judge.examine(Caller(function))
    named = (examination.findings and judge.more_names(examination)) or examination.named
    return sorted(known.label for known in named)


def test_a_right_answer_runs_no_mistake(exercise):
    secret, pack, _ = exercise
    judge = Judge(pack, partial(pytest.fail, "the mistakes were asked for"))
    assert judge.verdict(judge.examine(Caller(secret.reference))).status == "passed"


def test_only_mistakes_that_agree_on_the_pins_meet_every_call(exercise):
    secret, pack, mistakes = exercise
    running = mistakes()
    assert names(Judge(pack, lambda: running), secret.mistakes["sample_std"]) == ["sample_std"]
    in_full = [mistake.label for mistake in running.ordinary if "on_all" in vars(mistake)]
    assert "sample_std" in in_full and len(in_full) < len(running.ordinary) / 4


def test_a_recording_names_what_running_names(exercise):
    secret, pack, mistakes = exercise
    stored = msgspec.msgpack.encode(mistakes().recorded())
    in_kit = Judge(pack, partial(msgspec.msgpack.decode, stored, type=RecordedMistakes))
    running = Judge(pack, mistakes)
    pairs = [secret.parts.both(*two) for two in combinations(list(secret.mistakes)[::3], 2)]
    answers = [*secret.mistakes.values(), *pairs]
    told = [names(running, answer) for answer in answers]
    assert told == [names(in_kit, answer) for answer in answers]
    assert sum(len(labels) == 2 for labels in told) > 5
