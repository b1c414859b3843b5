"""Finds the figures in a report, and checks them against the chart's data."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from bandwise_common.answer import Chart
from bandwise_common.text.cues import phrases
from bandwise_common.text.segments import Span, whole, words
from bandwise_common.text.vocabulary import FUNCTION_WORDS, stem

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # fmt: skip # noqa: E501
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_VALUES = dict(zip([*_SMALL, *_TENS], [*range(20), *range(20, 100, 10)], strict=True))
_SCALES = {"hundred": 100, "thousand": 1e3, "k": 1e3, "million": 1e6, "m": 1e6, "billion": 1e9, "bn": 1e9}
_NUMBER = re.compile(
    rf"(?<![\w.])(?P<number>\d{{1,3}}(?:,\d{{3}})+|\d{{1,15}}(?:\.\d+)?"
    rf"|(?:{'|'.join(_TENS)})(?:[- ](?:{'|'.join(_SMALL[1:10])}))?\b"
    rf"|(?:{'|'.join(_SMALL)})\b)(?: ?(?P<scale>{'|'.join(_SCALES)})s?\b)?(?P<percent> ?(?:%|per ?cent))?",
    re.IGNORECASE,
)
_FRACTION = phrases(
    r"(?:a|one|two|three|four)[- ](?:third|quarter|fifth|tenth)s?|half|\w+ (?:in|out of) (?:ten|five|four)"
)
_COUNTS_THE_CHART = re.compile(
    r"[- ](?:\w+ )?(?:years?|months?|decades?|days?|weeks?|countries|cities|categor\w+|groups?|types?|kinds?|charts?"
    r"|graphs?|sectors?|areas?|times|fold|stages?|regions?|nations?|periods?|sources?|of the|different|main|other)\b"
    r"|(?:st|nd|rd|th|s)\b|[-–:]\d| ?[ap]\.?m\b",
    re.IGNORECASE,
)
_HEDGE = re.compile(
    r"(?:about|around|approximately|roughly|nearly|almost|some|close to|(?P<bound>over|above|under|below|than|least))"
    r" [$£€]?$",
    re.IGNORECASE,
)
_DERIVED = phrases(
    r"""by|more|less|fewer|higher|lower|gap|difference|points?|total|combined|together|average|overall|(?:rise|fall
    |increase|decrease|drop|growth) of"""
)
_AGAINST = phrases(r"than|compared (?:to|with)|overt[oa]+k\w*|surpass\w*|exceed\w*|ahead of|behind|unlike")


class Figure(NamedTuple):
    span: Span
    value: float
    scale: float
    percent: bool


class Contradiction(NamedTuple):
    figure: Figure
    place: str | None = None  # the one cell that the sentence names, if it names one
    value: float | None = None


def figures(sentence: Span) -> list[Figure]:
    """Quantities, in digits or words. Years, and counts of the chart's own parts, are not among them."""
    found = []
    for match in _NUMBER.finditer(sentence.text):
        number, scale = match["number"].lower(), _SCALES.get((match["scale"] or "").lower(), 1)
        spelt = number[0].isalpha()
        value = sum(_VALUES[word] for word in re.split("[- ]", number)) if spelt else float(number.replace(",", ""))
        has_unit = bool(match["scale"] or match["percent"]) or sentence.text.endswith(("$", "£", "€"), 0, match.start())
        is_year = re.fullmatch(r"(?:1[89]|20)\d\d", number)
        is_age = re.search(r"(?:aged?|ages|\d[-–]) ?(?:of )?$", sentence.text[: match.start()][-10:])
        counts = _COUNTS_THE_CHART.match(sentence.text, match.end())
        if has_unit or not (is_year or is_age or counts or (spelt and value < 10)):
            found.append(Figure(sentence.part(*match.span("number")), value, scale, bool(match["percent"])))
    return found


def data_points(sentence: Span) -> list[Span]:
    return [figure.span for figure in figures(sentence)] + sentence.find(_FRACTION)


def _named(labels: list[str], sentence: Span) -> list[int]:
    """The labels that the sentence uses, known by the words that not all of them share."""
    said = {stem(word)[:5] for word in words(sentence.text.lower())}
    keys = [{stem(w)[:5] for w in words(label.lower()) if w not in FUNCTION_WORDS} for label in labels]
    shared = set.intersection(*keys) if len(keys) > 1 else set()
    return [index for index, key in enumerate(keys) if (key - shared) & said]


def _derived(lines: list[list[float]]) -> Iterator[float]:
    for line in filter(None, lines):
        yield from (sum(line), sum(line) / len(line))
        for first, second in combinations(line, 2):
            yield from (abs(first - second), first + second)
            if first:
                yield abs(second - first) / abs(first) * 100


def _agrees(figure: Figure, value: float, sentence: Span) -> bool:
    hedge = _HEDGE.search(sentence.text[: figure.span.start - sentence.start][-20:])
    decimals = len(figure.span.text.partition(".")[2])
    share = 0.5 if hedge and hedge["bound"] else 0.12 if hedge else 0.02
    # The table may count in thousands or millions what the writer gives in full.
    stated = [figure.value] if figure.percent else [figure.value * figure.scale / by for by in (1, 1e3, 1e6, 1e9)]
    rounding = 0.5 * 10**-decimals / (figure.value or 1)
    return any(abs(said - abs(value)) <= max(share * abs(value), rounding * said) for said in [figure.value, *stated])


def contradictions(sentence: Span, chart: Chart) -> Iterator[Contradiction]:
    """A figure is flagged only if no cell that the sentence could mean, nor a sum or a difference, gives it."""
    row_labels, column_labels = [str(row[0]) for row in chart.rows], [str(label) for label in chart.columns[1:]]
    in_labels = {figure for label in row_labels + column_labels for figure in re.findall(r"\d+", label)}
    stated = [figure for figure in figures(sentence) if figure.percent or figure.span.text not in in_labels]
    rows, columns = _named(row_labels, sentence), _named(column_labels, sentence)
    subject, *compared_with = _AGAINST.split(sentence.text, maxsplit=1)
    if compared_with and figures(whole(subject)) and not _named(row_labels, whole(subject)):
        rows = []  # in "It reached 40, more than Spain" the figure is not Spain's
    if len(stated) > len(rows) * len(columns) > 0:  # "rose from 10 to 20 by 2010" leaves a label unsaid
        rows, columns = (
            (rows, []) if column_labels[0][:1].isdigit() else ([], columns) if row_labels[0][:1].isdigit() else ([], [])
        )
    table = [[cell if isinstance(cell, float) else None for cell in row[1:]] for row in chart.rows]
    in_rows = [table[row] for row in rows] or table
    cells = [
        cell for row in in_rows for at, cell in enumerate(row) if cell is not None and (at in columns or not columns)
    ]
    lines = [*in_rows, *([row[at] for row in table] for at in columns or range(len(column_labels)))]
    known = [[cell for cell in line if cell is not None] for line in lines]
    possible = cells + (list(_derived(known)) if _DERIVED.search(sentence.text) else [])
    for figure in stated if cells else ():
        if not any(_agrees(figure, value, sentence) for value in possible):
            if len(cells) == len(stated) == 1 and rows:
                yield Contradiction(figure, f"{row_labels[rows[0]]}, {column_labels[(columns or [0])[0]]}", cells[0])
            else:
                yield Contradiction(figure)
