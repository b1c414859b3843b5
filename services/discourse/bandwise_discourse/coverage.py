"""Finds where each part of a Task 2 question is answered, and how fully."""

import math
import re
from typing import NamedTuple

import numpy as np
from bandwise_common.report import Coverage
from bandwise_common.text.cues import CONCLUSION, POSITION, REASON, phrases
from bandwise_common.text.question import Asked, Part, PartKind
from bandwise_common.text.segments import Span, count_words, joined
from bandwise_common.text.vocabulary import content_words, stem

from bandwise_discourse.meaning import Essay
from bandwise_discourse.relevance import key_words

_GOOD = phrases(
    r"""advantage\w*|benefi\w+|positive\w*|merits?|pros|upsides?|help(?:s|ful)?|improv\w+|enhanc\w+|boost\w*|enables?
    |convenien\w+|opportunit\w+|easier|easily|useful|good|essential|valuable|saves?|allows?|gain\w*|better|important"""
)
_BAD = phrases(
    r"""disadvantage\w*|drawbacks?|negative\w*|downsides?|demerits?|cons|harm\w*|risk\w*|problems?|danger\w*|damag\w+
    |detrimental|advers\w+|threat\w*|suffer\w*|difficult\w*|bad|lack\w*|los[es]\w*|waste\w*|stress\w*|worse|burden"""
)
_CUES: dict[PartKind, re.Pattern[str]] = {
    "advantages": _GOOD,
    "disadvantages": _BAD,
    "problems": re.compile(rf"{_BAD.pattern}|\b(?:issues?|challeng\w+)", re.IGNORECASE),
    "causes": phrases(
        r"reasons?|caus\w+|factors?|because|due to|owing to|attribut\w+|stems?|why|contribut\w+|explain\w*|result of"
    ),
    "effects": phrases(r"effects?|impacts?|affect\w*|consequen\w+|results?|leads? to|influenc\w+|outcomes?"),
    "solutions": phrases(
        r"""solutions?|solv\w+|measures?|tackl\w+|should|must|ought|needs? to|steps?|address\w*|combat|remed\w+
        |prevent\w*|mitigat\w+|overcome|(?:could|can) be done|ways? to|implement\w*|campaigns?|encourag\w+
        |protect\w*|suggest\w*"""
    ),
    "opinion": re.compile(f"{POSITION.pattern}|{_GOOD.pattern}|{_BAD.pattern}|\\bshould\\b", re.IGNORECASE),
}
_TURN = re.compile(
    r"on the other|however|in contrast|by contrast|conversely|nevertheless|others?\b|on the contrary", re.I
)
# These open another side. "However" as often only qualifies the side that is being put.
_OTHER_SIDE = re.compile(
    r".{0,20}\bother (?:hand|side)|(?:\w+, )?(?:the )?other(?:s| people| group)\b|conversely|on the contrary|contrarily"
    r"|.{0,30}\b(?:opponents|critics|some (?:people )?(?:\w+ )?(?:think|believe|argue|say|claim))",
    re.IGNORECASE,
)
_FIRST = re.compile(r"on (?:the )?one|first|to begin|to start", re.IGNORECASE)
_SECOND = re.compile(r"other (?:hand|side|people)|\bothers\b|^second|^contrar", re.IGNORECASE)
_DRAWS_TOGETHER = re.compile(r"consequently|therefore|thus|hence|so\b|surely|my take|in the end", re.IGNORECASE)
_VERDICT = phrases(r"should|must|better|best|more (?:important|beneficial)|positive|negative|essential|necessary")
_FEWEST_WORDS = 28
_FEWEST_WORDS_AFTER_A_QUALIFIER = 45
_TWO_PARTS = 130  # words in a paragraph that has room for both views


class Covered(NamedTuple):
    part: Part
    coverage: Coverage
    sentence: Span | None = None


def body_paragraphs(essay: Essay) -> list[list[Span]]:
    found = essay.paragraphs
    if len(found) < 3:
        inner = [sentence for sentence in essay.sentences[1:] if not CONCLUSION.match(sentence.text)]
        return [inner or essay.sentences]
    return found[1 : -1 if concludes(essay) else None]


def concludes(essay: Essay) -> bool:
    last = essay.paragraphs[-1]
    sums_up = len(last) <= 4 and (POSITION.search(joined(last)) or len(last) <= 2) and not _TURN.match(last[0].text)
    signalled = CONCLUSION.search(joined(last)) or re.match(r"overall|ultimately|to end", last[0].text, re.IGNORECASE)
    return len(essay.paragraphs) > 2 and bool(signalled or sums_up)


def _gives_a_verdict(last: list[Span]) -> bool:
    """An unsignalled conclusion names both sides again, and develops neither."""
    states_position = POSITION.search(joined(last[:2])) and not _OTHER_SIDE.match(last[0].text)
    return bool(states_position or _DRAWS_TOGETHER.match(last[0].text)) or count_words(joined(last)) < 40


def _turns(before: list[Span], after: list[Span]) -> bool:
    shorter = min(count_words(joined(side)) for side in (before, after))
    if _OTHER_SIDE.match(after[0].text) and not _TURN.match(before[0].text):
        return shorter >= _FEWEST_WORDS
    return bool(_TURN.match(after[0].text)) and shorter >= _FEWEST_WORDS_AFTER_A_QUALIFIER


def _passages(essay: Essay) -> list[list[Span]]:
    """The body's paragraphs. A lone one is cut where it turns to another side."""
    body = body_paragraphs(essay)
    if len(body) > 1 and body[-1] == essay.paragraphs[-1] and _gives_a_verdict(body[-1]):
        body = body[:-1]
    if len(body) == 1:
        sentences = body[0]
        turns = [at for at in range(2, len(sentences) - 1) if _turns(sentences[:at], sentences[at:])]
        return [sentences[start:end] for start, end in zip([0, *turns], [*turns, len(sentences)], strict=True)]
    return body


def _is_substantial(sentences: list[Span]) -> bool:
    return count_words(joined(sentences)) >= _FEWEST_WORDS


def _polarity(text: str) -> float:
    good, bad = len(_GOOD.findall(text)), len(_BAD.findall(text))
    return (good - bad) / (good + bad + 1)


def _cover_views(essay: Essay, first: Part, second: Part) -> list[Covered]:
    """Each sentence leans to the first view (above zero) or the second, by meaning, key words and sentiment."""
    between = essay.embed(first.text) - essay.embed(second.text)
    ours, theirs = ({stem(word) for word in key_words(view.text)} for view in (first, second))
    sentiment = _polarity(first.text) - _polarity(second.text) + 0.5 * ("disagree" in second.text)
    # "Others disagree" names no topic, so whatever is on topic would lean away from it.
    shares_topic = min(len(ours), len(theirs)) >= 3
    if essay.topic_vector is not None:
        between = between - (between @ essay.topic_vector) * essay.topic_vector

    def lean(sentence: Span) -> float:
        stems = {stem(word) for word in content_words(sentence.text)}
        by_words = len(stems & (ours - theirs)) / (len(ours - theirs) + 2) - len(stems & (theirs - ours)) / (
            len(theirs - ours) + 2
        )
        by_meaning = float(essay.vectors([sentence])[0] @ between)
        return (by_meaning + 0.5 * by_words) * (1 if shares_topic else 0.4) + 0.3 * sentiment * _polarity(sentence.text)

    def lean_of(passage: list[Span]) -> float:
        opening = passage[0].text
        turns = _TURN.match(opening) or _SECOND.search(opening)
        signpost = -0.12 if turns else 0.1 if _FIRST.match(opening) else 0.05
        return float(np.average([lean(s) for s in passage], weights=[2, *[1] * (len(passage) - 1)])) + signpost

    passages = sorted(filter(_is_substantial, _passages(essay)), key=lean_of, reverse=True)
    covered = []
    for view, sign, passage in ((first, 1, passages[:1]), (second, -1, passages[-1:])):
        # Of several passages, the one that leans its way most is the view's, unless it plainly leans the other way.
        least = 0 if len(passages) < 2 else -1 if any(_TURN.match(each[0].text) for each in passages) else -0.1
        for_it = [sentence for sentence in (passage or [[]])[0] if sign * lean(sentence) > 0.1]
        has_room = len(passages) > 1 or any(count_words(joined(each)) >= _TWO_PARTS for each in passage)
        if passage and (sign * lean_of(passage[0]) > least or (len(for_it) >= 3 and has_room)):
            covered.append(Covered(view, "developed", passage[0][0]))
            continue
        own = (ours - theirs if sign > 0 else theirs - ours) or ours
        best = max(
            essay.sentences, key=lambda s: sign * lean(s) + 0.1 * len(own & set(map(stem, content_words(s.text))))
        )
        named = sign * lean(best) > 0.05 or own & set(map(stem, content_words(best.text)))
        covered.append(Covered(view, "mentioned", best) if named else Covered(view, "missing"))
    return covered


def _cover_position(essay: Essay, part: Part) -> Covered:
    stated = [sentence for sentence in essay.sentences if POSITION.search(sentence.text)]
    stated = [s for s in stated if not re.search(r"\bwill (?:\w+ )?(?:discuss|give|examine)", s.text)] or stated
    if not stated:
        verdict = next((sentence for sentence in essay.paragraphs[-1] if _VERDICT.search(sentence.text)), None)
        return Covered(part, "mentioned" if verdict else "missing", verdict)
    reasoned = len(stated) > 1 or REASON.search(stated[0].text) or stated[0] not in essay.paragraphs[-1]
    return Covered(
        part, "developed" if reasoned and any(map(_is_substantial, _passages(essay))) else "mentioned", stated[0]
    )


def _cover_by_cues(essay: Essay, parts: list[Part]) -> list[Covered]:
    """Each passage goes to the part that it signals most, and also to any other that it signals strongly."""
    vectors = {part: essay.embed(part.text) for part in parts if part.kind == "question"}

    def signal(part: Part, sentence: Span) -> float:
        if part.kind == "question":
            return max(0.0, 4 * (float(essay.vectors([sentence])[0] @ vectors[part]) - 0.2))
        return math.sqrt(min(2, len(_CUES[part.kind].findall(sentence.text)))) * (0.6 if part.kind == "opinion" else 1)

    def strength(part: Part, passage: list[Span]) -> float:
        stance = 2 * (part.kind == "opinion" and bool(POSITION.search(joined(passage))))
        return 2 * signal(part, passage[0]) + sum(signal(part, sentence) for sentence in passage) + stance

    passages = list(filter(_is_substantial, _passages(essay)))
    owners = [max(parts, key=lambda part: strength(part, passage)) for passage in passages]
    covered = []
    for part in parts:
        for_it = [
            passage
            for passage, owner in zip(passages, owners, strict=True)
            if (owner == part and strength(part, passage) > 0)
            or (owners.count(owner) > 1 and strength(part, passage) + bool(_TURN.match(passage[0].text)) >= 1)
            or sum(signal(part, sentence) >= 1 for sentence in passage) >= (2 if len(essay.paragraphs) < 3 else 4)
        ]
        pool = max(for_it, key=lambda passage: strength(part, passage)) if for_it else essay.sentences
        best = max(pool, key=lambda sentence: signal(part, sentence))
        if for_it:
            covered.append(Covered(part, "developed", best))
        else:
            covered.append(Covered(part, "mentioned", best) if signal(part, best) > 0 else Covered(part, "missing"))
    return covered


def cover(essay: Essay, asked: Asked) -> list[Covered]:
    views = [part for part in asked.parts if part.kind == "view"]
    stances = [part for part in asked.parts if part.kind == "opinion" and asked.type != "two_questions"]
    others = [part for part in asked.parts if part not in views + stances]
    found = [
        *(_cover_views(essay, *views) if views else []),
        *(_cover_by_cues(essay, others) if others else []),
        *(_cover_position(essay, part) for part in stances),
    ]
    return sorted(found, key=lambda covered: asked.parts.index(covered.part))
