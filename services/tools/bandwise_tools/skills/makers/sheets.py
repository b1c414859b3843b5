"""Finds the table of figures in an attached spreadsheet, or in the message itself."""

import re
from functools import cached_property
from typing import TYPE_CHECKING

from bandwise_common.files.problems import UnreadableError
from bandwise_common.settings import Settings
from bandwise_common.toolbox import ToolboxError

from bandwise_tools.skills.makers.figures import MOMENT, Figures, read_figures

if TYPE_CHECKING:
    from bandwise_common.files.isolated import IsolatedReaders


def pasted_rows(message: str) -> list[list[str]]:
    """A table copied from a spreadsheet, or typed as CSV or Markdown. The request around it is left out."""
    from bandwise_common.files.tables import read_csv

    lines = [line.strip(" ").strip("|") for line in message.splitlines() if not re.fullmatch(r"[-:| ]*|```.*", line)]
    ends_in_figure = [
        at for at, line in enumerate(lines) if re.search(r"[,\t;|] *\"?[-$£€¥]?\d[\d.,]*%?\"?\s*$", line[-60:])
    ]
    if not ends_in_figure:
        return []
    first = ends_in_figure[0]
    is_head = first == 0 or all(map(MOMENT.fullmatch, re.split(r" *[,\t;|] *", lines[first].rstrip())[1:]))
    return [row.cells for row in read_csv("\n".join(lines[first - (not is_head) : ends_in_figure[-1] + 1])).rows]


class Sheets:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @cached_property
    def _readers(self) -> "IsolatedReaders":
        from bandwise_common.files.isolated import IsolatedReaders

        return IsolatedReaders(self._settings)

    async def figures(self, message: str, attachments: dict[str, bytes]) -> Figures:
        """Of the message's own table, or else of the first attached sheet that has one."""
        problems = []
        try:
            if rows := pasted_rows(message):
                return read_figures(rows)
            for name, data in attachments.items():
                sheets: dict[str | None, list[list[str]]] = {}
                for block in await self._readers.read_document(name, data):
                    if block.cells:
                        sheets.setdefault(block.heading, []).append(block.cells)
                for rows in sheets.values():
                    try:
                        return read_figures(rows)
                    except ToolboxError as problem:
                        problems.append(problem)
        except UnreadableError as error:
            raise ToolboxError("unreadable", why=error.message) from None
        raise next((problem for problem in problems if problem.code != "no_table"), ToolboxError("no_table"))
