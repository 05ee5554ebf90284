"""Cells and plots, whatever a wrong answer puts into them."""

import math
import xml.etree.ElementTree as ET
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.core.templating import render
from grader.core.text import width
from grader.figures.axes import Scene
from grader.figures.model import Column, Curve, Figure, Guide, Plot, Table
from grader.figures.tables import ShownTables
from grader.figures.terminal import plot_lines, table_lines


def sheet(*columns):
    return ShownTables(Figure("", [Table("", list(columns))], ""))


@pytest.mark.parametrize(
    ("value", "lecture", "text", "differs"),
    [
        (1.9379424, "1.937942", "1.937942", False),
        (1.9379426, "1.937942", "1.937943", True),
        (0.976667, "0.977", "0.977", False),
        (-1e-12, "0.000000", "0.000000", False),
        (121.0, "121", "121", False),
        (121.25, "121", "121.250000", True),
        (math.nan, "0.5", "nan", True),
        (math.inf, "16", "inf", True),
        (True, "예", "예", False),
        (False, "예", "아니오", True),
        (1.0, "예", "1.000000", True),
        (None, "3", "없음", True),
        (7, None, "7", False),
        ("\x1b[2J", None, "\\x1b[2J", False),
    ],
)
def test_a_value_matches_if_it_rounds_to_the_printed_one(value, lecture, text, differs):
    [cell] = sheet(Column("", [value], [lecture])).cells
    assert (cell.text, cell.differs) == (text, differs)


def test_a_note_explains_its_own_cell_only():
    made = sheet(Column("", [1, 2, 3], ["1", "0", "0"], notes={0: "why", 1: "why"}))
    assert made.notes == ["why"]
    assert [cell.text for cell in made.unexplained] == ["3"]


def test_a_column_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="needs 2 values"):
        sheet(Column("", [1, 2]), Column("", [1]))


@given(st.lists(st.floats(), min_size=1, max_size=9))
def test_a_wide_table_goes_on_below_and_loses_nothing(values):
    columns = [Column(f"열{i}", [value], ["0.123456"], asked=[0]) for i, value in enumerate(values)]
    [(_, table)] = sheet(Column("이름", ["첫째 줄"]), *columns).tables
    lines = table_lines(table)
    assert max(map(width, lines)) <= 78
    assert sum(line.count("[") for line in lines if line.startswith("첫째 줄")) == len(values)


@given(
    st.lists(st.tuples(st.floats(), st.floats(), st.floats()), max_size=5),
    st.floats(),
    st.booleans(),
)
def test_any_numbers_can_be_plotted(rows, guide, log_x):
    curve = Curve("<b>", *([row[i] for row in rows] for i in range(3)))
    scene = Scene(Plot("x", "y", [curve], [Guide("a", x=guide), Guide("b", y=guide)], log_x))
    assert all(0 <= share <= 1 for point in scene.traces[0].points for share in point)
    assert max(map(width, plot_lines(scene))) <= 78
    page = ET.fromstring(f"<div>{render('pages/plot.svg.j2', scene=scene)}</div>")
    assert "<b>" in "".join(page.itertext())


def test_a_point_lies_at_its_ticks():
    curve = Curve("", [1, 10, 100], [0, 30, 20], joined=False)
    lines = plot_lines(Scene(Plot("", "", [curve], log_x=True)))
    [line] = [line for line in lines if line.startswith("30 +")]
    assert lines[-3][line.index("o") - 1 :].startswith("10 ")


def log_labels(xs, guides=()):
    """The x axis's labels, which must be the same and stand apart in the terminal and the SVG."""
    scene = Scene(Plot("", "", [Curve("", xs, [0] * len(xs))], list(guides), log_x=True))
    rule, line = plot_lines(scene)[-4:-2]
    page = ET.fromstring(f"<div>{render('pages/plot.svg.j2', scene=scene)}</div>")
    texts = [t for t in page.iter("text") if t.get("text-anchor") == "middle" and t.text]
    drawn = [(float(t.get("x")), t.text) for t in texts if t.text[0].isdigit()]
    assert line.split() == [label for _, label in drawn]
    assert rule.count("+") == 1 + len(drawn)
    # The widest fonts' digits take 9 px at this size.
    assert all(b - a > 9 * len(left + right) / 2 for (a, left), (b, right) in pairwise(drawn))
    return line.split()


@pytest.mark.parametrize(
    ("xs", "labels"),
    [
        ([2, 5, 10, 60], "2 5 10 20 60"),
        ([0.0001, 0.001, 0.01, 0.05, 0.2, 1, 5], "0.0001 0.001 0.01 0.05 0.2 1 5"),
        (range(1, 101), "1 2 5 10 20 50 100"),
        (range(21, 50), "30 40 50"),
        ([2**0.5, 10**1.5], "2 5 10 20 30"),
    ],
    ids=["folds", "lambdas", "dense", "within a decade", "not round"],
)
def test_a_log_axis_labels_its_few_points_and_round_values(xs, labels):
    assert log_labels(xs) == labels.split()


def test_a_guide_keeps_its_label_among_crowded_points():
    labels = log_labels([1, 100, 101, 102, 1000], [Guide("", x=103)])
    assert [label for label in labels if 100 <= float(label) < 110] == ["103"]


@given(st.lists(st.integers(1, 999), min_size=1, max_size=14), st.integers(-9, 9))
def test_a_log_axis_has_labels_that_never_overlap(digits, power):
    assert len(log_labels([float(f"{n}e{power}") for n in digits])) >= 2
