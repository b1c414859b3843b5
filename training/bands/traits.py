"""Fits each scorer's linear model of ELLIPSE's traits."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from bandwise_common.onnx_model import Floats
from bandwise_common.traits import TRAITS, TraitModel
from bandwise_language.tagger import WEIGHTS as LANGUAGE_WEIGHTS
from bandwise_scoring.engine import WEIGHTS as SCORING_WEIGHTS
from sklearn.linear_model import RidgeCV

from benchmarks.metrics import mcrmse
from training.bands.encoder import is_held_out
from training.bands.readings import answer_of, describe_language, describe_scoring, read_all
from training.datasets import read_jsonl


def fit(described: Sequence[tuple[Mapping[str, float], Floats]], wanted: Floats, encoder_scale: float) -> TraitModel:
    """`encoder_scale` below 1 shrinks the encoder's many outputs harder than the few features."""
    names = list(described[0][0])
    features = np.array([[found[name] for name in names] for found, _ in described])
    low, high = np.quantile(features, [0.002, 0.998], axis=0)
    inputs = np.hstack([features.clip(low, high), np.stack([encoded for _, encoded in described])])
    scales = np.where(np.arange(inputs.shape[1]) < len(names), 1, encoder_scale) / (inputs.std(0) + 1e-9)
    ridge = RidgeCV(np.logspace(0, 3.5, 15), store_cv_results=True).fit(inputs * scales, wanted)
    left_one_out = np.sqrt(ridge.cv_results_[:, :, list(ridge.alphas).index(ridge.alpha_)])
    print(f"MCRMSE, leaving one out of {len(wanted)}: {mcrmse(left_one_out):.4f} (alpha {ridge.alpha_:.0f})")
    return TraitModel(
        features=dict(zip(names, zip(low.tolist(), high.tolist(), strict=True), strict=True)),
        weights=(ridge.coef_ * scales).round(7).tolist(),
        intercepts=ridge.intercept_.tolist(),
    )


def train(shared: Path, work: Path) -> None:
    rows = read_jsonl(shared / "data/scoring/ellipse_train.jsonl.gz")
    unseen = [row for index, row in enumerate(rows) if is_held_out(index)]
    scorers = ((SCORING_WEIGHTS, describe_scoring, unseen, 1.0), (LANGUAGE_WEIGHTS, describe_language, rows, 0.15))
    for folder, describe, essays, encoder_scale in scorers:
        pairs = [(answer, row) for row in essays if (answer := answer_of(row)).markable]
        described = read_all(describe, [answer for answer, _ in pairs], work)
        wanted = np.array([[row[trait] for trait in TRAITS] for _, row in pairs])
        (folder / "traits.json").write_text(fit(described, wanted, encoder_scale).model_dump_json())
