"""The words that carry a text's meaning."""

import re

from bandwise_common.text.segments import words

FUNCTION_WORDS = frozenset(
    """a an the this that these those some any no all both each every either neither other others another such much many
    more most few less least several own same i me my mine we us our you your he him his she her it its they them their
    one ones there here who whom whose which what when where why how whether and or but so because if although though
    while whereas than as then also too very not only just even still yet however therefore thus of in on at to for with
    by from about into over under between among through during before after since until up down out off upon within
    without against towards am is are was were be been being have has had having do does did will would can could shall
    should may might must cannot don't doesn't it's i'm can't won't isn't there's etc themselves itself""".split()
)
_ENDING = re.compile(r"(?<=\w{3})(?:'s|ies|ied|y|ing|ed|es|e|(?<!s)s)$")


def stem(word: str) -> str:
    """Rough, but enough to tell that two words are forms of one."""
    return _ENDING.sub("", word)[:7]


def content_words(text: str) -> list[str]:
    lowered = words(text.lower())
    return [word for word in lowered if word not in FUNCTION_WORDS and word[0].isalpha() and len(word) > 2]
