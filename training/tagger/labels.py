"""Derives each word's tags from a wrong sentence and its correction."""

from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from bandwise_language import tags
from bandwise_language.spelling import is_misspelt, suggestions
from bandwise_language.word_forms import FORMS
from rapidfuzz.distance import Indel

from training.tagger.noise import Tagged

IGNORED = "$IGNORED"
SOME_ERROR = "$SOME_ERROR"  # the word or the gap before it is wrong; the corpus does not say how
_WORDS = frozenset(tags.WORD_TAGS)
_CLASSES = (tags.PREPOSITIONS, [*tags.ARTICLES, *tags.DETERMINERS], tags.PUNCTUATION, tags.FORMS_OF_BE, tags.PRONOUNS)
_FORMS_OF = {form: (form, *FORMS) for form in FORMS} | {
    "VB": ("VB", "VERB"),
    "VBP": ("VB", "VERB"),
    "NN": ("NN", "NOUN", "VBG"),
    "JJ": ("ADJ", "JJ", "VBN", "VBG"),
    "MD": (),
}


class Example(NamedTuple):
    words: list[str]
    word_tags: list[str]
    gap_tags: list[str]
    weight: float = 1.0  # of the words that are to be kept


def respelt(words: list[str]) -> list[str]:
    """The tagger reads text whose spelling has been mended."""
    mended = list(words)
    for index, word in enumerate(words):
        if is_misspelt(word, words[index - 1] if index else None) and (best := suggestions(word)):
            mended[index] = best[0][1].split()[-1]
    return mended


@lru_cache(maxsize=200_000)
def _tag(wrong: str, right: str, penn: str = "") -> str:
    """`penn` is the right word's part of speech, which tells a plural from a verb in -s."""
    if wrong == right:
        return tags.KEEP
    if wrong.lower() == right.lower():
        return tags.CAPITAL if right[0].isupper() else tags.LOWER
    for tag in (f"${form}" for form in _FORMS_OF.get(penn, FORMS)):
        if tags.rewrite(wrong.lower(), tag) == right.lower():
            return tag
    literal = right if right == "I" else right.lower()
    return literal if literal in _WORDS else tags.UNKNOWN


def _distance(wrong: str, right: str) -> float:
    if _tag(wrong, right) not in (tags.UNKNOWN, right.lower()):
        return 0.3
    if any(wrong.lower() in words and right.lower() in words for words in _CLASSES):
        return 0.8
    return 3.0 if wrong.isalpha() != right.isalpha() else 1.0 + 0.9 * Indel.normalized_distance(wrong, right)


def _pair_up(wrong: list[str], right: list[str]) -> list[tuple[int | None, int | None]]:
    """The cheapest alignment of two short runs; None stands opposite an added or a dropped word."""
    best: dict[tuple[int, int], tuple[float, list[tuple[int | None, int | None]]]] = {(0, 0): (0.0, [])}
    for i in range(len(wrong) + 1):
        for j in range(len(right) + 1):
            moves: list[tuple[tuple[int, int], float, tuple[int | None, int | None]]] = []
            if i and j:
                moves.append(((i - 1, j - 1), _distance(wrong[i - 1], right[j - 1]), (i - 1, j - 1)))
            if i:
                moves.append(((i - 1, j), 1.0, (i - 1, None)))
            if j:
                moves.append(((i, j - 1), 1.0, (None, j - 1)))
            if moves:
                origin, cost, pair = min(moves, key=lambda move: best[move[0]][0] + move[1])
                best[i, j] = (best[origin][0] + cost, [*best[origin][1], pair])
    return best[len(wrong), len(right)][1]


def label(wrong: list[str], right: Tagged) -> Example:
    word_tags, gap_tags = [tags.KEEP] * len(wrong), [tags.KEEP] * (len(wrong) + 1)
    target = [word for word, _ in right]
    penn_tags = dict(right)
    for index in range(len(wrong) - 1):
        first, second = wrong[index : index + 2]
        for at in range(max(0, index - 2), min(len(target), index + 3)):
            if target[at : at + 2] == [first, second]:
                break
        else:
            for at in range(max(0, index - 2), min(len(target), index + 3)):
                moved = all(word.isalpha() and wrong.count(word) == target.count(word) for word in (first, second))
                swapped = moved and target[at : at + 2] == [second, first]
                if swapped or target[at] == first + second:
                    word_tags[index] = tags.SWAP if swapped else tags.JOIN
                    target[at : at + 1 + swapped] = [first, second]
                    break
    matcher = SequenceMatcher(None, [word.lower() for word in wrong], [word.lower() for word in target], autojunk=False)
    for operation, start, end, target_start, target_end in matcher.get_opcodes():
        run, fixed = wrong[start:end], target[target_start:target_end]
        pairs = [(i, i) for i in range(len(run))] if operation == "equal" else _pair_up(run, fixed)
        position = start
        for i, j in pairs:
            if i is None and j is not None:
                added = fixed[j] if fixed[j] == "I" else fixed[j].lower()
                alone = gap_tags[position] == tags.KEEP and added in tags.GAP_TAGS
                gap_tags[position] = added if alone else tags.UNKNOWN
                continue
            if j is None:
                word_tags[position] = tags.DELETE
            elif word_tags[position] == tags.KEEP:
                word_tags[position] = _tag(wrong[position], fixed[j], penn_tags.get(fixed[j], ""))
            position += 1
    _leave_capitals_to_the_decoder(word_tags, gap_tags)
    return Example(wrong, word_tags, gap_tags[:-1])


def _leave_capitals_to_the_decoder(word_tags: list[str], gap_tags: list[str]) -> None:
    """A capital that only follows from a neighbouring edit is not an error of its own."""
    for index, tag in enumerate(word_tags):
        after_edit = index > 0 and word_tags[index - 1] in (tags.DELETE, ".", ",")
        if tag in (tags.CAPITAL, tags.LOWER) and (after_edit or gap_tags[index] != tags.KEEP):
            word_tags[index] = tags.KEEP


def label_detection(words: list[str], wrong: list[bool], weight: float) -> Example:
    mended = respelt(words)
    marks = [
        IGNORED if typed != word else SOME_ERROR if is_wrong else tags.KEEP
        for typed, word, is_wrong in zip(words, mended, wrong, strict=True)
    ]
    return Example(mended, marks, marks, weight)
