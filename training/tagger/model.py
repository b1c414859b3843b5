"""RoBERTa with the two tag heads, and its loss."""

import random
from collections.abc import Callable
from functools import partial

import torch
from bandwise_language.pieces import encode
from bandwise_language.tags import GAP_TAGS, WORD_TAGS
from tokenizers import Tokenizer
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel

from training.tagger.labels import IGNORED, SOME_ERROR, Example

BASE = "FacebookAI/roberta-base"
LAYERS = 11  # the twelfth serves only the masked-word objective
FROZEN_LAYERS = 3
MIDDLE_LAYER = 6
PIECES_PER_STEP = 800
_PADDING = 1
_IGNORED, _SOME_ERROR = -100, -1
_WORD_IDS, _GAP_IDS = (
    {tag: index for index, tag in enumerate(names)} | {IGNORED: _IGNORED, SOME_ERROR: _SOME_ERROR}
    for names in (WORD_TAGS, GAP_TAGS)
)


class EditTagger(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            BASE,
            num_hidden_layers=LAYERS,
            add_pooling_layer=False,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        for part in (self.encoder.embeddings, *self.encoder.encoder.layer[:FROZEN_LAYERS]):
            part.requires_grad_(False)
        width = self.encoder.config.hidden_size
        self.word_head = torch.nn.Linear(width, len(WORD_TAGS))
        self.gap_head = torch.nn.Linear(width, len(GAP_TAGS))
        with torch.no_grad():
            for head in (self.word_head, self.gap_head):
                head.weight.zero_()
                head.bias.zero_()
                head.bias[0] = 7.0  # nearly every word is kept

    def forward(self, ids: torch.Tensor, mask: torch.Tensor | None = None) -> tuple[torch.Tensor, ...]:
        """Each piece's log-probabilities for both heads, and the sum of its states, from which traits are read."""
        states = self.encoder(ids, attention_mask=mask, output_hidden_states=True).hidden_states
        words, gaps = (head(states[-1]).float().log_softmax(-1) for head in (self.word_head, self.gap_head))
        return words, gaps, torch.cat([states[MIDDLE_LAYER], states[-1]], -1).sum(1)


Encoded = tuple[list[int], list[int], Example]


def word_scores(model: EditTagger, batch: list[Encoded]) -> tuple[torch.Tensor, torch.Tensor]:
    """Both heads' log-probabilities for all the words of a batch, end to end."""
    ids = pad_sequence([torch.tensor(pieces) for pieces, _, _ in batch], batch_first=True, padding_value=_PADDING)
    rows = torch.tensor([row for row, (_, firsts, _) in enumerate(batch) for _ in firsts])
    columns = torch.tensor([first for _, firsts, _ in batch for first in firsts])
    words, gaps, _ = model(ids, ids != _PADDING)
    return words[rows, columns], gaps[rows, columns]


def _loss(model: EditTagger, batch: list[Encoded]) -> torch.Tensor:
    words, gaps = word_scores(model, batch)
    word_ids = torch.tensor([_WORD_IDS[tag] for _, _, example in batch for tag in example.word_tags])
    gap_ids = torch.tensor([_GAP_IDS[tag] for _, _, example in batch for tag in example.gap_tags])
    weights = torch.tensor([example.weight for _, _, example in batch for _ in example.words])
    named = -words.gather(1, word_ids.clamp(min=0)[:, None])[:, 0] - gaps.gather(1, gap_ids.clamp(min=0)[:, None])[:, 0]
    unnamed = -torch.log1p(-(words[:, 0] + gaps[:, 0]).exp().clamp(max=1 - 1e-5))
    return (torch.where(word_ids == _SOME_ERROR, unnamed, named * weights) * (word_ids != _IGNORED)).mean()


def grouped(tokenizer: Tokenizer, examples: list[Example]) -> list[list[Encoded]]:
    """Batches of sentences of like length, so that little is spent on padding."""
    encoded = sorted(((*encode(tokenizer, example.words), example) for example in examples), key=lambda e: len(e[0]))
    batches: list[list[Encoded]] = [[]]
    for item in encoded:
        if len(item[0]) * (len(batches[-1]) + 1) > PIECES_PER_STEP:
            batches.append([])
        batches[-1].append(item)
    return batches


def steps(
    model: EditTagger, tokenizer: Tokenizer, examples: list[Example], rng: random.Random
) -> list[Callable[[], torch.Tensor]]:
    batches = grouped(tokenizer, rng.sample(examples, len(examples)))
    return [partial(_loss, model, batch) for batch in rng.sample(batches, len(batches))]
