"""Puts outside text and data into a reply's Markdown."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime
from zoneinfo import ZoneInfo

from bandwise_common.experts.task import Task
from bandwise_common.handback.markdown_report import escaped
from bandwise_common.messages import Language

_DEEPEST = 5


def today_for(task: Task) -> date:
    return datetime.now(ZoneInfo(task.timezone)).date()


def plain(text: object) -> str:
    return escaped(str(text))


def one_line(text: str) -> str:
    """Without control characters, which XML does not take."""
    return "".join(filter(str.isprintable, " ".join(text.split())))


def day_in(day: date, language: Language) -> str:
    if language == "zh":
        return f"{day.year}年{day.month}月{day.day}日（周{'一二三四五六日'[day.weekday()]}）"
    return f"{day:%a} {day.day} {day:%b %Y}"


def shown_value(value: object, task: Task) -> object:
    """An argument in ISO 8601 is shown as a day and a time, in the learner's language and zone."""
    if not isinstance(value, str):
        return value
    if re.fullmatch(r"\d\d:\d\d:00", value):
        return value[:5]
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", value):
            return day_in(date.fromisoformat(value), task.language)
        if re.match(r"\d{4}-\d\d-\d\dT", value):
            moment = datetime.fromisoformat(value)
            moment = moment.astimezone(ZoneInfo(task.timezone)) if moment.tzinfo else moment
            return f"{day_in(moment.date(), task.language)} {moment:%H:%M}"
    return value


def table(head: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    lines = [map(plain, head), ["---"] * len(head), *(map(plain, row) for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def bullets(value: object, depth: int = 0) -> str:
    """JSON data as a nested list."""
    if not isinstance(value, dict | list):
        return plain(value)
    lines = []
    for name, item in value.items() if isinstance(value, dict) else enumerate(value, 1):
        is_nested = isinstance(item, dict | list) and item and depth < _DEEPEST
        shown = f"\n{bullets(item, depth + 1)}" if is_nested else f" {plain('–' if item in (None, [], {}) else item)}"
        lines.append(f"{'  ' * depth}- {plain(str(name).replace('_', ' '))}:{shown}")
    return "\n".join(lines)


def readable(text: str) -> str:
    """A tool's or a script's own words, line for line, or its JSON as a list."""
    with suppress(ValueError, RecursionError):
        if text.lstrip().startswith(("{", "[")):
            return bullets(json.loads(text))
    return "  \n".join(f"- {plain(line[2:])}" if line.startswith("- ") else plain(line) for line in text.splitlines())
