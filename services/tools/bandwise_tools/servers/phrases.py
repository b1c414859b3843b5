"""Finds what a request is about, and where, once its days and times are taken out."""

import re

from bandwise_tools.dates import AMOUNT

_LIST = r"(?:dingtalk )?(?:calendar|diary|schedule|agenda|to-?do(?: list|s)?|task list|list|reminders?)"
_LIST_ZH = "(?:我的)?(?:钉钉)?(?:日历|日程表?|待办(?:事项|清单|列表)?)"
_OPENINGS = (
    r"please|can you|could you|and|then|put|add|create|make|schedule|book|set|delete|remove|cancel|take(?=.* out of)"
    r"|mark|tick off|i have finished|remind me(?: to| about)?|submit|send(?: the school)?|fill in"
    r"|(?:dingtalk )?(?:event|to-?do|reminder|form)(?: to| for| called)?|my|the|that|this|an?|for|on"
)
_OPENINGS_ZH = (
    "请(?!假)|帮我|给我|麻烦|并且?|再|然后|把|将|提醒我|添加|新建|创建|安排"
    "|删除|删掉|取消|提交|填写|加|一[个条项份]|[那这]个|的|前"
)
_AROUND_TITLE = re.compile(
    rf"^(?:{_OPENINGS})\b[ :]*|^(?:{_OPENINGS_ZH}|{_LIST_ZH}|[：:])"
    rf"|\b(?:in|into|to|on|from|out of) (?:my|the) {_LIST}\b"
    rf"|(?:[加放写记排存添入]+[到进入在]?|[在从]){_LIST_ZH}[里中上]?"
    rf"|\bfor (?:{AMOUNT}) (?:minutes|hours?)\b"
    r"|\bplease\b|\b(?:for|on|by|at|to-?do|as done|for me|morning|afternoon|evening)$"
    r"|[.!?。！？吧的]$"
    rf"|(?:(?:删除|删掉|取消)掉?|标记为已?完成|我做完了|(?:这个)?{_LIST_ZH})$",
    re.IGNORECASE,
)
_A_LESSON = re.compile(r"(?:study |ielts |next |first )*(?:lesson|class|session)|(?:第一节|雅思)?(?:课程?|学习)", re.I)
_PLACE = re.compile(
    r"\b(?:in|for|at) (?!(?:the|my|an?|in|on|this|next)\b)([^\W\d][\w'’ .-]*?)"
    r"(?= (?:like|on|in|for|and|be|so|this|next|now|please)\b| ?[?!,]| ?\.?$)"
    r"|^(?!(?:what|how|the|check|tell|show|give|get|is|will)\b)([a-z][a-z ]*?)(?:['’]s)? (?:weather|forecast)",
    re.IGNORECASE,
)
_PLACE_ZH = re.compile(
    r"^(?:请问|请|帮我|告诉我|查询?|看看?|一下|我想知道|我?[在去]|的| )*+"
    r"(?!出门|外面|这里|那里|现在|最近|[这本下]周|周末|天气|会不会)"
    r"([一-鿿]{2,8}?) ?的? ?(?:天气|气温|温度|会|要|下雨|下雪|冷|热|多少度|考试)"
)


def title_in(request: str) -> str:
    """What is left without the verb and the list: "add a mock test to my calendar" gives "mock test"."""
    title = request[:1000]
    while title != (shorter := " ".join(_AROUND_TITLE.sub(" ", title).split())):
        title = shorter
    return title


def is_a_lesson(title: str) -> bool:
    return bool(_A_LESSON.fullmatch(title))


def place_in(request: str) -> str | None:
    found = _PLACE.search(request[:1000]) or _PLACE_ZH.search(request[:1000])
    return (found[1] or found[2]).strip() if found else None
