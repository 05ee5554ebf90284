"""Tables on their way in and out, comparisons up to something, and rewriting for `forbidden`."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from grader.core.calls.arguments import decode_arguments, encode_arguments
from grader.core.calls.calling import Caller
from grader.core.calls.source import call_source
from grader.core.calls.values import encode_value
from grader.core.calls.wire import TABLE, Call, Outcome, read_value
from grader.core.pack import Case
from grader.engine.isolation.loading import compiled
from grader.engine.isolation.restrictions import CHECK, ForbiddenUse, Restrictions
from grader.verdicts.cases import explain, judge_case
from grader.verdicts.display import show

CELLS = {
    "int64": st.integers(-9, 9),
    "float64": st.sampled_from([0.5, -2.0, np.nan]),
    "bool": st.booleans(),
    "str": st.sampled_from(["가", "b'", None]),
    "Int64": st.sampled_from([1, None]),
    "category": st.sampled_from(["x", "y"]),
    "datetime64[us]": st.sampled_from(["2027-03-09", None]),
}


@st.composite
def tables(draw):
    rows = draw(st.integers(0, 3))
    index = draw(st.sampled_from([None, pd.Index([*"cab"][:rows], dtype="str", name="key")]))
    dtypes = draw(st.lists(st.sampled_from(list(CELLS)), min_size=1, max_size=3))
    cells = [[draw(CELLS[dtype]) for _ in range(rows)] for dtype in dtypes]
    table = pd.DataFrame({f"c{n}": pd.Series(cells[n], dtype=d) for n, d in enumerate(dtypes)})
    table = table if index is None else table.set_axis(index)
    return table["c0"] if draw(st.booleans()) else table


def finding(got, due, up_to=None):
    case, outcome = Case(0, encode_value(due), up_to=up_to), Outcome(encode_value(got))
    found = judge_case(case, Call(b""), outcome)
    return found and explain(case, outcome, found).label


@given(tables())
def test_a_table_arrives_as_it_was_and_so_does_its_pasted_call(table):
    encoded = encode_arguments((table,))
    [source] = call_source("f", encoded).arguments
    for arrived in (*decode_arguments(encoded), eval(source, {"pd": pd})):
        assert finding(arrived, table) is None
        assert list(map(str, np.ravel(arrived.dtypes))) == list(map(str, np.ravel(table.dtypes)))


@given(tables(), tables())
def test_tables_that_differ_have_a_reason(got, due):
    if show(read_value(encode_value(got))) != show(read_value(encode_value(due))):
        assert finding(got, due) or not len(due) or due.ndim == 1 or (got == due).all(axis=None)


@given(
    st.dictionaries(
        st.sampled_from(["index", "columns", "values"]),
        st.lists(st.integers(0, 2) | st.lists(st.none())),
    )
)
def test_a_forged_table_breaks_nothing(parts):
    forged = {TABLE: "DataFrame", **parts}
    for up_to in (None, "order", "labels", "sign", "row_signs", "column_signs"):
        assert finding(forged, pd.DataFrame({"a": [1]}), up_to) and show(forged)


def test_a_series_is_an_array_unless_its_labels_are_due():
    labelled = pd.Series([1, 2], index=["a", "b"])
    assert finding(labelled, np.array([1, 2])) is None
    assert finding([1, 2], pd.Series([1, 2])) is None
    assert finding([1, 2], labelled) == "type"


def test_a_changed_table_is_noticed():
    call = Call(encode_arguments((pd.DataFrame({"a": [1.0, np.nan]}),)))
    assert Caller(lambda table: table.dropna(inplace=True))([call])[0].changed_argument == 0
    assert Caller(lambda table: table.dropna())([call])[0].changed_argument is None


@given(arrays.arrays(float, (4, 2), elements=st.integers(1, 5)), st.permutations(range(4)))
def test_only_what_is_named_is_overlooked(due, order):
    labels, signs = due[:, 0].astype(int), np.array([[1], [-1], [1], [-1]])
    alike = {
        "order": (due[order] + 1e-10, due),
        "labels": (7 - labels, labels),
        "sign": (-due, due),
        "row_signs": (due * signs, due),
        "column_signs": (due * [1, -1], due),
    }
    for up_to, (got, right) in alike.items():
        assert finding(got, right, up_to) is None
        assert finding(got[:3], right, up_to) == "shape"
        if up_to != "labels":
            assert finding(got + 0.25, right, up_to) == f"up_to_{up_to}"
    assert finding(due * signs, due, "sign") and finding(due * signs, due, "column_signs")


def test_labels_may_be_neither_merged_nor_split_and_items_count():
    assert finding([0, 0, 0], [0, 0, 1], "labels") and finding([0, 1, 2], [0, 0, 1], "labels")
    assert finding([1, 1, 2], [1, 2, 2], "order")


def run_restricted(source, *forbidden):
    restrictions = Restrictions(forbidden)
    exec(compiled(0, source, restrictions), names := {"np": np, CHECK: restrictions.check})
    return names


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("sorted", "import builtins; list(map(builtins.sorted, [[1]]))"),
        ("list.sort", "[2, 1].sort()"),
        ("np.ndarray.sort", "np.ones(2).sort()"),
        ("np.exp", "f = np.exp"),
        ("np.linalg", "from numpy.linalg import inv; inv([[1]])"),
        ("collections.Counter", "from collections import *; Counter()"),
        ("loops", "while False: pass"),
    ],
)
def test_each_kind_of_name_can_be_forbidden(name, source):
    run_restricted(source, "divmod")
    with pytest.raises(ForbiddenUse, match=name):
        run_restricted(source, name)


def test_rewriting_keeps_unusual_syntax_and_libraries_may_use_anything():
    source = """
class A(dict):
    size: Unknown = 2
    def __init__(self, *rows, **named):
        super().__init__(**named)
        self.__own = f"{len(rows):>{self.size}}"
        match rows:
            case [np.pi, int(), *_] if (n := 1):
                self.found = self.__own, n, np.polyfit([0, 1], [0, 1], 1).round().tolist()
"""
    made = run_restricted(source, "np.linalg.lstsq")["A"](np.pi, 3)
    assert made.found == (" 2", 1, [1, 0])
