"""Finds the skill or the tool that a request is for: by meaning, and failing that by its words."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from bandwise_common.chat.script import HAN
from bandwise_common.experts.manifest import Intent
from bandwise_common.settings import SetupError

if TYPE_CHECKING:
    from bandwise_common.onnx_model import Floats

Encoder = Callable[[str], "Floats"]
ALIKE, SHARED_WORDS = 0.45, 0.3
_COMMON = frozenset(
    "a an and as at be by can do for from how i in is it me my of on or please skill that the this to tool use what"
    " when with you your 帮我 给我 一个 一下 我的 技能 工具".split()
)


def _terms(text: str) -> set[str]:
    pairs = re.findall(f"(?=({HAN.pattern}{{2}}))", text)  # Chinese has no spaces, so each two characters are a term
    return {word.removesuffix("s") for word in {*re.findall(r"[a-z]{2,}", text.lower()), *pairs} - _COMMON}


def _texts(intent: Intent) -> list[str]:
    return [f"{intent.name} {intent.description}", *intent.examples]


def _by_words(request: str, intent: Intent) -> float:
    asked = _terms(request)
    shared = max(len(asked & _terms(text)) for text in _texts(intent)) / max(len(asked), 1)
    return shared + any(keyword.lower() in request.lower() for keyword in intent.keywords)


def _sentence_encoder() -> Encoder:
    from bandwise_common.encoder import SentenceEncoder

    return SentenceEncoder()


@lru_cache(4096)
def _remembered(encode: Encoder, text: str) -> "Floats":
    return encode(text)


class Matcher:
    """It computes, so call it off the event loop. The encoder is loaded when it is first needed."""

    def __init__(self, load: Callable[[], Encoder] = _sentence_encoder) -> None:
        self._load = load

    @cached_property
    def _encode(self) -> Encoder | None:
        try:
            return self._load()
        except SetupError:
            return None

    def _by_meaning(self, request: str, intents: Sequence[Intent]) -> list[float]:
        """The encoder reads only English."""
        if HAN.search(request) or not (encode := self._encode):
            return [0.0] * len(intents)
        asked = encode(request[:500])  # not through the cache, so that a learner's words are not kept
        english = ([text for text in _texts(intent) if not HAN.match(text)] for intent in intents)
        return [max((float(asked @ _remembered(encode, text)) for text in texts), default=0) for texts in english]

    def ranked(self, request: str, intents: Sequence[Intent]) -> list[Intent]:
        """Those that fit, the best first."""
        for scores, least in (
            (self._by_meaning(request, intents), ALIKE),
            ([_by_words(request, intent) for intent in intents], SHARED_WORDS),
        ):
            if fitting := [(score, intent) for score, intent in zip(scores, intents, strict=True) if score >= least]:
                return [intent for _, intent in sorted(fitting, key=lambda pair: -pair[0])]
        return []
