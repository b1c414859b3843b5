"""With no LLM, fills in a tool's arguments from a request, by the names, types and formats in its schema."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from bandwise_tools.dates import find_days, find_minutes, find_time, without_days_and_times
from bandwise_tools.servers.phrases import is_a_lesson, place_in, title_in

Schema = dict[str, Any]
USUAL_HOUR, USUAL_MINUTES = time(19), 45
_GIVEN = re.compile(
    r"""([A-Za-z_]\w*) ?[=＝] ?(?:"([^"]*)"|“([^”]*)”|(.+?)(?=[,;，；]? ?[A-Za-z_]\w* ?[=＝]|$))""", re.M
)
_QUOTED = re.compile(r"""["“「《]([^"”」》]+)["”」》]|(?<!\w)['‘](.+?)['’](?!\w)""")


@dataclass
class Request:
    text: str
    today: date
    zone: ZoneInfo
    reading: bool  # the tool only reads, so that a day means the whole of it
    sessions: list[Schema] = field(default_factory=list)  # of a study plan made earlier in the turn


def resolved(schema: object, root: Schema) -> Schema:
    """Without the reference or the "or null" around it."""
    if not isinstance(schema, dict):
        return {}
    options = [each for each in schema.get("anyOf", []) if isinstance(each, dict) and each.get("type") != "null"]
    merged = (options[0] if options else {}) | schema
    named = root.get("$defs", {}).get(str(merged.get("$ref")).removeprefix("#/$defs/"))
    return (named if isinstance(named, dict) else {}) | merged


def _stated(text: str, properties: dict[str, Schema]) -> tuple[Schema, str]:
    """The arguments written as name=value, and the rest of the text."""
    stated = {}
    for match in _GIVEN.finditer(text):
        if (name := match[1]) in properties:
            stated[name] = value = (match[2] or match[3] or match[4] or "").strip()
            text = text.replace(match[0], " ")
            if properties[name].get("type") != "string":
                with suppress(ValueError):
                    stated[name] = json.loads(value)
    return stated, text


class _Reader:
    def __init__(self, request: Request, text: str) -> None:
        self._request, self._rest = request, without_days_and_times(text, request.today)
        self._days = [day.date for day in find_days(text, request.today)]
        self._quoted = next((match[1] or match[2] for match in _QUOTED.finditer(text)), None)
        self._numbers = re.findall(r"-?\d+(?:\.\d+)?", self._rest)
        title = title_in(self._rest)
        # "Tomorrow's lesson" is the one that the plan has for tomorrow.
        planned = [each for each in request.sessions if not self._days or each["date"] == str(self._days[0])]
        self._session = planned[0] if planned and is_a_lesson(title) else {}
        self._days = self._days or ([date.fromisoformat(self._session["date"])] if self._session else [])
        self._title = self._quoted or self._session.get("title") or title[:1].upper() + title[1:]
        self._time = find_time(text) or (time.fromisoformat(self._session["time"]) if self._session else None)
        self._minutes = find_minutes(text) or self._session.get("minutes")

    def _moment(self, form: str, is_end: bool, is_needed: bool) -> str | None:
        if form == "time":
            return (self._time and not is_end and self._time.isoformat()) or None
        assumed = self._time or (is_needed and self._request.reading)
        if not (days := self._days or ([self._request.today] if assumed else [])):
            return None
        day = days[-1 if is_end else 0]
        if form == "date":
            return str(day)
        if self._request.reading:
            return datetime.combine(day + timedelta(is_end), time(), self._request.zone).isoformat()
        start = datetime.combine(day, self._time or USUAL_HOUR, self._request.zone)
        return (start + is_end * timedelta(minutes=self._minutes or USUAL_MINUTES)).isoformat()

    def _number(self, words: set[str], kind: str, is_needed: bool) -> float | None:
        if words & {"minutes", "duration"}:
            return self._minutes
        # "3 days" is for `days`. A required number that is not named takes the next one in the request.
        units = (re.escape(word.removesuffix("s")) for word in sorted(words) if len(word) > 2)
        if named := next(filter(None, (re.search(rf"(\d+) ?{unit}", self._rest) for unit in units)), None):
            return int(named[1])
        if not (is_needed and self._numbers):
            return None
        value = float(self._numbers.pop(0))
        return int(value) if kind == "integer" or value.is_integer() else value

    def _text(self, words: set[str], is_needed: bool, is_alone: bool) -> str | None:
        if words & {"city", "place", "location"} and (is_needed or self._request.reading):
            return place_in(self._rest)
        if "id" in words:
            return next(iter(re.findall(r"(?=[\w=+/-]*\d)[\w=+/-]{4,}", self._rest, re.ASCII)), None)
        if words & {"title", "summary", "subject"}:
            return self._title if is_needed or not self._request.reading else None
        if is_needed and (is_alone or words & {"query", "q", "question", "text", "message"}):
            return self._quoted or re.split("[:：] ?(?!//)", self._rest, maxsplit=1)[-1]
        return None

    def value(self, name: str, schema: Schema, needed: list[str]) -> object:
        words, is_needed = set(re.findall("[a-z]+", re.sub("([A-Z])", r"_\1", name).lower())), name in needed
        kind = schema.get("type")
        if "enum" in schema:
            said = (
                each for each in schema["enum"] if re.search(rf"\b{re.escape(str(each))}\b", self._rest, re.I | re.A)
            )
            return next(said, None)
        form = schema.get("format") or next((each for each in ("date", "time") if each in words), None)
        if kind == "string" and form in ("date", "time", "date-time") and "zone" not in words:
            return self._moment(form, bool(words & {"end", "until", "to", "last"}), is_needed)
        if kind in ("integer", "number"):
            return self._number(words, kind, is_needed)
        return self._text(words, is_needed, len(needed) == 1) if kind == "string" else None


def fill(schema: Schema, request: Request) -> tuple[Schema, list[str]]:
    """The arguments that the request gives, and the names of the required ones that it does not."""
    properties = {name: resolved(each, schema) for name, each in schema.get("properties", {}).items()}
    arguments, rest = _stated(request.text, properties)
    reader, needed = _Reader(request, rest), schema.get("required", [])
    for name, each in properties.items():
        if name not in arguments and (value := reader.value(name, each, needed)) not in (None, ""):
            arguments[name] = value
    return arguments, [name for name in needed if name not in arguments]
