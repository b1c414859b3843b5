"""Sets how sure the tagger must be of each kind of edit, on sentences that it was not trained on."""

import json
from pathlib import Path

import numpy as np
from bandwise_common.onnx_model import Floats
from bandwise_language.checker import check
from bandwise_language.sentence import Sentence
from bandwise_language.tagger import WEIGHTS
from bandwise_language.tags import KEEP

from benchmarks.accuracy.tokens import as_answer, as_changes, flagged
from benchmarks.metrics import precision_recall_f05
from training.bands.readings import language_engine
from training.datasets import read_jsonl, read_m2
from training.tagger.corpus import is_held_out, realec_sentences
from training.tagger.labels import label

MOST_FALSE_ALARMS = 0.07
STEPS = (0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8)
# Only the kinds with enough held-out examples get a threshold of their own.
TUNED = ("other", "wording", "article", "punctuation", "preposition", "number", "tense")

Case = tuple[list[str], list[Sentence], list[set[int]]]  # the tokens, our reading, and each annotator's wrong tokens


def _case(tokens: list[str], wrong: list[set[int]]) -> Case:
    return tokens, language_engine().read(as_answer(tokens)), wrong


def _changed(tokens: list[str], correction: str) -> set[int]:
    example = label(tokens, [(word, "") for word in correction.split()])
    return {at for at, tags in enumerate(zip(example.word_tags, example.gap_tags, strict=True)) if tags != (KEEP, KEEP)}


def _counts(cases: list[Case], thresholds: dict[str, float]) -> Floats:
    """A flag is false only if no annotator changed the token."""
    rows = []
    for tokens, sentences, wrong in cases:
        found = flagged(tokens, as_changes(item for sentence in sentences for item in check(sentence, thresholds)))
        hits = np.mean([len(found & each) for each in wrong])
        rows.append((hits, len(found.difference(*wrong)), np.mean([len(each) for each in wrong]) - hits))
    return np.array(rows)


def tune(shared: Path) -> None:
    folder = shared / "data/grammar/train"
    learners = [
        _case(words, [set(map(int, np.flatnonzero(wrong)))]) for words, wrong in realec_sentences(shared, held_out=True)
    ]
    for index, row in enumerate(read_jsonl(folder / "jfleg.jsonl")):
        if is_held_out(index):
            learners.append(
                _case(tokens := row["source"].split(), [_changed(tokens, fix) for fix in row["corrections"]])
            )
    # JFLEG counts twice: it is smaller, and REALEC leaves many real errors unmarked.
    learners += [case for case in learners if len(case[2]) > 1]
    published = (
        s for path in sorted(folder.glob("cweb-*-dev.m2")) for at, s in enumerate(read_m2(path)) if is_held_out(at)
    )
    faultless = [_case(sentence.words, [set()]) for sentence in published if sentence.error_free]

    def false_alarms(thresholds: dict[str, float]) -> float:
        return float((_counts(faultless, thresholds)[:, 1] > 0).mean())

    def merit(thresholds: dict[str, float]) -> float:
        excess = max(0.0, false_alarms(thresholds) - MOST_FALSE_ALARMS)
        return precision_recall_f05(_counts(learners, thresholds))[2] - 2 * excess

    chosen = {"other": 0.6, "wording": 0.8}
    for name in TUNED:
        chosen = max((chosen | {name: step} for step in STEPS), key=merit)
    print(chosen, "precision, recall, F0.5:", precision_recall_f05(_counts(learners, chosen)), false_alarms(chosen))
    (WEIGHTS / "thresholds.json").write_text(json.dumps(chosen, indent=1) + "\n")
