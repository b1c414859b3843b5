"""Turns the tagger's probabilities into the edits that are sure enough to show."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bandwise_common.lexicon import is_word, lexicon
from bandwise_common.messages import quoted, say
from bandwise_common.report import UNNAMED_ERROR

from bandwise_language import explanations, tags
from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence

_LEAST_PROPOSED = 0.3
# That some determiner is missing is surer than which one; the likelier article is offered if it clearly leads.
_CLEAR_CHOICE = 1.5
_POSSESSIVES = ("my", "your", "their", "our")
_FIRST_REAL_TAG = 2  # after KEEP and UNKNOWN


class Proposal(NamedTuple):
    edit: Edit
    confidence: float


def _explained(sentence: Sentence, start: int, end: int, words: list[str], rule: explanations.Rule) -> Edit:
    before = sentence.words[start - 1].text if start else ""
    about = {"word": sentence.words[start].text, "right": " ".join(words), "before": before}
    return Edit(
        start, end, words, rule[0], say(f"error.{rule[1]}", **{name: quoted(text) for name, text in about.items()})
    )


def _is_name(sentence: Sentence, index: int) -> bool:
    word = sentence.words[index].text
    entry = lexicon().get(word.lower())
    if word.islower() or not word[0].isalpha():
        return False
    beside = (sentence.words[at].text for at in (index - 1, index + 1) if 0 < at < len(sentence.words))
    in_a_title = index > 0 and any(other.istitle() and other != "I" for other in beside)
    return not entry or not entry.spelling.islower() or in_a_title or (word.isupper() and len(word) > 1)


def _changed(sentence: Sentence, index: int, tag: str) -> list[str] | None:
    word = sentence.words[index].text
    following = sentence.words[index + 1].text if index + 1 < len(sentence.words) else ""
    if tag == tags.SWAP:
        movable = word.isalpha() and following.isalpha()
        return [following, word.lower() if index == 0 and word != "I" else word] if movable else None
    if tag == tags.JOIN:
        return [word + following] if following.isalpha() and is_word(word + following) else None
    # The halves of a contraction cannot be changed apart.
    contracted = "'" in word.strip("'") or following == "n't" or (word[0] == "'" and tag != tags.DELETE)
    if contracted and not (
        following == "n't" and tags.rewrite(word, tag) in ("do", "does", "did", "is", "are", "was", "were")
    ):
        return None
    if _is_name(sentence, index) or (tag == tags.LOWER and (index == 0 or word == "I")):
        return None
    rewritten = tags.rewrite(word, tag)
    return None if rewritten is None else rewritten.split()


def proposals(sentence: Sentence) -> Iterator[Proposal]:
    """The likeliest edit to each word and each gap. Tags that give the same words count together."""
    for index, (for_word, for_gap) in enumerate(zip(sentence.tagging.words, sentence.tagging.gaps, strict=True)):
        if for_gap[0] < 1 - _LEAST_PROPOSED and (index or sentence.opens):
            chances = dict(zip(tags.GAP_TAGS, map(float, for_gap), strict=True))
            chances["a"] += chances.pop("an")
            added = max(list(chances)[_FIRST_REAL_TAG:], key=chances.__getitem__)
            if added in ("a", "the") and chances[added] >= _CLEAR_CHOICE * min(chances["a"], chances["the"]):
                chances[added] = chances["a"] + chances["the"] + sum(chances[word] for word in _POSSESSIVES)
            touches = index and sentence.words[index - 1].span.end == sentence.words[index].span.start
            if not touches and (index or added not in tags.PUNCTUATION):
                rule = explanations.of_insertion(sentence, index, added)
                yield Proposal(_explained(sentence, index, index, [added], rule), chances[added])
        if for_word[0] < 1 - _LEAST_PROPOSED:
            options: dict[tuple[str, ...], tuple[str, float]] = {}
            for tag_id in for_word.argsort()[:-6:-1]:
                tag = tags.WORD_TAGS[tag_id]
                if tag_id >= _FIRST_REAL_TAG and (words := _changed(sentence, index, tag)) is not None:
                    first_tag, chance = options.get(tuple(words), (tag, 0.0))
                    options[tuple(words)] = (first_tag, chance + float(for_word[tag_id]))
            if options:
                best, (tag, chance) = max(options.items(), key=lambda option: option[1][1])
                end = index + 1 + (tag in (tags.SWAP, tags.JOIN))
                rule = explanations.of_change(sentence, index, tag)
                yield Proposal(_explained(sentence, index, end, list(best), rule), chance)


def confident_edits(sentence: Sentence, thresholds: Mapping[str, float]) -> Iterator[Edit]:
    """Surest first. After them come the words that are surely wrong but have no sure fix."""
    ranked = sorted(proposals(sentence), key=lambda proposal: -proposal.confidence)
    sure = [edit for edit, confidence in ranked if confidence >= thresholds.get(edit.category, thresholds["other"])]
    for edit in sure:
        # A word may need both a change and another word before it.
        change = next((other for other in sure if other.start == edit.start < other.end), edit)
        gap = next((other for other in sure if other.start == edit.start == other.end), edit)
        both = change is not gap and change.words and gap.words
        yield change._replace(words=[*(gap.words or []), *(change.words or [])]) if both else edit
    for index, doubt in enumerate(sentence.tagging.doubts):
        word = sentence.words[index].text
        explained = any(edit.start - 1 <= index <= edit.end for edit in sure)
        if doubt >= thresholds["wording"] and word.isalpha() and not explained and not _is_name(sentence, index):
            yield Edit(index, index + 1, None, UNNAMED_ERROR, say("error.wording", word=quoted(word)))
