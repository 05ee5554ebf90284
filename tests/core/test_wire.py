"""The decoder meets whatever a hostile worker sends."""

import contextlib
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from msgspec import msgpack

from grader.core.calls import wire
from grader.core.calls.arguments import decode_arguments, encode_arguments
from grader.core.calls.source import call_source
from grader.core.calls.values import encode_value
from grader.engine.feedback import finding_sentence
from grader.verdicts.compare import close, difference
from grader.verdicts.display import show

leaves = (
    st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.floats() | st.text(max_size=3)
)
plain = st.recursive(
    leaves,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=12,
)
any_array = arrays.arrays(
    st.sampled_from([np.float64, np.int64, np.bool_]),
    arrays.array_shapes(min_side=0, max_side=3),
)
DONE = wire.Done([wire.Outcome(b"\x01"), wire.Outcome(raised=wire.Raised("E", "m", ()))])


@st.composite
def damaged(draw, original):
    data = bytearray(original)
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 2))] = draw(st.binary(max_size=5))
    return bytes(data)


@settings(max_examples=500)
@given(st.binary() | damaged(msgpack.encode(DONE)) | plain.map(msgpack.encode))
def test_any_bytes_are_a_reply_or_a_wire_error(body):
    with contextlib.suppress(wire.WireError):
        reply = wire.take_reply(bytearray(len(body).to_bytes(4) + body))
        assert isinstance(reply, wire.Reply)
    with contextlib.suppress(wire.WireError):
        assert len(show(wire.read_value(body))) < 700


@pytest.mark.parametrize(
    "bomb",
    [b"\xdd\x7f\xff\xff\xff", b"\xdf\x7f\xff\xff\xff", b"\xc6\xff\xff\xff\xff", b"\x91" * 60_000],
    ids=["array", "map", "bytes", "depth"],
)
def test_a_declared_size_allocates_nothing(bomb):
    tracemalloc.start()
    with pytest.raises(wire.WireError):
        wire.read_value(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 500_000


@given(plain)
def test_a_value_equals_itself_after_the_trip(value):
    assert close(wire.read_value(encode_value(value)), value)


@given(plain, plain)
def test_unequal_values_always_have_a_reason(got, due):
    if not close(got, due):
        assert difference(got, due, 1e-7, 1e-7).label in (
            "type",
            "none_returned",
            "none_due",
            "shape",
            "length",
            "keys",
            "value",
        )


@given(any_array, st.floats(), st.lists(st.integers(-9, 9)).map(tuple))
def test_a_pasted_call_has_the_very_arguments_that_the_answer_got(array, number, numbers):
    encoded = encode_arguments((array, number, {"a": [numbers]}))
    pasted = [eval(text, {"np": np}) for text in call_source("f", encoded).arguments]
    for arguments in (pasted, decode_arguments(encoded)):
        np.testing.assert_array_equal(arguments[0], array, strict=True)
        np.testing.assert_equal(arguments[1:], [number, {"a": [numbers]}])
        assert arguments[0].flags.writeable


@pytest.fixture(scope="module")
def judges(grader, course):
    return [grader.judge(exercise_id) for exercise_id in course.ids]


@settings(max_examples=30)
@given(plain | st.lists(st.lists(st.integers(-1, 4) | leaves, max_size=3), max_size=4))
@pytest.mark.slow
def test_no_returned_value_can_break_a_rule_or_its_sentence(judges, course, value):
    def run(calls):
        return [
            wire.Outcome(msgpack.encode(value if call.repeats == 1 else [(value, call.repeats)]))
            for call in calls
        ]

    course.mount()
    for judge in judges:
        verdict = judge.verdict(judge.examine(run))
        assert verdict.share == 0
        finding_sentence(course, course.exercise(judge.pack.exercise), verdict.finding)
