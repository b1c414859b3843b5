"""What the agents are given to mark."""

import math
import re
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, FiniteFloat, StringConstraints, model_validator

from bandwise_common.text import segments
from bandwise_common.text.segments import Span

Task = Literal["task2", "task1_academic", "task1_general"]
FEWEST_MARKED_WORDS = 21
Label = Annotated[str, StringConstraints(max_length=100)]


class Chart(BaseModel):
    """The data behind an Academic Task 1 chart. The first cell of each row is the row's label."""

    columns: list[Label | int] = Field(min_length=2, max_length=30, examples=[["Country", "1990", "2010"]])
    rows: list[Annotated[list[FiniteFloat | Label | None], Field(max_length=30)]] = Field(
        min_length=1, max_length=30, examples=[[["France", 12, 20], ["Spain", 8, 31]]]
    )
    unit: Label = ""

    @model_validator(mode="after")
    def _is_a_table_of_numbers(self) -> Self:
        for number, row in enumerate(self.rows, 1):
            if len(row) != len(self.columns):
                raise ValueError(f"row {number} has {len(row)} cells, but there are {len(self.columns)} columns")
            row[0] = f"{row[0]:g}" if isinstance(row[0], float) else row[0] or ""
            for index, cell in enumerate(row[1:], 1):
                if isinstance(cell, str):
                    figure = re.fullmatch(r"\s*[$£€]?(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)\s*%?\s*", cell)
                    if not figure and cell.strip() not in ("", "-", "n/a"):
                        raise ValueError(f"cell {index + 1} of row {number} is not a number such as 1200.5")
                    row[index] = float(figure[1].replace(",", "")) if figure else None
        return self


class Answer(BaseModel):
    text: str = Field(description="The essay without what was left out. A blank line parts its paragraphs.")
    task: Task = "task2"
    prompt: str | None = None
    chart: Chart | None = None
    in_english: bool = True

    @cached_property
    def word_count(self) -> int:
        return segments.count_words(self.text)

    @cached_property
    def paragraphs(self) -> list[list[Span]]:
        """The sentences of each paragraph."""
        return [segments.sentences(paragraph) for paragraph in segments.paragraphs(self.text)]

    @cached_property
    def prose(self) -> list[list[Span]]:
        """The paragraphs, without a letter's greeting and signature."""
        lines = list(map(segments.joined, self.paragraphs))
        last_three = range(max(1, len(lines) - 3), len(lines))
        signed = next((at for at in last_three if segments.signs_off(lines[at], lines[0])), None)
        greeted = any(map(segments.GREETING.fullmatch, lines[:1]))
        return self.paragraphs[greeted:signed] or self.paragraphs

    @cached_property
    def sentences(self) -> list[Span]:
        return [sentence for paragraph in self.paragraphs for sentence in paragraph]

    @property
    def minimum_words(self) -> int:
        return 250 if self.task == "task2" else 150

    @property
    def relative_length(self) -> float:
        """The log of its length over the minimum. Past a third more, further words earn nothing."""
        return math.log(min(self.word_count / self.minimum_words, 1.35))

    @property
    def markable(self) -> bool:
        """If not, a rule for the whole answer gives the band."""
        return self.in_english and self.word_count >= FEWEST_MARKED_WORDS
