"""Turns a request into what a search engine is sent."""

import re
from datetime import date

from bandwise_common.chat.script import HAN

from bandwise_tools.dates import find_days, replace_days

LONGEST_QUERY = 300
_ASKING = re.compile(
    r"^(?:(?:please|can you|could you|search(?! engines?)|google(?= how| what| the)|look(?: up)?|find(?: me| out)?"
    r"|the (?:web|internet)|online|for|about)\b[ :,]*)+"
    r"|^(?:请|帮我|给我|麻烦|在?网上|上网|联网|百度(?=一下)|搜索(?!引擎)|搜(?![索狐狗])"
    r"|查[询找]|查一查|查(?=一下)|找找?|一下|关于|[：: ])+",
    re.IGNORECASE,
)
_NOWADAYS = re.compile(
    r"today['’]s (?:society|world|youth|young|children|students|generation)|今天的(?:社会|世界|年轻人)", re.I
)


def query_for(request: str, today: date) -> str:
    """An engine does not know when "yesterday" was."""
    text = _ASKING.sub("", request.strip()[: 3 * LONGEST_QUERY].removeprefix("/search").strip())
    days = [day for day in find_days(text, today, back=True) if not _NOWADAYS.match(text, day.start)]
    is_chinese = HAN.search(text)
    worded = replace_days(
        text, days, lambda day: f"{day.year}年{day.month}月{day.day}日" if is_chinese else f"{day.day} {day:%B %Y}"
    )
    return worded.rstrip("?？。. ")[:LONGEST_QUERY]
