"""Task Achievement in a letter: its purpose, its bullet points and its tone."""

import numpy as np
from bandwise_common.messages import quoted, say
from bandwise_common.onnx_model import Floats
from bandwise_common.partial import Partial
from bandwise_common.report import TASK, Coverage, Question, QuestionPart
from bandwise_common.text.cues import phrases
from bandwise_common.text.question import bullet_points
from bandwise_common.text.segments import CLOSING, GREETING, Span, joined, signs_off, whole
from bandwise_common.text.vocabulary import content_words, stem

from bandwise_discourse.meaning import Essay

_PURPOSE = phrases(
    r"""(?:am|I'm|just) writing|I write|wanted to|would like to|I'd like to|reason (?:for|I)|purpose|regarding
    |to let you know|(?:great|good|glad|lovely|happy) to hear
    |with (?:regard|reference)|I (?:want|wish) to|thanks? (?:you )?(?:so much )?for|sorry"""
)
_TO_A_FRIEND = phrases(r"(?:letter|e-?mail) to (?:\w+ ){0,3}(?:friend|cousin|brother|sister|classmate|relative)s?")
_TO_A_STRANGER = phrases(
    r"""dear sir|(?:letter|e-?mail) to (?:[\w']+ ){0,3}(?:manager|company|council|director|principal|landlord
    |editor|employer|officer|department|organi[sz]ers?|authority|airline|bank|owner|college|university|newspaper)"""
)
_CASUAL = phrases(r"hi|hey|cheers|guys?|gonna|wanna|awesome|cool|stuff|mate|buddy|lots of love|yeah|lol|see ya|bye|ok")
_STIFF = phrases(
    r"""dear sir|yours faithfully|to whom it may|hereby|I am writing to (?:inform|express|enquire)|at your earliest
    |kindly"""
)
_FAINT, _CLEAR = 0.17, 0.34  # how well a sentence matches a bullet point
# Bullet points name an act, and the sentence that performs it may share none of their words.
_ACTS = {
    phrases(asks): phrases(does)
    for asks, does in {
        "apologi[sz]e": r"sorry|apolog\w+|forgive|regret",
        "thank": r"thank\w*|grateful|appreciate",
        "invite": r"invit\w+|would you like|join|come",
        r"suggest|recommend|advi[cs]e|propose|offer": r"suggest\w*|recommend\w*|could|should|how about|why don't",
        r"ask|request|would like|want|action|should do|to do": r"please|would (?:\w+ )?like|I'd like|could you"
        r"|grateful|appreciate|expect|request|hope|refund|want",
        r"put (?:\w+ )?right|make up for|solve|resolve": r"repair\w*|replace\w*|fix\w*|mend\w*|pay|a new one",
        r"why|reasons?": r"because|since|due to|reasons?|as I|so that",
        r"problems?|wrong|happened|situation": r"problems?|unfortunately|however|broke\w*|damaged|failed|stopped",
        r"feel|felt|affect\w*": r"feel|felt|disappointed|upset|happy|unable|cannot|as a result|difficult",
        r"(?:say|explain|state) when|arrange\w*|details|where": r"\w+day|week\w*|month|morning|evening|\d\w*",
        "introduce|yourself|who you are": r"my name|I am an?|I have been|I live|I work",
    }.items()
}


def _match(essay: Essay, point: str) -> Floats:
    """How well each sentence serves a bullet point."""
    stems = {stem(word) for word in content_words(point)[1:]}
    acts = [does for asks, does in _ACTS.items() if asks.search(point)]
    by_words = [
        0.08 * len(stems & set(map(stem, content_words(s.text)))) + 0.2 * any(act.search(s.text) for act in acts)
        for s in essay.sentences
    ]
    match: Floats = np.array(by_words) + essay.vectors(essay.sentences) @ essay.embed(point)
    return match


def _judge_points(essay: Essay, partial: Partial) -> list[QuestionPart]:
    if not (points := bullet_points(essay.answer.prompt or "")):
        return []
    matches = np.stack([_match(essay, point) for point in points])
    # The opening names the whole situation, and a sentence that plainly serves one point does not serve another.
    matches[1:, 0] -= 0.2
    matches -= 0.12 * (matches < matches.max(0) - 0.1)
    # A point that has a paragraph to itself is developed, even if that paragraph uses none of its words.
    ends = np.cumsum([len(paragraph) for paragraph in essay.paragraphs])
    owners = {int(part.mean(1).argmax()) for part in np.split(matches, ends[:-1], axis=1)[1:] if part.shape[1] >= 2}
    parts = []
    for index, (point, match) in enumerate(zip(points, matches, strict=True)):
        enough = _FAINT if index in owners else _CLEAR
        name = say("part.bullet", text=quoted(point))
        best = essay.sentences[int(match.argmax())]
        coverage: Coverage = (
            "developed" if match.max() >= enough else "mentioned" if match.max() >= _FAINT else "missing"
        )
        parts.append(QuestionPart(name=name, coverage=coverage, quote=None if coverage == "missing" else best.text))
        if coverage == "missing":
            partial.cap(TASK, 4, partial.warn("part_missing", part=name))
            partial.suggest(TASK, 1, "add_part", part=name, quote=quoted(essay.paragraphs[-1][0].text))
        elif coverage == "mentioned":
            partial.deduct(TASK, 0.5)
            partial.reason(TASK, 0.85, "part_mentioned", part=name, quote=quoted(best.text))
            partial.suggest(TASK, 0.8, "develop_part", part=name, quote=quoted(best.text))
    if parts and all(part.coverage == "developed" for part in parts):
        partial.reason(TASK, 0.6, "parts_developed", parts=[part.name for part in parts])
    return parts


def _judge_tone(essay: Essay, partial: Partial) -> float:
    """A lapse or two gets advice. Only a tone that is wrong throughout is capped."""
    prompt, text = essay.answer.prompt or "", whole(essay.answer.text)
    formal = bool(_TO_A_STRANGER.search(prompt or text.text[:30]))
    if not formal and not _TO_A_FRIEND.search(prompt):
        return 0.0
    lapses: list[Span] = text.find(_CASUAL if formal else _STIFF)
    tone = say("tone.formal" if formal else "tone.friendly")
    for lapse in lapses:
        partial.mark(lapse, "advice", "tone", TASK, say("advice.tone", tone=tone))
    quotes = list(dict.fromkeys(quoted(lapse.text.lower()) for lapse in lapses))
    if len(quotes) >= 4:
        partial.cap(TASK, 4, partial.warn("wrong_tone", tone=tone, quotes=quotes[:5]))
    elif quotes:
        partial.reason(TASK, 0.7, "tone", tone=tone, quotes=quotes)
    return -0.2 * len(quotes)


def judge_letter(essay: Essay, partial: Partial, *, on_topic: bool) -> float:
    """Returns its effect on Task Achievement, in bands."""
    purpose = next((sentence for sentence in essay.sentences[:4] if _PURPOSE.search(sentence.text)), None)
    if purpose:
        partial.reason(TASK, 0.5, "purpose", quote=quoted(purpose.text))
    else:
        partial.reason(TASK, 0.75, "no_purpose", quote=quoted(essay.sentences[0].text))
        partial.suggest(TASK, 0.7, "state_purpose", quote=quoted(essay.sentences[0].text))
    lines = [joined(paragraph) for paragraph in essay.answer.paragraphs]
    framed = GREETING.match(lines[0]) and any(
        CLOSING.search(line[-60:]) or signs_off(line, lines[0]) for line in lines[-3:]
    )
    if not framed:
        partial.reason(TASK, 0.65, "unframed", first=quoted(lines[0][:40]), last=quoted(essay.sentences[-1].text))
    points = _judge_points(essay, partial) if on_topic else []
    stated = QuestionPart(
        name=say("part.purpose"), coverage="developed" if purpose else "missing", quote=purpose and purpose.text
    )
    partial.question = Question(type="letter", name=say("question.letter"), parts=[stated, *points])
    return 0.4 * bool(purpose) + 0.3 * bool(framed) + _judge_tone(essay, partial) + 0.2
