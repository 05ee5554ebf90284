"""Tables and plots for a terminal. Plots are ASCII, and nothing depends on colour."""

from collections.abc import Iterator
from itertools import cycle, pairwise

from grader.core.templating import say
from grader.core.text import WIDTH, pad, width, wrap
from grader.figures.axes import COLUMNS, Point, Scene, column, label_columns
from grader.figures.tables import ShownColumn, ShownValue

_GAP = "   "
_ROOM = WIDTH - 3
_LINES = 15
_MARKERS = "ox+#@%"


def table_lines(table: list[ShownColumn]) -> list[str]:
    """Columns that do not fit go on in another block, under the same row names."""
    has_subheadings = any(series.is_compared for series in table)
    names = _strip(table[0], has_subheadings, flush_left=True)
    others = [_strip(series, has_subheadings, flush_left=False) for series in table[1:]]
    blocks = [names]
    for strip in others:
        if blocks[-1] is not names and width(blocks[-1][0] + _GAP + strip[0]) > _ROOM:
            blocks.append(names)
        blocks[-1] = [left + _GAP + right for left, right in zip(blocks[-1], strip)]
    # A block with nothing to compare has no subheadings.
    texts = ["\n".join(line.rstrip() for line in block if line.strip()) for block in blocks]
    return "\n\n".join(texts).split("\n")


def _strip(series: ShownColumn, has_subheadings: bool, flush_left: bool) -> list[str]:
    """One column as lines of equal width."""
    # A value without brackets gets spaces in their place, so that the digits line up.
    gap = " " if any(cell.asked for cell in series.cells) else ""
    texts = [f"[{c.text}]" if c.asked else f"{gap}{c.text}{gap}" for c in series.cells]
    marks = [_mark(cell) for cell in series.cells]
    parts = [_aligned(["", *texts], not flush_left)]
    if series.is_compared:
        parts = [
            _aligned([gap + say("figure.mine") + gap, *texts], True),
            _aligned([say("figure.lecture"), *(cell.lecture for cell in series.cells)], True),
        ]
    if any(marks):
        parts.append(_aligned(["", *marks], False))
    subheading, *body = (" ".join(line) for line in zip(*parts))
    size = max(width(series.heading), width(subheading))
    head = [series.heading, subheading] if has_subheadings else [series.heading]
    return _aligned([*head, "-" * size, *body], not flush_left)


def _aligned(texts: list[str], right: bool) -> list[str]:
    size = max(map(width, texts))
    return [pad(text, size, right) for text in texts]


def _mark(cell: ShownValue) -> str:
    mark = ("*" if cell.differs else "✓") if cell.lecture else ""
    return mark + (say("figure.note", number=cell.note) if cell.note else "")


def plot_lines(scene: Scene) -> list[str]:
    grid = [[" "] * COLUMNS for _ in range(_LINES)]

    def put(points: list[Point], sign: str) -> None:
        for x, y in points:
            grid[_line(y)][column(x)] = sign

    steps = [step / COLUMNS for step in range(COLUMNS + 1)]
    marked = list(zip(cycle(_MARKERS), scene.traces))
    for _, y in scene.level:
        put([(x, y) for x in steps], "-")
    for _, x in scene.upright:
        put([(x, y) for y in steps], "!")
    for trace in scene.traces:
        if trace.joined:
            put(list(_along(trace.points)), ".")
    for trace in scene.traces:
        for edges in zip(trace.lower, trace.upper):
            put(list(_along(list(edges))), "|")
    # Sparse points go on top of dense curves.
    for marker, trace in sorted(marked, key=lambda pair: len(pair[1].points))[::-1]:
        put(trace.points, marker)

    ticks = {_line(share): label for share, label in scene.y.ticks()}
    margin = max(map(len, ticks.values()), default=0)
    lines = [
        f"{ticks.get(i, ''):>{margin}} {'+' if i in ticks else '|'}{''.join(row)}".rstrip()
        for i, row in enumerate(grid)
    ]
    rule, labels = ["-"] * COLUMNS, ""
    for share, label in scene.x.ticks():
        rule[column(share)] = "+"
        labels = f"{labels} ".ljust(margin + 2 + label_columns(share, label).start) + label
    keys = [f"{sign} {trace.label}" for sign, trace in marked]
    keys += [f"--- {label}" for label, _ in scene.level]
    keys += [f"! {label}" for label, _ in scene.upright]
    return [
        scene.y_label,
        *lines,
        f"{'':{margin}} +{''.join(rule)}",
        labels,
        pad(scene.x_label, margin + 2 + COLUMNS, right=True),
        *wrap(_GAP.join(keys), 0, _ROOM, _GAP).split("\n"),
    ]


def _line(share: float) -> int:
    return round((1 - share) * (_LINES - 1))


def _along(points: list[Point]) -> Iterator[Point]:
    """Points close enough together to leave no gap in the grid."""
    for (x0, y0), (x1, y1) in pairwise(points):
        count = max(abs(column(x1) - column(x0)), abs(_line(y1) - _line(y0)), 1)
        for step in range(count + 1):
            yield x0 + (x1 - x0) * step / count, y0 + (y1 - y0) * step / count
