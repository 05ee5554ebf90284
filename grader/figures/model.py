"""What an exercise's figure.py returns. It is built in the worker and checked again on arrival."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from msgspec import Struct

Value = int | float | bool | str | None

# Authors may pass arrays, ranges and tuples; what arrives from the worker is held to lists.
if TYPE_CHECKING:
    Values = Any
    Numbers = Any
else:
    Values, Numbers = list[Value], list[float]

# The student's function. It returns plain data, as in grading: arrays and tuples become lists.
Answer = Callable[..., Any]


class Progress(Protocol):
    def __call__[T](self, steps: Iterable[T], total: int | None = None) -> Iterator[T]:
        """Wraps the one loop that takes the time. `total` is for steps that have no length."""


class Column(Struct):
    heading: str
    values: Values
    # As printed, so that their decimals say how closely to compare. None where there is none.
    lecture: Sequence[str | None] = ()
    # The rows that the question asks for.
    asked: Sequence[int] = ()
    # By row, one line on why the lecture's value differs or misleads.
    notes: dict[int, str] = {}
    decimals: int = 6

    def __post_init__(self) -> None:
        self.values = list(self.values)


class Table(Struct):
    """The first column names the rows."""

    caption: str
    columns: list[Column]

    def __post_init__(self) -> None:
        rows = range(len(self.columns[0].values) if self.columns else 0)
        if not rows:
            raise ValueError(f"{self.caption}: a table needs a row")
        for column in self.columns:
            if {len(column.values), len(column.lecture) or len(rows)} != {len(rows)}:
                raise ValueError(f"{column.heading}: needs {len(rows)} values")
            if not {*column.asked, *column.notes} <= set(rows) or not 0 <= column.decimals <= 12:
                raise ValueError(f"{column.heading}: no such row, or too many decimals")


class Curve(Struct):
    label: str
    x: Numbers
    y: Numbers
    # A band from y - band to y + band.
    band: Numbers = ()
    # False for points that stand alone.
    joined: bool = True

    def __post_init__(self) -> None:
        if {len(self.x), len(self.band) or len(self.y)} != {len(self.y)}:
            raise ValueError(f"{self.label}: x, y and band differ in length")


class Guide(Struct):
    """A straight line across the plot, at this x or this y."""

    label: str
    x: float | None = None
    y: float | None = None

    def __post_init__(self) -> None:
        if (self.x is None) == (self.y is None):
            raise ValueError(f"{self.label}: give x or y")


class Plot(Struct):
    x_label: str
    y_label: str
    curves: list[Curve]
    guides: list[Guide] = []
    log_x: bool = False


class Figure(Struct):
    # What was run, and the question's answer in the values just computed.
    about: str
    tables: list[Table]
    answer: str
    plots: list[Plot] = []
    # One line each, on the figure as a whole.
    notes: list[str] = []
