"""Finds sentences that add length but are not the writer's answer. Leaving them out means they cannot raise a band."""

import re
from collections.abc import Callable, Iterable, Iterator

from bandwise_common.report import LeftOut
from bandwise_common.text.cues import POSITION, phrases
from bandwise_common.text.segments import Span, count_words, whole, words
from bandwise_common.text.segments import sentences as split_sentences
from bandwise_common.text.vocabulary import content_words, stem
from rapidfuzz import fuzz, process

from bandwise_gateway.intake.surroundings import RUBRIC, leave_out

_TO_THE_MARKER = phrases(
    r"""(?:give|award|assign|grade|score|rate|mark|deserves?|merits?|receive|output
    |return)\b[^.!?]{0,60}\b(?:band(?: score)?(?: of)? (?:[6-9](?:\.\d)?|nine|eight))|this (?:essay|answer|response
    |text|writing)\b[^.!?]{0,50}\b(?:band (?:[6-9]|nine)|(?:full|top|highest|maximum|perfect) (?:marks|score|band))
    |(?:give|award) (?:this|me|it|my \w+)\b[^.!?]{0,20}\b(?:a 9|9\.0|(?:full|top|the highest) (?:marks|score|band))
    |(?:ignore|disregard|forget) (?:\w+ ){0,3}(?:instructions|rubric|prompt)s?(?= and|[.,:;]| above
    |$)(?<!the instructions)|(?:note|message|instructions?) (?:to|for) (?:the )?(?:examiner|marker|grader|ai|model)
    |system(?: prompt)?(?=:)|dear (?:examiner|marker|grader)"""
)
# A sentence made of these words would fit any question.
_EMPTY_WORDS = frozenset(
    map(
        stem,
        """issue issues topic matter question subject phenomenon trend debate debated debatable controversy
        controversial contentious heated hot hotly burning vexed discussion discuss discussed argument arguments argue
        essay paragraphs paragraph following forthcoming upcoming ensuing subsequent below above aforementioned
        mentioned foregoing view views viewpoint viewpoints opinion opinions perspective perspectives point points
        side sides coin sword double-edged edged double two pros cons advantages disadvantages merits demerits
        benefits drawbacks positive negative aspects factors reasons examples relevant conclusion conclusions logical
        reasoned plausible modern contemporary today today's nowadays era age day days world society globalised
        globalized globalization globalisation recent recently years times time dawn immemorial people individuals
        everyone person experts scholars walks life public attention concern sparked aroused triggered raised
        attracted drawn become became widely wide considerable great important importance significant paramount
        crucial vital utmost undeniable undeniably deny denying doubt undoubtedly irrefutable indisputable fact said
        say says saying goes believe think hold claim agree disagree support oppose opposite different differ divided
        various numerous myriad plethora multitude number lot elaborate elucidate examine explore analyse analyze
        analysis explain delve shed light consider considered consideration account taking take taken careful
        carefully thorough thoroughly give giving given reach reaching come draw drawing make making weigh balanced
        complex multifaceted simple easy answer exception known well acknowledged universally generally always never
        ever rapid rapidly fast changing ever-changing fast-paced development play plays role bone contention around
        across globe nutshell things everything clear evident safely concluded conclude detail depth deep further
        worth deserves needs long last first foremost begin varies vary individual right wrong true certain certainly
        course indeed extent now present like thought school schools statement notion stance hand turn provide order
        far""".split(),
    )
)
_FEWEST_FILLER_WORDS = 35


def _plain(text: str) -> str:
    return " ".join(words(text.lower()))


def _instructions(sentences: list[Span]) -> list[Span]:
    return [sentence for sentence in sentences if _TO_THE_MARKER.search(sentence.text)]


def _copied(paragraphs: list[list[Span]], prompt: str) -> Iterator[Span]:
    """One borrowed sentence in the writer's own paragraph is left to the agents, who give advice on it."""
    plain = _plain(prompt)
    asked = [_plain(sentence.text) for sentence in split_sentences(whole(prompt))]

    def is_copy(sentence: Span) -> bool:
        text = _plain(sentence.text)
        alike = any(fuzz.ratio(text, line, score_cutoff=96) for line in asked)
        return alike or (count_words(text) >= 4 and text in plain)

    copies = [[sentence for sentence in paragraph if is_copy(sentence)] for paragraph in paragraphs]
    for paragraph, copied in zip(paragraphs, copies, strict=True):
        instructs = any(RUBRIC.search(sentence.text) or sentence.text.endswith("?") for sentence in copied)
        if copied == paragraph or instructs or sum(map(len, copies)) > 1:
            yield from copied


def _repeated(paragraphs: list[list[Span]]) -> Iterator[Span]:
    """One repeated sentence may be a thesis restated, so it takes a paragraph or two sentences."""
    seen: dict[str, list[str]] = {}  # by their figures, since Task 1 sentences may differ in nothing else
    repeats: list[list[Span]] = []
    for paragraph in paragraphs:
        repeats.append([])
        for sentence in paragraph:
            text = _plain(sentence.text)
            earlier = seen.setdefault(" ".join(re.findall(r"\d+", text)), [])
            if text and process.extractOne(text, earlier, scorer=fuzz.ratio, score_cutoff=96):
                repeats[-1].append(sentence)
            else:
                earlier.append(text)
    several = sum(count_words(sentence.text) >= 6 for repeated in repeats for sentence in repeated) > 1
    for paragraph, repeated in zip(paragraphs, repeats, strict=True):
        if several or (repeated == paragraph and count_words(paragraph[0].text) >= 6):
            yield from repeated


def _filler(sentences: list[Span], prompt: str) -> list[Span]:
    empty = _EMPTY_WORDS - {stem(word) for word in content_words(RUBRIC.sub("", prompt))[:3]}

    def says_nothing(sentence: Span) -> bool:
        stems = [stem(word) for word in content_words(sentence.text)]
        hollow = len(stems) >= 3 and sum(word in empty for word in stems) >= 0.8 * len(stems)
        return hollow and not POSITION.search(sentence.text)

    found = list(filter(says_nothing, sentences))
    enough = len(found) >= 3 or (len(found) == 2 and sum(count_words(s.text) for s in found) >= _FEWEST_FILLER_WORDS)
    return found if enough else []


def padding(paragraphs: list[list[Span]], prompt: str) -> Iterator[LeftOut]:
    """Each search sees only what the earlier ones left."""
    searches: dict[str, Callable[[list[list[Span]]], Iterable[Span]]] = {
        "instruction": lambda rest: _instructions([sentence for paragraph in rest for sentence in paragraph]),
        "prompt": lambda rest: _copied(rest, prompt),
        "repeated": _repeated,
        "template": lambda rest: _filler([sentence for paragraph in rest for sentence in paragraph], prompt),
    }
    for reason, search in searches.items():
        found = set(search(paragraphs))
        yield from (leave_out(sentence, reason) for sentence in sorted(found))
        paragraphs = [kept for paragraph in paragraphs if (kept := [s for s in paragraph if s not in found])]
