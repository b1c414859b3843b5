"""Makes an Academic Task 1 exercise of a table: its chart, its question, and the key features to check against."""

import re
from collections.abc import Iterator
from itertools import combinations

from bandwise_common.messages import Message, say
from pydantic import BaseModel, Field

from bandwise_tools.skills.job import Job, Made
from bandwise_tools.skills.makers.charts import Kind, chart_svg, fits_a_pie, written
from bandwise_tools.skills.makers.figures import Figures
from bandwise_tools.skills.makers.outline import Line
from bandwise_tools.skills.makers.sheets import Sheets
from bandwise_tools.wording import plain, table

_ASKED: dict[Kind, str] = {"pie": r"\bpie\b|饼", "bar": r"\bbars?\b|柱|条形", "line": r"\bline\b|折线|曲线"}
_NAMES: dict[Kind, str] = {"line": "line graph", "bar": "bar chart", "pie": "pie chart"}
_RUBRIC = (
    "Summarise the information by selecting and reporting the main features, and make comparisons where relevant. "
    "Write at least 150 words."
)


class Exercise(BaseModel):
    kind: Kind = "bar"
    title: Line = "Figures"
    shows: Line = Field("the figures", description='In English: what follows "The chart shows".')


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _changes(figures: Figures) -> Iterator[Message]:
    moves = []
    for name, line in figures.series.items():
        known = [(value, point) for value, point in zip(line, figures.points, strict=True) if value is not None]
        if len(known) > 1:
            moves.append((known[-1][0] - known[0][0], name, known))
    for change, name, known in sorted(moves, key=lambda move: -abs(move[0])):
        (start, since), (end, until) = known[0], known[-1]
        trend = "rose" if change > 0 else "fell" if change < 0 else "level"
        yield say(f"tools.chart.{trend}", name=name, start=written(start), since=since, end=written(end), until=until)
        for turn, (value, point) in (("peak", max(known)), ("dip", min(known))):
            if not min(start, end) <= value <= max(start, end):
                yield say(f"tools.chart.{turn}", name=name, value=written(value), point=point)


def _crossings(figures: Figures) -> Iterator[Message]:
    for (one, first), (other, second) in combinations(figures.series.items(), 2):
        both = zip(first, second, figures.points, strict=True)
        leads = [(a > b, point) for a, b, point in both if a is not None and b is not None and a != b]
        if leads and leads[0][0] != leads[-1][0]:
            since = leads[max(at for at, (lead, _) in enumerate(leads) if lead != leads[-1][0]) + 1][1]
            winner, loser = (one, other) if leads[-1][0] else (other, one)
            yield say("tools.chart.overtook", name=winner, other=loser, point=since)


def key_features(figures: Figures) -> list[Message]:
    cells = [
        (value, name, point)
        for name, line in figures.series.items()
        for value, point in zip(line, figures.points, strict=True)
        if value is not None
    ]
    found = []
    # Across time the series share a scale. Otherwise each may measure something else.
    groups = [cells] if figures.over_time else [[cell for cell in cells if cell[1] == name] for name in figures.series]
    for group in filter(None, groups):
        for end, pick in (("highest", max), ("lowest", min)):
            value = pick(group)[0]
            where = [f"{name}, {point}" for each, name, point in group if each == value]
            found.append(say(f"tools.chart.{end}", value=written(value), where="; ".join(where[:4])))
    return [*_changes(figures), *list(_crossings(figures))[:3], *found] if figures.over_time else found


class ExerciseMaker:
    def __init__(self, job: Job, sheets: Sheets) -> None:
        self._job, self._sheets, self.material = job, sheets, ""

    async def draft(self) -> Exercise:
        self._figures = figures = await self._sheets.figures(self._job.task.message, self._job.attachments)
        rows = (
            [name, *("–" if value is None else written(value) for value in line)]
            for name, line in figures.series.items()
        )
        self.material = table([figures.unit or figures.corner or "–", *figures.points], rows)
        is_whole = (
            fits_a_pie(figures)
            and abs(sum(value or 0 for line in figures.series.values() for value in line) - 100) < 1.5
        )
        natural: Kind = "line" if figures.over_time and len(figures.points) > 2 else "pie" if is_whole else "bar"
        asked = (
            kind for kind, words in _ASKED.items() if re.search(words, self._job.text.partition("\n")[0], re.I | re.A)
        )
        names, points = _listed(list(figures.series)), figures.points
        subject = f"“{figures.title}”: {names}" if figures.title else f"figures for {names}"
        scope = (
            f"from {points[0]} to {points[-1]}" if figures.over_time else f"by {figures.corner.lower() or 'category'}"
        )
        return Exercise(
            kind=next(asked, natural), title=figures.title or f"{names} {scope}", shows=f"{subject}, {scope}"
        )

    def make(self, design: Exercise) -> Made:
        figures, task = self._figures, self._job.task
        kind = "bar" if design.kind == "pie" and not fits_a_pie(figures) else design.kind
        question = f"The {_NAMES[kind]} shows {design.shows.rstrip('.')}. {_RUBRIC}"
        features = "\n".join(f"- {plain(feature.render(task.language))}" for feature in key_features(figures))
        text = f"> {plain(question)}\n\n{self.material}\n\n{task.say('tools.chart.features')}\n\n{features}"
        notes = [task.say("tools.chart.no_pie")] if kind != design.kind else []
        return Made(text, {"task-1-chart.svg": chart_svg(figures, kind, design.title, figures.unit)}, notes)
