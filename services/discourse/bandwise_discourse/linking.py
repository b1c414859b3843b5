"""Linking words and reference."""

import re
from collections import Counter

from bandwise_common.messages import quoted, say
from bandwise_common.partial import Partial
from bandwise_common.report import COHERENCE
from bandwise_common.text.cues import CONTRAST, OPENING_LINKER, phrases
from bandwise_common.text.segments import Span
from bandwise_common.text.vocabulary import content_words

from bandwise_discourse.meaning import Essay

_INNER_LINK = phrases(
    r"""because|since|so that|as a result|due to|owing to|therefore|thus|thereby|as well as|not only|in order to|unless
    |as long as|provided that|after|before|until|once|followed by|compared (?:to|with)|respectively|which|such as"""
)
_REFERENCE = phrases(
    r"""(?:this|these|such|those) (?!is|are|essay|letter|days|as|will|can|would|means|who)\w+|the (?:former|latter)
    |doing so"""
)
_ADDED_LINKER = re.compile(
    r"\b(?:moreover|furthermore|in addition(?! to)|additionally|nevertheless|nonetheless|consequently|however|therefore"
    r"|thus|hence|besides|likewise|accordingly|subsequently|meanwhile|indeed|similarly|conversely|notwithstanding)\b",
    re.IGNORECASE,
)
OVERUSED = 0.55  # heavy linkers for each sentence
_MECHANICAL = 0.55  # share of the sentences that open with a linker


def _openers(essay: Essay) -> list[Span]:
    matches = ((sentence, OPENING_LINKER.match(sentence.text)) for sentence in essay.sentences)
    return [sentence.part(0, match.end() - 1) for sentence, match in matches if match]


def judge_linking(essay: Essay, partial: Partial) -> float:
    """Returns its effect on Coherence, in bands. More linkers stop helping early, and too many cost."""
    text, count = essay.answer.text, len(essay.sentences)
    openers, heavy = _openers(essay), _ADDED_LINKER.findall(text)
    inner = {link.lower() for pattern in (_INNER_LINK, CONTRAST) for link in pattern.findall(text)}
    inner -= {link.lower() for link in heavy}
    references = list(dict.fromkeys(_REFERENCE.findall(text)))
    commonest = Counter(opener.text.lower() for opener in openers).most_common()
    used = [
        quoted(link) for link in [*(link for link, _ in commonest[:2]), *sorted(inner - dict(commonest).keys())][:5]
    ]
    effect = 0.08 * min(len(inner), 7) + 0.1 * min(len(references), 4) - 0.5
    density = max(len(heavy) / max(count, essay.answer.word_count / 22), len(openers) / count - 0.2)
    partial.features["linker_density"] = density

    if len(heavy) >= 3 and density > OVERUSED:
        links = [quoted(link) for link, _ in Counter(map(str.lower, heavy)).most_common(4)]
        cause = partial.warn("linkers_overused", count=max(len(heavy), len(openers)), sentences=count, links=links)
        partial.cap(COHERENCE, 5.5, cause)
        partial.deduct(COHERENCE, 1)
    elif len(openers) >= 5 and len(openers) / count > _MECHANICAL:
        partial.reason(COHERENCE, 0.8, "mechanical", count=len(openers), sentences=count, links=used[:3])
        effect -= 0.3
    elif len(used) < 3 and count >= 6:
        partial.reason(COHERENCE, 0.75, "few_links", count=len(used), sentences=count)
    elif used:
        partial.reason(COHERENCE, 0.5, "links", links=used)
    for link, times in commonest:
        if times >= 3:
            third = [opener for opener in openers if opener.text.lower() == link][2]
            partial.mark(
                third, "advice", "linking", COHERENCE, say("advice.repeated_linker", link=quoted(link), count=times)
            )
    if len(naming := [phrase for phrase in references if content_words(phrase)]) >= 2:
        partial.reason(COHERENCE, 0.42, "references", phrases=[quoted(phrase) for phrase in naming[:3]])
    return effect - 2 * max(0.0, density - 0.35)
