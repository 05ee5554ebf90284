"""What the lectures left behind: their generators' states and the cells that they printed."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace

from grader.figures.model import Column, Table

# Read on import: once a worker is confined, it can open no file of the course.
_RECORD: dict[str, Any] = msgspec.json.decode(Path(__file__).with_name("record.json").read_bytes())


def generator(name: str, row: int | None = None) -> np.random.Generator:
    """The lecture's generator just before it drew this data set, table or row of a table."""
    stream, state, has_half, half = _RECORD["states"][name if row is None else f"{name}/{row}"]
    bits = np.random.PCG64(0)
    bits.state = {
        "bit_generator": "PCG64",
        "state": {"state": int(state), "inc": int(_RECORD["increments"][stream])},
        "has_uint32": has_half,
        "uinteger": half,
    }
    return np.random.Generator(bits)


def recorded(figure_file: str) -> dict[str, np.ndarray]:
    """The arrays in the figure_data.npz beside this figure.py. Call it on import only."""
    with np.load(Path(figure_file).with_name("figure_data.npz")) as arrays:
        return dict(arrays)


def recorded_trees(text: np.ndarray) -> list[dict[str, Any]]:
    """Trees in the form of exercises/toolkit/trees.py, which are recorded as JSON."""
    trees: list[dict[str, Any]] = msgspec.json.decode(text.item())
    return trees


def printed(name: str, heading: str) -> list[str]:
    """A column of the lecture's table, or a list of the one value printed beside that table."""
    table = _RECORD["tables"][name]
    if heading in table.get("also", {}):
        return [table["also"][heading]]
    if heading not in table["columns"]:
        raise KeyError(f"{name} has {[*table['columns'], *table.get('also', {})]}, not {heading!r}")
    return [row[table["columns"].index(heading)] for row in table["rows"]]


def lecture_table(
    name: str, *columns: Column, rows: Sequence[int] | None = None, extra: Sequence[Column] = ()
) -> Table:
    """Sets each column beside the lecture's of that heading, after the lecture's row labels.

    `rows` picks some of the lecture's rows. `extra` columns are not the lecture's.
    """
    table = _RECORD["tables"][name]

    def picked(heading: str) -> list[str]:
        cells = printed(name, heading)
        return cells if rows is None else [cells[row] for row in rows]

    label = table["columns"][0]
    compared = [replace(column, lecture=picked(column.heading)) for column in columns]
    section = "" if table["lecture"] == 12 else f" 문제 {table['section']}"
    caption = f"{table['lecture']}강{section}의 검산"
    return Table(caption, [Column(label, picked(label)), *compared, *extra])
