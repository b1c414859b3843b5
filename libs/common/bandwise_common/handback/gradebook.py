"""A class's bands as a spreadsheet, a row for each essay."""

import csv
import unicodedata
from collections.abc import Sequence
from datetime import date
from io import BytesIO, StringIO
from typing import NamedTuple

from rich.cells import cell_len

from bandwise_common.handback.marks import BANDS, Json, band, band_name, highlights, printable, teachers_comment
from bandwise_common.messages import Language, say

Cell = str | int | float | date | None
_STARTS_A_FORMULA = ("=", "+", "-", "@")
_WIDEST, _TALLEST = 50, 400


class _Column(NamedTuple):
    title: str
    cells: list[Cell]
    style: dict[str, object]  # XlsxWriter's properties
    optional: bool = False  # a workbook hides it if it is empty


def _columns(assessments: Sequence[Json], language: Language) -> list[_Column]:
    def word(code: str, **args: object) -> str:
        return say(f"handback.{code}", **args).render(language)

    def texts(code: str, cells: Sequence[str | None], *, optional: bool = False) -> _Column:
        shown: list[Cell] = [printable(cell) if cell else None for cell in cells]
        return _Column(word(code), shown, {"num_format": "@", "text_wrap": True, "indent": 1}, optional)

    def status(each: Json) -> str:
        is_checked = (each.get("review") or {}).get("checked")
        return word("status.checked" if is_checked else f"status.{each['status']}")

    def errors(each: Json) -> int | None:
        return sum(item["kind"] == "error" for item in highlights(each)) if each["report"] else None

    task = "task2" if any(each["task"] == "task2" for each in assessments) or not assessments else "task1"
    centred: dict[str, object] = {"align": "center"}
    columns = [texts("learner", [each["learner"] for each in assessments])]
    columns += [
        texts(name, [each[name] for each in assessments], optional=True) for name in ("reference", "assignment")
    ]
    for name in BANDS:
        title, bands = band_name(name, task, language), [band(each, name) for each in assessments]
        style = centred | {"num_format": "0.0"}
        columns += [
            _Column(title, [each.final for each in bands], style | {"bold": name == "overall"}),
            _Column(word("engine_column", band=title), [each.engine for each in bands], style | {"italic": True}, True),
        ]
    days: list[Cell] = [date.fromisoformat(each["created_at"][:10]) for each in assessments]
    return [
        *columns,
        _Column(word("words"), [each["word_count"] for each in assessments], centred),
        _Column(word("errors"), [errors(each) for each in assessments], centred),
        texts("task", [word(each["task"]) for each in assessments]),
        _Column(word("date"), days, centred | {"num_format": "yyyy-mm-dd"}),
        texts("status", [status(each) for each in assessments]),
        texts("comment", [teachers_comment(each) for each in assessments], optional=True),
    ]


def _inert(cell: Cell) -> Cell:
    """CSV has no types, so only an apostrophe keeps a spreadsheet from running text as a formula."""
    runs = isinstance(cell, str) and unicodedata.normalize("NFKC", cell).lstrip().startswith(_STARTS_A_FORMULA)
    return f"'{cell}" if runs else cell


def as_csv(assessments: Sequence[Json], language: Language) -> bytes:
    """Always the same columns. Excel needs the BOM to read it as UTF-8."""
    rows = zip(*([column.title, *map(_inert, column.cells)] for column in _columns(assessments, language)), strict=True)
    # Text is quoted even with no comma in it, since in some countries Excel splits at semicolons.
    csv.writer(text := StringIO(), quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _lines(text: str) -> int:
    """Spreadsheets do not fit a row to wrapped text until it is edited."""
    return sum(1 + cell_len(line) // (_WIDEST - 3) for line in text.split("\n"))


def as_xlsx(assessments: Sequence[Json], language: Language) -> bytes:
    import xlsxwriter

    columns, file = _columns(assessments, language), BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet(say("handback.gradebook").render(language))
        ruled = {"valign": "top", "bottom": 1, "bottom_color": "#D9DEE5"}
        heading = ruled | {"bold": True, "font_color": "white", "bg_color": "#1F3A5F", "text_wrap": True}
        for index, column in enumerate(columns):
            style = book.add_format(ruled | column.style)
            alignment = {key: column.style[key] for key in column.style.keys() & {"align", "indent"}}
            sheet.write_string(0, index, column.title, book.add_format(heading | alignment))
            for row, cell in enumerate(column.cells, 1):
                (sheet.write_string if isinstance(cell, str) else sheet.write)(row, index, cell, style)
            filled = [str(cell) for cell in column.cells if cell is not None]
            width = max(8, *map(cell_len, filled + column.title.split())) + 4
            sheet.set_column(index, index, min(width, _WIDEST), None, {"hidden": column.optional and not filled})
        sheet.set_row(0, 62 if language == "en" else 34)  # with room below the titles for the filters' buttons
        for row, cells in enumerate(zip(*(column.cells for column in columns), strict=True), 1):
            sheet.set_row(row, min(_TALLEST, 4 + 15 * max(_lines(str(cell)) for cell in cells)))
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(assessments), len(columns) - 1)
        sheet.set_landscape()
        sheet.set_paper(9)  # A4
        sheet.fit_to_pages(1, 0)
        sheet.repeat_rows(0)
    return file.getvalue()
