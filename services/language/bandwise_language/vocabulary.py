"""The range, level and repetition of an answer's words."""

from collections import Counter
from statistics import fmean

from bandwise_common.answer import Answer
from bandwise_common.lexicon import lexicon, zipf
from bandwise_common.messages import quoted, say
from bandwise_common.partial import Partial
from bandwise_common.report import LEXIS
from bandwise_common.text.vocabulary import FUNCTION_WORDS, content_words, stem

from bandwise_language.sentence import Sentence, Word

_WINDOW = 40
_WELL_USED = 0.25  # the most doubt that the tagger may have about a word that earns credit
_MOST_CREDITED = 0.22  # share of advanced words beyond which more earn nothing
_SHOWY = 3.45  # zipf


def _is_advanced(word: Word) -> bool:
    entry = lexicon().get(word.lower)
    return bool(entry and entry.spelling.islower() and (entry.level >= 4 or (not entry.level and entry.zipf < 3.9)))


def _content(sentence: Sentence) -> list[tuple[Word, float]]:
    """Each rightly spelt content word, with the tagger's greatest doubt about it or the word after it."""
    doubts = sentence.tagging.doubts
    return [
        (word, float(doubts[index : index + 2].max()))
        for index, word in enumerate(sentence.words)
        if word.tag[:2] in ("NN", "VB", "JJ", "RB")
        and not word.tag.startswith("NNP")
        and word.text.isalpha()
        and word.lower not in FUNCTION_WORDS
        and index not in sentence.respellings
    ]


def _diversity(lemmas: list[str]) -> float:
    """The share of different words in a moving window, which does not depend on length."""
    windows = [lemmas[start : start + _WINDOW] for start in range(max(1, len(lemmas) - _WINDOW + 1))]
    return fmean(len(set(window)) / max(len(window), 1) for window in windows)


def _judge_showing_off(content: list[tuple[Word, float]], partial: Partial) -> None:
    """Expert writers use as many rare words, but theirs fit; weak writers' rare words are few."""
    rare = [(word, doubt) for word, doubt in content if 0 < max(zipf(word.text), zipf(word.lemma)) < _SHOWY]
    forced = list(dict.fromkeys(quoted(word.lower) for word, doubt in rare if doubt >= _WELL_USED))
    if len(forced) >= max(4, 0.04 * len(content)) and len(rare) >= 0.085 * len(content):
        partial.cap(LEXIS, 6, partial.warn("rare_words", words=forced[:5]))
        partial.deduct(LEXIS, 1)


def judge_vocabulary(answer: Answer, sentences: list[Sentence], partial: Partial) -> None:
    asked = {stem(word) for word in content_words(answer.prompt or "")}
    content = [pair for sentence in sentences for pair in _content(sentence)]
    total = max(len(content), 1)
    credited = {word.lemma: word for word, doubt in content if doubt < _WELL_USED}
    advanced = [word for word in credited.values() if _is_advanced(word)]
    partial.features |= {
        "diversity": _diversity([word.lemma for word, _ in content]),
        "advanced_words": min(len(advanced) / total, _MOST_CREDITED),
        "rarity": fmean([min(max(5.5 - zipf(word.lemma), 0), 2) for word in credited.values()] or [0]),
        "different_words": len(credited) ** 0.5,
    }

    _judge_showing_off(content, partial)
    own = sorted((word for word in advanced if stem(word.lower) not in asked), key=lambda word: zipf(word.text))
    own = [word for word in own if "-" not in answer.text[max(0, word.span.start - 1) : word.span.end + 1]]
    if len(own) >= 4:
        partial.reason(LEXIS, 0.55, "advanced_words", count=len(own), words=[quoted(word.lower) for word in own[:4]])
        for word in own[:3]:
            partial.mark(word.span, "strength", "vocabulary", LEXIS, say("strength.vocabulary"))
    elif content:
        commonest = [quoted(lemma) for lemma, _ in Counter(word.lemma for word, _ in content).most_common(3)]
        partial.reason(LEXIS, 0.7, "plain_words", count=len(own), words=commonest)
    counts = Counter(word.lower for word, _ in content)
    repeated = [(word, count) for word, count in counts.most_common(3) if count >= max(5, total / 25)]
    if repeated:
        partial.reason(LEXIS, 0.6, "repetition", words=[say("times", item=quoted(w), count=n) for w, n in repeated])
    else:
        partial.reason(LEXIS, 0.3, "variety", different=len({word.lemma for word, _ in content}), total=len(content))
