"""The range of an answer's sentence structures."""

from collections.abc import Iterator
from statistics import fmean

from bandwise_common.messages import quoted, say
from bandwise_common.partial import Partial
from bandwise_common.report import GRAMMAR

from bandwise_language.sentence import Sentence

_SUBORDINATORS = {
    **dict.fromkeys(("if", "unless", "provided"), "conditional"),
    **dict.fromkeys(("although", "though", "whereas", "while", "whilst"), "contrast_clause"),
    **dict.fromkeys(("because", "since", "as", "so"), "reason_clause"),
    **dict.fromkeys(("when", "after", "before", "until", "once"), "time_clause"),
}
_CLAUSES = frozenset({*_SUBORDINATORS.values(), "relative_clause", "noun_clause", "participle_clause"})


def _structures(sentence: Sentence) -> Iterator[str]:
    for index, word in enumerate(sentence.words):
        if word.dep in ("mark", "advmod") and sentence.words[word.head].dep == "advcl" and word.lower in _SUBORDINATORS:
            yield _SUBORDINATORS[word.lower]
        elif word.dep == "relcl" and word.tag != "VB":
            yield "relative_clause"
        elif word.dep in ("ccomp", "csubj") and sentence.children(index, "mark"):
            yield "noun_clause"
        elif (
            word.dep in ("advcl", "acl")
            and word.tag in ("VBG", "VBN")
            and not sentence.children(index, "aux", "auxpass")
        ):
            yield "participle_clause"
        elif word.dep == "auxpass":
            yield "passive"
        elif word.dep == "aux" and word.lemma == "have":
            yield "perfect"


def judge_structures(sentences: list[Sentence], faultless: list[bool], partial: Partial) -> None:
    found = [list(dict.fromkeys(_structures(sentence))) for sentence in sentences]
    kinds = list(dict.fromkeys(kind for structures in found for kind in structures))
    is_complex = [bool(_CLAUSES.intersection(structures)) for structures in found]
    partial.features |= {
        "structure_kinds": len(kinds),
        "complex_sentences": fmean(is_complex),
        "sentence_length": min(fmean(len(sentence.words) for sentence in sentences), 30),
    }
    counts = {"count": sum(is_complex), "sentences": len(sentences)}
    if fmean(is_complex) >= 0.35:
        partial.reason(GRAMMAR, 0.5, "structures", **counts, kinds=[say(f"structure.{kind}") for kind in kinds[:4]])
    else:
        simple = min(
            (s for s, nested in zip(sentences, is_complex, strict=True) if not nested),
            key=lambda s: abs(len(s.words) - 10),
        )
        partial.reason(GRAMMAR, 0.75, "simple_sentences", **counts, quote=quoted(simple.span.text))
    sound = [(s, used) for s, used, clean in zip(sentences, found, faultless, strict=True) if clean and len(used) >= 2]
    if sound:
        best, used = max(sound, key=lambda pair: len(pair[1]))
        message = say("strength.structure", kinds=[say(f"structure.{kind}") for kind in used])
        partial.mark(best.span, "strength", "structure", GRAMMAR, message)
