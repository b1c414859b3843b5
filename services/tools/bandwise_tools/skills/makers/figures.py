"""Reads the rows of a table as series of figures."""

import re
from collections import Counter
from dataclasses import dataclass

from bandwise_common.toolbox import ToolboxError

from bandwise_tools.wording import one_line, plain

MOST_POINTS, MOST_SERIES = 30, 8
_FIGURE = re.compile(r"([$£€¥]?) ?([-−]?(?:\d{1,3}(?:[, ]\d{3})+|\d+)(?:\.\d+)?|[-−]?\d+,\d\d?) ?([%$£€¥]?)")
_MISSING = ("", "-", "–", "—", "n/a", "na", "..")
_TOTAL = re.compile(r"(?:grand )?totals?|sum|合计|总计", re.IGNORECASE)
MOMENT = re.compile(
    r"(?:1[89]|2[01])\d\d(?:s|年|[-/–].*)?|(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t"
    r"|tember|ober|ember)?\b.*|(?:q|week |year |day )\d.*|\d\d?(?:月|:\d\d)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Figures:
    title: str
    unit: str
    corner: str  # what the rows are
    points: list[str]  # along the horizontal axis
    series: dict[str, list[float | None]]

    @property
    def over_time(self) -> bool:
        return _is_time(self.points)


def _is_time(labels: list[str]) -> bool:
    return len(labels) > 1 and all(MOMENT.fullmatch(label) for label in labels)


def _figure(cell: str, row: str, column: str) -> float | None:
    if cell.lower() in _MISSING:
        return None
    if len(cell) > 24 or not (figure := _FIGURE.fullmatch(cell)):
        raise ToolboxError("not_a_figure", cell=plain(cell[:40]), row=plain(row), column=plain(column))
    digits = figure[2].replace("−", "-").replace(" ", "")
    return float(digits.replace(",", "." if re.fullmatch(r"-?\d+,\d\d?", digits) else ""))


def _label(cell: str) -> str:
    return one_line(cell).removesuffix(" 00:00:00")[:60]


def read_figures(rows: list[list[str]]) -> Figures:
    """Lines of one cell, such as a title or a source, stand outside the table."""
    wide = [row for row in rows if sum(map(bool, row)) > 1]
    width = Counter(map(len, wide)).most_common(1)[0][0] if wide else 0
    start = next((at for at, row in enumerate(rows) if len(row) == width and any(row[1:])), len(rows))
    body = [row for row in rows[start + 1 :] if any(row[1:]) and not _TOTAL.fullmatch(row[0])]
    body = [row for row in body if row[0] or re.search(r"\d", "".join(row))]  # leaves out a row of units
    if not body:
        raise ToolboxError("no_table")
    if uneven := next((row for row in body if any(row[width:])), None):
        raise ToolboxError("uneven_row", row=plain(_label(uneven[0])))
    head, body = list(map(_label, rows[start])), [row + [""] * width for row in body]
    kept = [at for at in range(1, width) if any(row[at] for row in body) and not _TOTAL.fullmatch(head[at])]
    columns, labels = [head[at] for at in kept], [_label(row[0]) for row in body]
    values = [[_figure(row[at], label, head[at]) for at in kept] for row, label in zip(body, labels, strict=True)]
    if sum(value is not None for row in values for value in row) < 2:
        raise ToolboxError("no_table")
    if not _is_time(columns) and len(labels) > 1:
        columns, labels, values = labels, columns, [list(line) for line in zip(*values, strict=True)]
    if len(columns) > MOST_POINTS or len(labels) > MOST_SERIES:
        raise ToolboxError("table_too_large", points=MOST_POINTS, series=MOST_SERIES)
    if repeated := [name for names in (labels, columns) for name in names if names.count(name) > 1]:
        raise ToolboxError("repeated_label", label=plain(repeated[0]))
    if _is_time(columns) and all(map(str.isdigit, columns)) and columns[0] > columns[-1]:  # the newest year came first
        columns, values = columns[::-1], [line[::-1] for line in values]
    title = next((row[0] for row in rows[:start] if row and row[0]), "")
    marks = re.search(r"[%$£€¥]", " ".join(row[at] for row in body for at in kept))
    named = re.search(r"[(（]([^()（）]{1,30})[)）]", " ".join([title, *head]))
    unit = marks[0] if marks else named[1] if named else ""
    return Figures(
        " ".join(title.split())[:150], _label(unit), head[0], columns, dict(zip(labels, values, strict=True))
    )
