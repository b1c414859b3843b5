"""The corrections, against annotated corpora and beside Harper."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import errant
import harper
import numpy as np
import spacy
from bandwise_common.assets import spacy_model_dir

from benchmarks.accuracy.tokens import Change, as_answer, as_changes, corrected, flagged
from benchmarks.metrics import precision_recall_f05, share, with_interval
from training.bands.readings import language_engine
from training.datasets import Annotated, read_m2, read_token_labels

# Harper's advice on style would count as false alarms, as ours does not.
_NOT_ERRORS = ("Readability", "Style", "Enhancement", "Formatting", "Regionalism", "Redundancy")


def _ours(tokens: Sequence[str]) -> list[Change]:
    return as_changes(language_engine().correct(as_answer(tokens)))


@cache
def _linter() -> Any:
    return harper.Linter(dialect=harper.Dialect.BRITISH)


def _harpers(tokens: Sequence[str]) -> list[Change]:
    changes: list[Change] = []
    for lint in _linter().lint(as_answer(tokens).text):
        if lint.lint_kind in _NOT_ERRORS:
            continue
        fix = next(iter(lint.suggestions), None)
        kept = lint.problem_text if fix and fix.kind == harper.SuggestionKind.INSERT_AFTER else ""
        changes.append((lint.span.start, lint.span.end, kept + fix.replacement_text if fix else None))
    return changes


def counts(found: set[Any], wanted: set[Any]) -> tuple[int, int, int]:
    return len(found & wanted), len(found - wanted), len(wanted - found)


def _summary(rows: list[tuple[int, int, int]]) -> str:
    precision, recall, _ = precision_recall_f05(np.array(rows))
    f05 = with_interval(lambda part: precision_recall_f05(part)[2], rows)
    return f"{f05}, precision {precision:.3f}, recall {recall:.3f}"


def _errant_counts(annotator: Any, sentence: Annotated, changes: list[Change]) -> tuple[int, int, int]:
    """ERRANT's span-based correction: an edit is right if its span and its replacement are the annotator's."""
    wanted = {edit[:3] for edit in sentence.edits.get(0, []) if edit[3] != "UNK"}
    if (result := corrected(sentence.words, changes)) == sentence.words:
        return counts(set(), wanted)
    edits = annotator.annotate(annotator.parse(" ".join(sentence.words)), annotator.parse(" ".join(result)))
    return counts({(edit.o_start, edit.o_end, edit.c_str) for edit in edits}, wanted)


def _each(check: Callable[[Sequence[str]], list[Change]], sentences: Iterable[list[str]]) -> list[list[Change]]:
    with get_context("spawn").Pool() as pool:
        return pool.map(check, sentences, 50)


def report(shared: Path) -> None:
    folder = shared / "data/grammar/measure"
    fce, learners = list(read_token_labels(folder / "fce-dev.tsv")), list(read_m2(folder / "wi-dev.m2"))
    faultless = [sentence.words for sentence in read_m2(folder / "cweb-s-test.m2") if sentence.error_free]
    annotator = errant.load("en", spacy.load(spacy_model_dir(), exclude=["ner"]))
    for name, check in (("Bandwise", _ours), ("Harper", _harpers)):
        found = iter(_each(check, [*(words for words, _ in fce), *(each.words for each in learners), *faultless]))
        detected = [counts(flagged(words, next(found)), set(np.flatnonzero(wrong))) for words, wrong in fce]
        print(f"{name}: fce-dev, token F0.5: {_summary(detected)}")
        print(f"{name}: wi-dev, ERRANT F0.5: {_summary([_errant_counts(annotator, s, next(found)) for s in learners])}")
        print(
            f"{name}: error-free sentences of cweb-s-test that get an error: {share(list(map(bool, found)))}",
            flush=True,
        )
