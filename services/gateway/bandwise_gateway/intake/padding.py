"""Finds sentences that add length but are not the writer's answer. Leaving them out means they cannot raise a band."""

import re
from collections import Counter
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
        """above account acknowledged across advancement advantages advent advocates aforementioned aforesaid age
        agree alike always analyse analysis analyze answer argue argument arguments around aroused arrive aspects
        assert assertion attempt attention attracted balanced became become begin beings believe below benefits
        bolster bone burning buttress camp cannot careful carefully certain certainly changing claim clear coin come
        complex concern concerned conclude concluded conclusion conclusions conflicting cons consensus consider
        considerable consideration considered contemporary contend contention contentious contradictory controversial
        controversy corroborate course critics crucial current dawn day days debatable debate debated deep delineate
        delve demerits denied deny denying depth deserves detail development differ different disadvantages disagree
        discourse discuss discussed discussion discussions dispute divergent divided double double-edged doubt draw
        drawbacks drawing drawn easy edged elaborate elucidate ensuing epoch era essay essential ever ever-changing
        everyone everything evidence evident examine examined examples exception experts explain explore expound
        extent fact faction factor factors fair far fast fast-paced final first following foregoing foremost
        forthcoming forward further gained generally give given giving globalisation globalised globalization
        globalized globe goes great growing hand heat heated hence hold hot hotly human humanity immemorial
        implications importance important increasingly indeed indispensable indisputable individual individuals
        irrefutable issue issues known last life light like lines logical long lot lucid make making manifold mankind
        masses matter mentioned merits modern multifaceted multifarious multitude myriad needs negative never notion
        now nowadays number numerous nutshell opine opinion opinions opponents oppose opposite order ordinary overall
        own paragraph paragraphs paramount people person personal perspective perspectives phenomenon pivotal
        plausible play plays plethora point points ponder populace positive present present-day prevalent problem
        progress proponents proposition pros provide public put question raised ramifications rapid rapidly rationale
        reach reaching reason reasoned reasoning reasons recent recently relevant repercussions right role safely said
        say saying says scholars school schools scrutinise shed side sides significant simple society sparked stance
        standpoint statement strongly subject subsequent substantiate succinct support supported sword take taken
        taking things think thorough thoroughly thought time times today today's topic topical trend triggered true
        truth try turn two ubiquitous umpteen undeniable undeniably undoubtedly universally universe upcoming utmost
        varies various vary vexed view viewpoint viewpoints views vital walks weigh well whilst wide widely world
        worth wrong years""".split(),
    )
)
_FEWEST_FILLER_WORDS = 30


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
    """Sentences mostly of empty words, whose other words tie them neither to the prompt nor to the rest."""
    stems = {sentence: [stem(word) for word in content_words(sentence.text)] for sentence in sentences}
    uses = Counter(word for found in stems.values() for word in set(found))
    uses.update(stem(word) for word in content_words(prompt))

    def says_nothing(sentence: Span) -> bool:
        own = [word for word in stems[sentence] if word not in _EMPTY_WORDS]
        hollow = len(stems[sentence]) >= 3 and len(own) <= 0.4 * len(stems[sentence])
        ties = sum(uses[word] > 1 for word in own)
        return hollow and ties <= len(stems[sentence]) // 7 and not POSITION.search(sentence.text)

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
