"""What the language agent asks of an LLM: the errors that the tagger missed."""

import re
from pathlib import Path

from bandwise_common.lexicon import is_word
from bandwise_common.llm.reading import Finding, Reader
from bandwise_common.partial import Partial
from bandwise_common.report import GRAMMAR, LEXIS
from bandwise_common.text.segments import Span, words
from bandwise_common.text.vocabulary import FUNCTION_WORDS, stem
from rapidfuzz.distance import Levenshtein, Postfix, Prefix

from bandwise_language.accuracy import criterion_of
from bandwise_language.word_forms import FORMS, reform

CATEGORIES = frozenset(
    """article preposition agreement tense verb_form number word_form confused_word run_on fragment punctuation capital
    spelling collocation word_order pronoun determiner conjunction missing_word extra_word""".split()
)
_SAME_EITHER_WAY = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"(?<=\w{2})our", "or"),
        (r"(?<=\w{3})([iy])s(?=e|ing|ation)", r"\1z"),
        (r"(?<=[tb])re(?=s?\b)", "er"),
        (r"(?<=\w{3})ll(?=ed|ing|er|ment|\b)", "l"),
        (r"(?<=def|off|lic)ence", "ense"),
        (r"(?<=learn|dream|spell|spoil)t\b|(?<=burn)t\b", "ed"),
        (
            r"(?<=program)me|(?<=log)ue|(?<=toward)s|(?<=whil)e|(?<=whil)st|(?<=among)st|(?<=math)s|(?<=judg)e|(?<=ag)e(?=ing)",
            "",
        ),
        (r"grey", "gray"),
        (r"per cent", "percent"),
        (r"practis", "practic"),
        (r"can't|can not", "cannot"),
        (r"won't", "will not"),
        (r"n't", " not"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"'m\b", " am"),
        (r"'ll\b", " will"),
        (r"\b(it|that|there)'s", r"\1 is"),
        (r", (?=and|or)", " "),
    )
]


def _plain(text: str) -> str:
    for pattern, plain in _SAME_EITHER_WAY:
        text = pattern.sub(plain, text)
    return text


def _narrowed(span: Span, replacement: str) -> tuple[Span, str]:
    """Drops the words that stay as they are, but keeps one so that neither side is empty."""
    old, new = re.findall(r"\S+\s*", f"{span.text} "), re.findall(r"\S+\s*", f"{replacement} ")
    most = min(len(old), len(new)) - 1
    before = max(0, min(Prefix.similarity(old, new), most))
    after = max(0, min(Postfix.similarity(old, new), most - before))
    start, kept = len("".join(old[:before])), "".join(old[before : len(old) - after]).rstrip()
    return span.part(start, start + len(kept)), "".join(new[before : len(new) - after]).rstrip()


def _only_restyles(wrong: str, right: str, category: str) -> bool:
    """Either convention, a contraction, or one good word for another is style, whatever the LLM calls it."""
    old, new = words(wrong.lower()), words(right.lower())
    if not all(is_word(word) for word in old if word.isalpha()):
        return False
    if _plain(wrong) == _plain(right):
        return True
    gone, come = (set(a) - set(b) - FUNCTION_WORDS for a, b in ((old, new), (new, old)))
    related = {form for word in gone for form in (stem(word), *(reform(word, form) for form in FORMS))}
    foreign = [w for w in come if not {w, stem(w)} & related and all(Levenshtein.distance(w, g) > 2 for g in gone)]
    return len(foreign) > (category in ("collocation", "confused_word", "missing_word"))


def _mark(partial: Partial, span: Span, finding: Finding) -> None:
    if finding.replacement == span.text:
        return
    span, replacement = _narrowed(span, finding.replacement) if finding.replacement else (span, None)
    is_error = finding.kind == "error" and finding.category in CATEGORIES
    if is_error and not (replacement and _only_restyles(span.text, replacement, finding.category)):
        partial.mark(span, "error", finding.category, criterion_of(finding.category), finding.explanation, replacement)
    else:
        partial.mark(span, "advice", "style", LEXIS, finding.explanation, replacement)


READER = Reader(Path(__file__).with_name("prompt.md"), (LEXIS, GRAMMAR), _mark)
