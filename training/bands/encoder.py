"""Fine-tunes MiniLM to predict ELLIPSE's six traits from the whole essay."""

import math
import random
import re
from functools import partial
from pathlib import Path
from typing import Any

import torch
from bandwise_common.traits import TRAITS
from bandwise_scoring.windows import windows
from tokenizers import Tokenizer
from transformers import AutoModel

from training.checkpoints import optimise
from training.datasets import read_jsonl

BASE = "sentence-transformers/all-MiniLM-L6-v2"
EPOCHS = 2
ESSAYS_PER_STEP = 4
MEAN_TRAIT = 3.1


def is_held_out(index: int) -> bool:
    """The encoder never sees these essays, so they can weigh it against the features."""
    return index % 6 == 0


class TraitEncoder(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            BASE, add_pooling_layer=False, hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0
        )
        self.head = torch.nn.Linear(self.encoder.config.hidden_size, len(TRAITS))
        self.length_effect = torch.nn.Parameter(torch.zeros(len(TRAITS)))
        torch.nn.init.zeros_(self.head.weight)
        torch.nn.init.zeros_(self.head.bias)

    def forward(self, ids: torch.Tensor, mask: torch.Tensor | None = None) -> torch.Tensor:
        """The traits that each token suggests; an essay's are their mean."""
        traits: torch.Tensor = self.head(self.encoder(ids, attention_mask=mask).last_hidden_state).float()
        return traits + MEAN_TRAIT


def load_tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_pretrained(BASE)
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


def _loss(model: TraitEncoder, tokenizer: Tokenizer, essays: list[dict[str, Any]]) -> torch.Tensor:
    cut = [windows(tokenizer, re.sub(r"\s*\n\s*", "\n\n", essay["essay"].strip())) for essay in essays]
    # Length is explained apart, so that the encoder need not guess it. Three windows bound a long essay's cost.
    lengths = torch.tensor([math.log(sum(map(len, parts)) / 450) for parts in cut])
    cut = [random.sample(parts, min(3, len(parts))) for parts in cut]
    ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(part) for parts in cut for part in parts], batch_first=True)
    mask = ids != 0
    by_window = (model(ids, mask) * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
    predicted = torch.stack([rows.mean(0) for rows in by_window.split([len(parts) for parts in cut])])
    wanted = torch.tensor([[essay[trait] for trait in TRAITS] for essay in essays])
    return torch.nn.functional.mse_loss(predicted + lengths[:, None] * model.length_effect, wanted)


def train(shared: Path, work: Path) -> TraitEncoder:
    torch.manual_seed(0)
    random.seed(0)
    essays = read_jsonl(shared / "data/scoring/ellipse_train.jsonl.gz")
    essays = [essay for index, essay in enumerate(essays) if not is_held_out(index)]
    model, tokenizer = TraitEncoder(), load_tokenizer()
    order = [essay for _ in range(EPOCHS) for essay in random.sample(essays, len(essays))]
    starts = range(0, len(order), ESSAYS_PER_STEP)
    batches = [partial(_loss, model, tokenizer, order[start : start + ESSAYS_PER_STEP]) for start in starts]
    groups: list[dict[str, object]] = [
        {"params": model.encoder.parameters(), "lr": 1e-4},
        {"params": [*model.head.parameters(), model.length_effect], "lr": 1e-3},
    ]
    optimise(model, groups, batches, work / "traits.pt")
    return model
