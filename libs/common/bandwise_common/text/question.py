"""Reads a prompt: what type of question it is, and the parts that an answer must cover."""

import re
from typing import Literal, NamedTuple

from bandwise_common.text.cues import phrases
from bandwise_common.text.segments import BULLET, count_words, sentences, whole

QuestionType = Literal["opinion", "both_views", "two_questions", "advantages", "causes_solutions"]
PartKind = Literal[
    "opinion", "view", "advantages", "disadvantages", "causes", "effects", "problems", "solutions", "question"
]

_ROUTINE = re.compile(
    r"(?:give reasons for your|write at least|you should (?:spend|write)|write about the following|summari[sz]e the"
    r" information|write a report for|present a written argument|you do not need to write|begin your letter"
    r"|include any relevant|support your (?:answer|argument|opinion)|use specific reasons)[^.?:\n]*[.?:]?",
    re.IGNORECASE,
)
_ASKS_OPINION = phrases(
    r"""agree|what exten[td]|your (?:own )?(?:opinion|view)s?|do you (?:think|feel|believe)(?! (?:are|is|this happens))
    |positive or|negative or|good or|how (?:true|far)|outweighs?|should|is (?:it|this) a|which is|is better"""
)
_INSTRUCTION = re.compile(
    r"(?:to )?what exten[td] do you (?:agree|disagree)[^.?]*[.?]?|(?:how far )?do you agree[^.?]*[.?]?"
    r"|discuss both[^.?]*[.?]?"
    r"|(?:and )?(?:give|state|what is) your (?:own )?opinion[.?]?|is (?:this|it) a? ?positive or[^.?]*[.?]?"
    r"|the (?:\w+ ){0,2}(?:chart|graph|table|diagram|map|plan)s? (?:below |above )?(?:shows?|illustrates?|gives?)",
    re.IGNORECASE,
)
_BOTH_VIEWS = phrases(
    r"discuss (?:\w+ )?(?:both|these|the two)|of both|both (?:of )?(?:these |the )?(?:views|sides|points)"
)
_SECOND_VIEW = re.compile(
    r"[,.;]? (?:(?:but|while|whereas|however,?|and|yet|on the other hand,) )*(?:some |many )?others?\b(?: people)?"
    r"(?=,| (?:\w+ )?(?:think|believe|say|argue|feel|claim|disagree|value|prefer|consider|suggest|are|would|hold))"
    r"|[,.;] (?:while|whereas|however,?|but|on the other hand,) |\. (?:others?|some) |,? (?:instead of|rather than) ",
    re.IGNORECASE,
)
_WEIGHS = re.compile(
    r"\b(?:advantages?|benefits?|pros|positives?)\b.*\b(?:disadvantages?|drawbacks?|cons|negatives|problems|risks)\b"
    r"|\b(?:disadvantages?|drawbacks?)\b.*\b(?:advantages?|benefits?)\b",
    re.IGNORECASE,
)
_ASKS = re.compile(r"(?:what|why|how|which|do|does|is|are|should|can|to what|in what)\b", re.IGNORECASE)
_TWO_IN_ONE = re.compile(r",? and (?=(?:do you|how|what|why|is (?:it|this))\b)")
_TELLS = re.compile(r"(?:discuss|suggest|explain|say|give|describe|identify|make|outline)\b", re.IGNORECASE)
_KINDS: dict[PartKind, re.Pattern[str]] = {
    "causes": phrases("why|causes?|reasons?|factors?"),
    "solutions": phrases(
        r"""(?<!which )solutions?(?! is better)|measures?|solved?|tackled?|be done|steps|suggest|recommendations
        |deal with|how (?:can|could|should|might)|what (?:can|could|should) [\w ]+ do|be addressed"""
    ),
    "effects": phrases("effects?|impacts?|affects?|affected|consequences?"),
    "problems": phrases(r"what (?:\w+ ){0,3}(?:problems|difficulties|challenges)"),
}


class Part(NamedTuple):
    kind: PartKind
    text: str = ""


class Asked(NamedTuple):
    type: QuestionType
    parts: list[Part]


def without_routine(prompt: str) -> str:
    return " ".join(_ROUTINE.sub(" ", prompt).split())


def without_instructions(prompt: str) -> str:
    return " ".join(_INSTRUCTION.sub(" ", without_routine(prompt)).split())


def _views(statement: str) -> list[Part]:
    # The "however" of "Some people, however, think" comes too early in its sentence to part two views.
    splits = [
        split
        for split in _SECOND_VIEW.finditer(statement)
        if count_words(statement[: split.start()].rpartition(". ")[2]) >= 4
    ]
    if not splits:
        return []
    named = [split for split in splits if "other" in split[0].lower() and statement[split.start()] in ",.;"]
    split = (named or splits)[0 if named else -1]
    first = sentences(whole(statement[: split.start()]))[-1].text
    second = re.sub(
        r"^[,.; ]*(?:(?:but|while|whereas|however,?|instead of|rather than) )*",
        "",
        statement[split.start() :],
        flags=re.IGNORECASE,
    )
    return [Part("view", first.strip(" ,.")), Part("view", second.strip(" ,."))]


def _question_parts(question: str) -> list[Part]:
    if _WEIGHS.search(question):
        return [Part("advantages"), Part("disadvantages")]
    kinds = [kind for kind, asks in _KINDS.items() if asks.search(question)]
    if _ASKS_OPINION.search(question) and not (kinds and re.match("wh[ya]|how|say", question, re.IGNORECASE)):
        return [Part("opinion", question)]
    if "causes" in kinds and "problems" in kinds and re.search("cause[d?]", question):
        kinds.remove("causes")  # "What problems does it cause?"
    return [Part(kind, question) for kind in kinds] or [Part("question", question)]


def read_question(prompt: str) -> Asked:
    lines = [sentence.text for sentence in sentences(whole(without_routine(prompt)))]
    questions = [
        line
        for index, line in enumerate(lines)
        if line.endswith("?") or (index and (_TELLS.match(line) or _ASKS.match(line)))
    ]
    questions = [part for question in questions for part in _TWO_IN_ONE.split(question)]
    statement = " ".join(line for line in lines if not any(question in line for question in questions))
    wants_opinion = [Part("opinion")] if any(map(_ASKS_OPINION.search, questions)) else []
    if any(map(_WEIGHS.search, questions)) and len(questions) == 1:
        return Asked("advantages", [Part("advantages"), Part("disadvantages"), *wants_opinion])
    if any(map(_BOTH_VIEWS.search, questions)):
        return Asked("both_views", (_views(statement) or [Part("advantages"), Part("disadvantages")]) + wants_opinion)
    found = [part for question in questions for part in _question_parts(question)]
    parts = [part for index, part in enumerate(found) if all(part.kind != other.kind for other in found[:index])]
    parts += [part for part in found if part.kind == "question" and part not in parts]
    kinds = {part.kind for part in parts}
    if "solutions" in kinds and kinds & {"causes", "problems"}:
        return Asked("causes_solutions", parts)
    if "advantages" in kinds:
        return Asked("advantages", parts)
    if len(parts) > 1:
        return Asked("two_questions", parts)
    return Asked("opinion", parts or [Part("opinion")])


def bullet_points(prompt: str) -> list[str]:
    """What a letter must cover, whether the bullets kept their marks and line breaks or not."""
    *_, listed = re.split(r"in (?:your|the) (?:letter|e-?mail)[:,]?", _ROUTINE.sub(" ", prompt), flags=re.IGNORECASE)
    verbs = "explain|describe|say|tell|suggest|ask|give|state|apologi[sz]e|invite|thank|request|offer|introduce|provide"
    marked = [line[bullet.end() :] for line in listed.split("\n") if (bullet := BULLET.match(line))]
    points = marked or [
        point
        for point in re.split(
            rf"\n|[•·;]| [-*] |(?<!\bto)(?<!\band)[ ,.]+(?:and )?(?=(?:{verbs})\b)", listed, flags=re.I
        )
        if re.match(rf"\W*(?:and )?(?:{verbs})\b", point, re.IGNORECASE)
    ]
    return [re.sub(r"^and ", "", point.strip(" ,.;-*")) for point in points if count_words(point) >= 2][:5]
