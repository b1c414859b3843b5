"""From votes and features to bands."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from bandwise_common.answer import Answer
from bandwise_common.partial import Agent, Partial
from bandwise_common.report import CRITERIA, Cap, Criterion
from bandwise_common.scale import half_band, on_scale
from pydantic import BaseModel

CALIBRATION_FILE = Path(__file__).parent / "calibration.json"
# Below this a score falls half as fast. The lowest bands are for lost meaning, not for many errors.
KNEE = 4.5
_STRONG = 7.5
_NOISY = 0.5  # bands between an LLM's two votes on a criterion; at this it is not believed at all
_CEFR = ((8.5, "C2"), (7, "C1"), (5.5, "B2"), (4, "B1"))


class Formula(BaseModel):
    intercept: float
    weights: dict[str, float]


class Fit(BaseModel):
    """The merge for one set of agents. It has no formula for a criterion that none of them votes on."""

    criteria: dict[Criterion, Formula]
    pivot: float = 0  # scores crowd at the top and straggle at the bottom, so each side of it has its own slope
    slopes: tuple[float, float] = (1, 1)
    margin: float  # half the width of `range`


def _evened(scores: dict[Criterion, float]) -> dict[Criterion, float]:
    """Only the mean is fitted, and the language's inputs alone reach the top. So there the criteria share it out."""
    spare = {name: max(0.0, score - _STRONG) / 2 for name, score in scores.items()}
    room = {name: max(0.0, _STRONG - score) for name, score in scores.items()}
    given, taken = sum(spare.values()), sum(room.values())
    if not (moved := min(given, taken)):
        return scores
    return {name: score + moved * (room[name] / taken - spare[name] / given) for name, score in scores.items()}


class Calibration(BaseModel):
    limits: dict[str, tuple[float, float]]  # beyond what was fitted on, an input has no further effect
    fits: dict[str, Fit]

    def scores(self, agents: Iterable[Agent], inputs: Mapping[str, float]) -> dict[Criterion, float]:
        held = {name: min(max(inputs[name], low), high) for name, (low, high) in self.limits.items() if name in inputs}
        fit, scores = self.fit(agents), {}
        for name, formula in fit.criteria.items():
            score = formula.intercept + sum(weight * held[source] for source, weight in formula.weights.items())
            score = fit.pivot + (score - fit.pivot) * fit.slopes[score > fit.pivot]
            scores[name] = on_scale(max(score, (score + KNEE) / 2))
        return _evened(scores)

    def fit(self, agents: Iterable[Agent]) -> Fit:
        return self.fits.get(set_name(agents), Fit(criteria={}, margin=0))


class Bands(NamedTuple):
    scores: dict[Criterion, float]
    caps: dict[Criterion, Cap]
    overall: float | None = None
    range: tuple[float, float] | None = None


def set_name(agents: Iterable[Agent]) -> str:
    return "+".join(sorted(agent for agent in agents if agent != "tutor"))


@cache
def shipped_calibration() -> Calibration:
    return Calibration.model_validate_json(CALIBRATION_FILE.read_bytes())


def cefr(band: float | None) -> str | None:
    return None if band is None else next((level for lowest, level in _CEFR if band >= lowest), None)


def merge_inputs(answer: Answer, local: Mapping[Agent, Partial]) -> dict[str, float]:
    inputs = {"task1": float(answer.task != "task2")}
    for agent, partial in local.items():
        inputs |= {f"{agent}.{name}": on_scale(vote) for name, vote in partial.votes.items()}
        inputs |= {f"{agent}.{name}": value for name, value in partial.features.items()}
    return inputs


def llm_shifts(scores: Mapping[Criterion, float], readings: Iterable[Partial]) -> dict[Criterion, float]:
    """An LLM's bands wander by about one from call to call, so only a larger or a unanimous difference counts."""
    voters = [reading.votes for reading in readings if reading.votes]
    gaps = {
        name: found
        for name, score in scores.items()
        if (found := [on_scale(votes[name]) - score for votes in voters if name in votes])
    }
    disagreements = [max(found) - min(found) for found in gaps.values() if len(found) > 1]
    if disagreements and fmean(disagreements) >= _NOISY:
        return {}
    every = [gap for found in gaps.values() for gap in found]
    unanimous = len(voters) >= 3 and every and (min(every) > 0 or max(every) < 0) and abs(fmean(every)) >= 0.75
    shifts = {}
    for name, found in gaps.items():
        gap = fmean(found)
        shifts[name] = math.copysign(1.0 if abs(gap) >= 2 else 0.5 if abs(gap) > 1 or unanimous else 0.0, gap)
    return shifts


def merge_bands(
    answer: Answer, local: Mapping[Agent, Partial], readings: Iterable[Partial], calibration: Calibration
) -> Bands:
    fitted = calibration.scores(local, merge_inputs(answer, local))
    exact = {
        name: max(1.0, score - max(partial.deductions.get(name, 0) for partial in local.values()))
        for name, score in fitted.items()
    }
    shifts = llm_shifts({name: half_band(score) for name, score in exact.items()}, readings)
    caps: dict[Criterion, Cap] = {}
    for name in exact:
        if found := [partial.caps[name] for partial in local.values() if name in partial.caps]:
            caps[name] = min(found, key=lambda cap: cap.band)

    def moved(by: float) -> list[float]:
        return [
            min(score + shifts.get(name, 0) + by, caps[name].band if name in caps else 9)
            for name, score in exact.items()
        ]

    scores = dict(zip(exact, map(half_band, moved(0)), strict=True))
    if len(scores) < len(CRITERIA):
        return Bands(scores, caps)
    overall = half_band(fmean(scores.values()))
    margin = calibration.fit(local).margin
    low, high = half_band(fmean(moved(0)) - margin), half_band(fmean(moved(margin)))
    return Bands(scores, caps, overall, (min(low, overall), max(high, overall)))
