"""Measures of agreement, as pure functions."""

from collections.abc import Callable

import numpy as np
from bandwise_common.onnx_model import Floats
from numpy.typing import ArrayLike

RESAMPLES = 1000


def qwk(given: ArrayLike, wanted: ArrayLike) -> float:
    """Quadratic weighted kappa, over evenly spaced bands."""
    ours, theirs = np.asarray(given, float), np.asarray(wanted, float)
    by_chance = ours.var() + theirs.var() + (ours.mean() - theirs.mean()) ** 2
    return float(1 - np.mean((ours - theirs) ** 2) / by_chance) if by_chance else 1.0


def mcrmse(errors: Floats) -> float:
    return float(np.sqrt((errors**2).mean(0)).mean())


def precision_recall_f05(counts: Floats) -> tuple[float, float, float]:
    """Each row counts true positives, false positives and false negatives."""
    found, false, missed = map(float, counts.sum(0))
    precision, recall = found / max(found + false, 1), found / max(found + missed, 1)
    return precision, recall, 1.25 * precision * recall / max(0.25 * precision + recall, 1e-9)


def with_interval(measure: Callable[[Floats], float], rows: ArrayLike, form: str = ".3f") -> str:
    """The measure of the rows, and its 95% bootstrap interval."""
    table, rng = np.asarray(rows, float), np.random.default_rng(0)
    resampled = [measure(table[rng.integers(len(table), size=len(table))]) for _ in range(RESAMPLES)]
    low, high = np.quantile(resampled, [0.025, 0.975])
    return f"{measure(table):{form}} ({low:{form}} to {high:{form}})"


def share(outcomes: list[bool]) -> str:
    """With Wilson's 95% interval, which stays honest at 0% and 100%."""
    count, z = len(outcomes), 1.96
    rate = sum(outcomes) / count
    middle, spread = rate + z**2 / (2 * count), z * np.sqrt(rate * (1 - rate) / count + z**2 / (4 * count**2))
    low, high = ((middle + sign * spread) / (1 + z**2 / count) for sign in (-1, 1))
    return f"{rate:.1%} of {count} ({max(low, 0):.1%} to {high:.1%})"
