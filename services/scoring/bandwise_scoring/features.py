"""Measures of an answer's surface, which the scorer uses beside its encoder."""

import math
from statistics import fmean, pstdev

from bandwise_common.answer import Answer
from bandwise_common.lexicon import is_word
from bandwise_common.text.segments import count_words, words


def surface_features(answer: Answer) -> dict[str, float]:
    """The encoder reads no capitals and judges one window at a time, so these give it what it cannot see."""
    found = words(answer.text)
    plain = [word for word in found if word.isalpha() and word.islower()] or found
    lengths = [count_words(sentence.text) for sentence in answer.sentences]
    return {
        "log_words": math.log(len(found)),
        "log_paragraphs": math.log(min(len(answer.paragraphs), 5)),
        "word_length": fmean(min(len(word), 12) for word in plain),
        "unknown_words": math.sqrt(fmean(not is_word(word) for word in plain)),
        "small_starts": fmean(sentence.text[0].islower() for sentence in answer.sentences),
        "small_i": math.sqrt(found.count("i") / len(found)),
        "log_sentence_length": math.log(max(fmean(lengths), 1)),
        "sentence_spread": math.log1p(pstdev(lengths)),
        "overlong_sentences": sum(length for length in lengths if length > 45) / len(found),
        "commas": math.sqrt(answer.text.count(",") / len(found)),
    }
