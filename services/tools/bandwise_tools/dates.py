"""Finds the days, times and lengths of time that a message names, in English or Chinese."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, time, timedelta
from typing import NamedTuple

_NEAR = {
    "the day before yesterday": -2, "day before yesterday": -2, "yesterday": -1, "last night": -1, "today": 0,
    "tonight": 0, "this morning": 0, "this afternoon": 0, "this evening": 0, "the day after tomorrow": 2,
    "day after tomorrow": 2, "tomorrow": 1,
}  # fmt: skip
_NEAR_ZH = {
    "大前天": -3, "前天": -2, "昨天": -1, "昨日": -1, "昨晚": -1, "今天": 0, "今日": 0, "今晚": 0, "今早": 0,
    "明天": 1, "明日": 1, "明晚": 1, "明早": 1, "大后天": 3, "后天": 2,
}  # fmt: skip
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_MONTHS = "january february march april may june july august september october november december".split()
_MONTH = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in _MONTHS)
_COUNTS = "a one two three four five six seven eight nine ten eleven twelve".split()
NUMBER = rf"\d{{1,3}}|[一二两三四五六七八九十]{{1,3}}|{'|'.join(_COUNTS)}"
# A Chinese character is a word character, so \b would miss "yesterday" in a mixed sentence.
_START, _END = r"(?<![a-z\d])", r"(?![a-z\d])"


class Day(NamedTuple):
    start: int
    end: int
    date: date


def number(text: str) -> int:
    if text.isdigit():
        return int(text)
    if text.lower() in _COUNTS:
        return max(1, _COUNTS.index(text.lower()))
    tens, ten, units = text.replace("两", "二").rpartition("十")
    digit = "零一二三四五六七八九".find
    return 10 * (digit(tens) if tens else bool(ten)) + digit(units or "零")


def _weekday(today: date, weekday: int, which: str | None, back: bool) -> date:
    """ "Next Friday" and "下周五" are next week's, and a bare Friday is the nearest one in the direction of `back`."""
    ahead = weekday - today.weekday()
    weeks = {"next": 1, "下": 1, "这": 0, "本": 0, "上": -1}.get(which or "")
    if weeks is not None:
        return today + timedelta(ahead + 7 * weeks)
    if which == "last":
        return today - timedelta(-ahead % 7 or 7)
    return today + timedelta(-(-ahead % 7) if back else ahead % 7)


def _of_year(today: date, year: str | None, month: int, day: str, back: bool) -> date:
    found = date(int(year or today.year), month, number(day))
    is_wrong_side = found > today if back else found < today
    return found.replace(year=today.year + (-1 if back else 1)) if is_wrong_side and not year else found


def _month(name: str) -> int:
    return [month[:3] for month in _MONTHS].index(name[:3]) + 1


def _span(count: str, unit: str) -> timedelta:
    return timedelta(number(count) * (1 if unit in ("day", "天") else 7))


def _readers(today: date, back: bool) -> dict[str, Callable[..., date]]:
    ordinal, year = r"(\d{1,2})(?:st|nd|rd|th)?", r"(?:,? (20\d\d))?"
    return {
        r"(?<!\d)(20\d\d)[-/](\d\d?)[-/](\d\d?)(?!\d)": lambda y, m, d: date(int(y), int(m), int(d)),
        rf"(?:(20\d\d)\s*年\s*)?({NUMBER})\s*月\s*({NUMBER})\s*[日号]": lambda y, m, d: _of_year(
            today, y, number(m), d, back
        ),
        rf"{_START}{ordinal} (?:of )?({_MONTH}){year}{_END}": lambda d, m, y: _of_year(today, y, _month(m), d, back),
        rf"{_START}({_MONTH}) {ordinal}{year}{_END}": lambda m, d, y: _of_year(today, y, _month(m), d, back),
        rf"{_START}({'|'.join(_NEAR)})(?:['’]s)?{_END}": lambda word: today + timedelta(_NEAR[word]),
        # 目前天气 and 以后天天 name no day.
        rf"(?!(?<=[目以之当提从此然今])[前后])({'|'.join(_NEAR_ZH)})(?!气|本)": lambda word: (
            today + timedelta(_NEAR_ZH[word])
        ),
        rf"{_START}({NUMBER}) (day|week)s? ago{_END}": lambda count, unit: today - _span(count, unit),
        rf"{_START}in ({NUMBER}) (day|week)s?{_END}": lambda count, unit: today + _span(count, unit),
        rf"({NUMBER})\s*(天|周|个?星期)[以之]?([前后])": lambda count, unit, side: (
            today + _span(count, unit) * (1 if side == "后" else -1)
        ),
        rf"{_START}(?:(next|last|this) )?({'|'.join(_WEEKDAYS)})(?:['’]s)?{_END}": lambda which, name: _weekday(
            today, _WEEKDAYS.index(name), which, back
        ),
        r"(?<!每)([上下这本])?个?(?:周|星期|礼拜)([一二三四五六日天])(?![次天节])": lambda which, name: _weekday(
            today, min("一二三四五六日天".index(name), 6), which, back
        ),
    }


def find_days(text: str, today: date, *, back: bool = False) -> list[Day]:
    """In the text's order. With `back`, a day that could be past or future is taken for past."""
    found: list[Day] = []
    for pattern, read in _readers(today, back).items():
        for match in re.finditer(pattern, text, re.IGNORECASE | re.ASCII):
            if not any(match.start() < day.end and day.start < match.end() for day in found):
                with suppress(ValueError):  # such as 30 February
                    found.append(Day(*match.span(), read(*(part and part.lower() for part in match.groups()))))
    return sorted(found)


def replace_days(text: str, days: list[Day], wording: Callable[[date], str]) -> str:
    for day in reversed(days):
        text = f"{text[: day.start]} {wording(day.date)} {text[day.end :]}"
    return " ".join(text.split())


_CLOCK = re.compile(
    rf"(?:\bat )?(?<![\d:])(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\b\.?"
    rf"|(?P<part>凌晨|早上|早晨|上午|中午|下午|傍晚|晚上)?\s*(?P<hour_zh>(?:(?<=[午上晚])|(?!一点[^半钟]|一点$))(?:{NUMBER}))"
    r"\s*点钟?(?P<minute_zh>半|\d\d?)?分?"
    r"|(?:\bat |上午|下午|晚上)?\s*(?<![\d:])(?P<hour_24>\d\d?)[:：](?P<minute_24>\d\d)(?!\d)"
    rf"|\bat (?P<bare>\d\d?|noon|{'|'.join(_COUNTS[2:])})(?: o['’]clock)?(?![\w:-]|\.\d)",
    re.IGNORECASE | re.ASCII,
)
_LATE = re.compile(r"tonight|evening|afternoon|下午|晚", re.IGNORECASE)
_EARLY = re.compile(r"morning|凌晨|[今明]早|早[上晨]|上午", re.IGNORECASE)


def _is_after_noon(hour: int, clock: re.Match[str]) -> bool:
    """For an hour with no am or pm. Nobody means a lesson "at 3" in the night, unless they say so."""
    context = clock["part"] or clock.string
    return bool(_LATE.search(context)) or (hour < 7 and not clock["hour_24"] and not _EARLY.search(context))


def find_time(text: str) -> time | None:
    if not (match := _CLOCK.search(text)):
        return None
    said = match["hour"] or match["hour_zh"] or match["hour_24"] or match["bare"]
    hour = 12 if said.lower() == "noon" else number(said)
    minute = match["minute"] or match["minute_24"] or match["minute_zh"] or "0"
    if match["half"]:
        hour = hour % 12 + (12 if match["half"].lower() == "p" else 0)
    elif hour < 12 and _is_after_noon(hour, match):
        hour += 12
    with suppress(ValueError):
        return time(hour, 30 if minute == "半" else int(minute))
    return None


AMOUNT = rf"\d{{1,3}}\.\d+|half an|an|半|{NUMBER}"
# The "five" of "forty-five minutes" is no length.
_LENGTH = re.compile(
    rf"{_START}(?<!ty[ -])({AMOUNT})[ -]?个?(?:min(?:ute)?s?{_END}|分钟|(hours?{_END}|小时))", re.IGNORECASE | re.ASCII
)


def find_minutes(text: str) -> int | None:
    """Of "45 minutes", "an hour" or "半小时"."""
    if not (match := _LENGTH.search(text)):
        return None
    said, is_hours = match[1].lower(), match[2]
    amount = {"half an": 0.5, "半": 0.5, "an": 1}.get(said) or (float(said) if "." in said else number(said))
    return round(amount * 60 if is_hours else amount)


def without_days_and_times(text: str, today: date) -> str:
    return " ".join(_CLOCK.sub(" ", replace_days(text, find_days(text, today), lambda _: "")).split())


_WEEKLY = re.compile(
    rf"\b(?:(?:{'|'.join(_WEEKDAYS)})s|weekends?|weekdays)\b|\bevery (?:(?:{'|'.join(_WEEKDAYS)})(?:, | and |\b))+"
    r"|每个?(?:(?:周|星期)[一二三四五六日](?![次天])[、和，一二三四五六日]*)+|周末|工作日",
    re.IGNORECASE | re.ASCII,
)


def find_weekdays(text: str) -> tuple[list[int], str]:
    """The days of "on Mondays" or "每周一、三", with 0 for Monday, and the rest of the text."""
    said = " ".join(_WEEKLY.findall(text)).lower()
    groups = {"weekend": (5, 6), "周末": (5, 6), "weekdays": range(5), "工作日": range(5)}
    days = {day for word, members in groups.items() if word in said for day in members}
    said = said.replace("工作日", "")
    days |= {
        day
        for day, names in enumerate(zip(_WEEKDAYS, "一二三四五六日", strict=True))
        if any(name in said for name in names)
    }
    return sorted(days), _WEEKLY.sub(" ", text)
