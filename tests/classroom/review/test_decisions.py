"""Which decisions hold, however they are made, undone and merged."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.classroom.decisions.model import Decision, Mark
from grader.classroom.decisions.record import Decisions
from grader.classroom.decisions.store import DecisionStore, decode_decisions, encode_decisions
from grader.findings import UserError

SUBJECT = "mark", "gini", "a"


def decision(number, comment=None, replaces=(), undoes=""):
    # Clocks differ between computers, so a later decision may bear an earlier time.
    at = datetime(2027, 3, 10, tzinfo=UTC) + timedelta(minutes=number * 7 % 5)
    changes = () if comment is None else (Mark("gini", "a", (), comment),)
    return Decision(str(number), at, "조교", "", changes, tuple(replaces), undoes)


def comments(decisions):
    return sorted(mark.comment for _, mark in Decisions(decisions).current(SUBJECT))


@st.composite
def one_desk(draw, first=0):
    """Each decision knows all before it. Also gives the comment that should hold."""
    made, standing = [], []
    for number in range(first, first + draw(st.integers(0, 8))):
        if standing and draw(st.booleans()):
            undone = standing.pop(draw(st.integers(0, len(standing) - 1)))
            made.append(decision(number, undoes=undone.id))
        else:
            made.append(decision(number, f"c{number}", [d.id for d in made if d.changes]))
            standing.append(made[-1])
    return made, [last.changes[0].comment for last in standing[-1:]]


@given(one_desk(), st.randoms())
def test_the_last_that_is_not_undone_holds_in_any_order(desk, random):
    made, due = desk
    assert comments(random.sample(made * 2, 2 * len(made))) == due


@given(one_desk(), one_desk(first=100))
def test_two_desks_conflict_until_one_who_saw_both_decides(one, other):
    both = one[0] + other[0]
    assert comments(both) == sorted(one[1] + other[1])
    assert comments([*both, decision(999, "chosen", [d.id for d in both])]) == ["chosen"]


def test_agreeing_is_no_conflict():
    assert comments([decision(1, "same"), decision(2, "same")]) == ["same"]


@given(st.text())
def test_any_words_are_stored_as_they_are(words):
    made = [decision(1, words)]
    assert decode_decisions(encode_decisions(made), "") == made


def test_copying_files_merges_two_folders(tmp_path):
    for number, name in enumerate("ab"):
        (tmp_path / name).mkdir()
        DecisionStore(tmp_path / name).save([decision(number, name)])
    store = DecisionStore(tmp_path / "a")
    assert len(store.load().by_id) == 1
    for path in (tmp_path / "b/decisions").iterdir():
        path.rename(tmp_path / "a/decisions" / path.name)
    assert comments(store.load().by_id.values()) == ["a", "b"]


@pytest.mark.parametrize("data", [b"", b"{}", b"[1]", b"\xff", b"[" * 100_000])
def test_another_file_is_refused_by_name(data):
    with pytest.raises(UserError) as refusal:
        decode_decisions(data, "x.json")
    assert refusal.value.finding.values == {"path": "x.json"}
