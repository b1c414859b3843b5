"""A linear model of the six traits of writing that ELLIPSE's raters scored, from 1 to 5."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from bandwise_common.onnx_model import Floats
from bandwise_common.report import COHERENCE, GRAMMAR, LEXIS, TASK, Criterion

TRAITS = ("cohesion", "syntax", "vocabulary", "phraseology", "grammar", "conventions")
# No trait measures the task, so the general level of the writing stands in for it.
_BEHIND: dict[Criterion, dict[str, float]] = {
    TASK: dict.fromkeys(TRAITS, 1 / 6),
    COHERENCE: {"cohesion": 1.0},
    LEXIS: {"vocabulary": 0.5, "phraseology": 0.35, "conventions": 0.15},
    GRAMMAR: {"grammar": 0.5, "syntax": 0.35, "conventions": 0.15},
}


class TraitModel(BaseModel):
    features: dict[str, tuple[float, float]]  # each is held within the range that was seen in training
    weights: list[list[float]]  # a row for each trait: the features, then the encoder's outputs
    intercepts: list[float]

    @classmethod
    def load(cls, path: Path) -> "TraitModel":
        return cls.model_validate_json(path.read_bytes())

    def __call__(self, features: Mapping[str, float], encoded: Floats) -> dict[str, float]:
        held = [min(max(features[name], low), high) for name, (low, high) in self.features.items()]
        predicted = np.array(self.weights) @ np.concatenate([held, encoded]) + self.intercepts
        return dict(zip(TRAITS, map(float, predicted), strict=True))


def vote(traits: Mapping[str, float], criterion: Criterion) -> float:
    """Roughly on the band scale. The merge fits the exact one."""
    return 0.5 + 1.6 * sum(share * traits[trait] for trait, share in _BEHIND[criterion].items())
