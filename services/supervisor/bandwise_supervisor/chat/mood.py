"""The learner's mood, from the words of a message."""

import re
from functools import cache
from pathlib import Path

import yaml
from bandwise_common.chat.safety import whole_words
from bandwise_common.experts.task import Mood

from bandwise_supervisor.chat.clauses import LONGEST_REQUEST, lead_of

_DENIED = re.compile(r"(?:\bnot|n't|\bnever|\bno longer)\s+(?:\w+\s+)?$|[不没别][太很再用]?$")
# "A synonym for happy" and "an essay on sad films" tell nothing of the writer.
_MENTIONED = re.compile(r"""(?:["“'‘]|\b(?:word|for|about|on|between|does|spell|use|say|of)\s+)$|关于$""")


@cache
def _signs() -> dict[Mood, re.Pattern[str]]:
    listed = yaml.safe_load(Path(__file__).with_name("moods.yaml").read_bytes())
    return {mood: whole_words(words) for mood, words in listed.items()}


def mood_of(message: str) -> Mood:
    own_words = lead_of(message) or message
    if len(own_words) > LONGEST_REQUEST:  # a pasted passage has its own feelings
        return "neutral"
    text = own_words.lower().replace("\u2019", "'")
    for mood, signs in _signs().items():
        for sign in signs.finditer(text):
            before = text[: sign.start()]
            if not _DENIED.search(before):
                if not _MENTIONED.search(before):
                    return mood
            elif mood in ("cheerful", "upbeat"):
                return "low"
    return "neutral"
