"""Reads from a request when a learner wants to study."""

import re
from datetime import date, time, timedelta
from typing import Annotated

from pydantic import BaseModel, Field

from bandwise_tools.dates import NUMBER, find_days, find_minutes, find_time, find_weekdays, number

MOST_DAYS, SHORTEST_MINUTES, LONGEST_MINUTES = 366, 10, 480
_FLAGS = re.IGNORECASE | re.ASCII
_LENGTH = re.compile(rf"\b(?!a (?:day|week))({NUMBER})[ -](day|week|month)s?\b(?! (?:a|per|each|every) )", _FLAGS)
_LENGTH_ZH = re.compile(rf"(?<![每周期下上])({NUMBER})\s*(天|周|个?星期|个月)", _FLAGS)
_A_WEEK = re.compile(
    rf"({NUMBER}) (?:days|times|sessions) (?:a|per|each|every) week|[每一]周\D{{0,2}}?({NUMBER})\s*[天次]", _FLAGS
)
_STARTS = re.compile(r"(?:start\w*|from|begin\w*)(?: on)? $|从\s*$", _FLAGS)
_DAYS_IN = {"day": 1, "天": 1, "month": 30, "个月": 30}


class Plan(BaseModel):
    first_day: date | None = None
    last_day: date | None = None
    exam_day: date | None = None
    weekdays: list[Annotated[int, Field(ge=0, le=6)]] = Field([], description="The days to study on; 0 is Monday.")
    starts_at: time = time(19)
    minutes: int = Field(45, ge=SHORTEST_MINUTES, le=LONGEST_MINUTES)


def read_plan(text: str, today: date, exam: date | None) -> Plan:
    first, last = today + timedelta(1), None
    weekdays, text = find_weekdays(text)
    for day in find_days(text, today):
        if _STARTS.search(text[: day.start]) or text[day.end :].lstrip().startswith(("开始", "起")):
            first = day.date
        elif re.search(r"exam|test|考", text[max(0, day.start - 25) : day.end + 12], re.IGNORECASE):
            exam = day.date
        elif day.date > first:
            last = day.date
        text = text[: day.start] + " " * (day.end - day.start) + text[day.end :]
    often = _A_WEEK.search(text)
    if length := _LENGTH.search(rest := _A_WEEK.sub(" ", text)) or _LENGTH_ZH.search(rest):
        last = first + timedelta(min(number(length[1]) * _DAYS_IN.get(length[2].lower(), 7), MOST_DAYS) - 1)
    is_daily = re.search(r"every day|daily|a day|每天", text, re.IGNORECASE)
    count = min(max(number(often[1] or often[2]), 1), 7) if often else 7 if is_daily else 5
    spread = sorted((first.weekday() + each * 7 // count) % 7 for each in range(count))
    at = find_time(text) or (time(8) if re.search("morning|早", text, re.IGNORECASE) else Plan().starts_at)
    minutes = min(max(find_minutes(text) or Plan().minutes, SHORTEST_MINUTES), LONGEST_MINUTES)
    return Plan(
        first_day=first, last_day=last, exam_day=exam, weekdays=weekdays or spread, starts_at=at, minutes=minutes
    )
