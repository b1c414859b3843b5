"""Trains the edit tagger in three rounds. The first model sifts learners' sentences for the others."""

import pickle
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import torch
from tokenizers import Tokenizer

from training.checkpoints import optimise
from training.tagger import corpus
from training.tagger.labels import Example
from training.tagger.model import BASE, EditTagger, grouped, steps, word_scores
from training.tagger.noise import Tagged

T = TypeVar("T")
SIFTING_DOUBT = 0.4
# For each later round: its edited sentences, how often it repeats the learners' sentences, and its learning rate.
LATER_ROUNDS = ((30_000, 3, 5e-5), (15_000, 2, 3e-5))


def kept(path: Path, make: Callable[[], T]) -> T:
    """Slow steps are saved, so that an interrupted run goes on from where it was."""
    if not path.exists():
        path.write_bytes(pickle.dumps(make()))
    value: T = pickle.loads(path.read_bytes())
    return value


def _sifted(model: EditTagger, tokenizer: Tokenizer, sentences: list[Tagged]) -> list[Tagged]:
    by_words = {tuple(word for word, _ in sentence): sentence for sentence in sentences}
    clean = set()
    with torch.inference_mode(), torch.autocast("cpu", torch.bfloat16):
        for batch in grouped(tokenizer, [Example(list(words), [], []) for words in by_words]):
            words, gaps = word_scores(model, batch)
            doubts = (1 - (words[:, 0] + gaps[:, 0]).exp()).split([len(firsts) for _, firsts, _ in batch])
            for (_, _, example), doubt in zip(batch, doubts, strict=True):
                if doubt.max() < SIFTING_DOUBT:
                    clean.add(tuple(example.words))
    return [sentence for words, sentence in by_words.items() if words in clean]


def _round(model: EditTagger, examples: list[Example], checkpoint: Path, rate: float, final_rate: float) -> None:
    groups: list[dict[str, object]] = [
        {"params": [weight for weight in model.encoder.parameters() if weight.requires_grad], "lr": rate},
        {"params": [*model.word_head.parameters(), *model.gap_head.parameters()], "lr": 15 * rate},
    ]
    batches = steps(model, Tokenizer.from_pretrained(BASE), examples, random.Random(0))
    optimise(model, groups, batches, checkpoint, final_rate=final_rate)


def train(shared: Path, corpora: Path, work: Path) -> EditTagger:
    torch.manual_seed(0)
    model = EditTagger()
    edited = kept(work / "edited.pickle", lambda: corpus.edited_prose(shared, corpora))
    corrected = kept(work / "corrected.pickle", lambda: corpus.corrected_learner_prose(shared))

    def examples(prose: list[Tagged], round_number: int) -> list[Example]:
        return corpus.synthetic_errors(prose, random.Random(round_number)) + corpus.real_errors(shared, round_number)

    first = kept(work / "round1.pickle", lambda: examples(edited + corrected, 0))
    _round(model, first, work / "tagger1.pt", 8e-5, 0.4)

    tokenizer = Tokenizer.from_pretrained(BASE)
    able = kept(work / "able.pickle", lambda: _sifted(model, tokenizer, corpus.able_learner_prose(shared)))
    for number, (count, repeats, rate) in enumerate(LATER_ROUNDS, 2):
        prose = random.Random(number - 2).sample(edited, count) + repeats * (able + corrected)
        later = kept(work / f"round{number}.pickle", partial(examples, prose, number - 1))
        _round(model, later, work / f"tagger{number}.pt", rate, 0.0)
    return model
