"""DataFrames and Series as plain data. pandas is imported only to make one."""

import datetime
import math
import sys
from typing import Any

from grader.core.calls.wire import TABLE


def is_table(value: object) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, pandas.DataFrame | pandas.Series)


def plain_table(table: Any) -> Any:
    """A Series that is numbered from 0 is just a list, and so equals an array."""
    index = _cells(table.index)
    if table.ndim == 1:
        values = _cells(table)
        is_numbered = index == list(range(len(values)))
        return values if is_numbered else {TABLE: "Series", "index": index, "values": values}
    rows = [_cells(row) for row in table.itertuples(index=False, name=None)]
    return {TABLE: "DataFrame", "columns": _cells(table.columns), "index": index, "values": rows}


def recipe(table: Any) -> list[Any]:
    """For an argument: the number of axes, then the index and each column in the same form."""
    if table.index.nlevels > 1 or (table.ndim == 2 and table.columns.nlevels > 1):
        raise TypeError("MultiIndex")
    columns = [table] if table.ndim == 1 else [column for _, column in table.items()]
    parts = [[_cell(p.name), str(p.dtype), _cells(p)] for p in (table.index, *columns)]
    return [table.ndim, *parts]


def from_recipe(axes: int, index: list[Any], *columns: list[Any]) -> Any:
    import pandas as pd

    name, dtype, labels = index
    rows = pd.Index(labels, dtype=dtype, name=name)
    made = [pd.Series(values, rows, dtype, name) for name, dtype, values in columns]
    if axes == 1:
        return made[0]
    table = pd.DataFrame({n: column.array for n, column in enumerate(made)}, index=rows)
    return table.set_axis([column.name for column in made], axis=1)


def _cells(values: Any) -> list[Any]:
    return [math.nan if value is None else _cell(value) for value in values]


def _cell(value: Any) -> Any:
    pandas = sys.modules["pandas"]
    if value is pandas.NA or value is pandas.NaT:
        return math.nan
    if isinstance(value, datetime.date | datetime.timedelta | pandas.Period | pandas.Interval):
        return str(value)
    if isinstance(value, tuple):
        return _cells(value)
    return value.item() if isinstance(value, sys.modules["numpy"].generic) else value
