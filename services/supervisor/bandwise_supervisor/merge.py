"""The report, as a pure function of the partial reports."""

from collections.abc import Iterable, Iterator, Mapping

from bandwise_common.answer import Answer
from bandwise_common.assessment import Assessment
from bandwise_common.events import Step
from bandwise_common.messages import Message, Text, quoted, render, say
from bandwise_common.partial import AGENTS, Agent, Candidate, Partial, Reason, Stage
from bandwise_common.report import CRITERIA, TASK, Cap, Criterion, CriterionReport, Notice, Report, Suggestion, Usage
from bandwise_common.report import notice as warning
from rapidfuzz import fuzz

from bandwise_supervisor.bands import Bands, Calibration, cefr, merge_bands
from bandwise_supervisor.highlights import in_essay, resolve

MOST_REASONS = 4
FEWEST_SUGGESTIONS, MOST_SUGGESTIONS = 3, 5
_ALIKE = 80
_LAST_RESORT = 0.1
_LLM_TOO_FAR_OFF = 1.5  # its prose would argue for a band that the report does not give
_SMALL_GAIN = 0.25
_MODEST_BAND = 6


def _whole_answer_rule(answer: Answer) -> tuple[float, Notice] | None:
    if not answer.in_english:
        return 0.0, warning("not_english", quote=quoted(answer.text[:40]))
    return None if answer.markable else (1.0, warning("too_short", words=answer.word_count))


def best_reasons(reasons: Iterable[Reason]) -> list[Text]:
    kept: list[tuple[Reason, str]] = []
    worded = [(reason, render(reason.message, "en")) for reason in reasons]
    for reason, text in sorted(worded, key=lambda pair: -len(pair[1])):
        if all(fuzz.ratio(text, other) <= _ALIKE for _, other in kept):
            kept.append((reason, text))
    ranked = sorted((reason for reason, _ in kept), key=lambda reason: -reason.weight)
    return [reason.message for reason in [each for each in ranked if each.weight > _LAST_RESORT] or ranked][
        :MOST_REASONS
    ]


def best_suggestions(candidates: Iterable[Candidate], scores: Mapping[Criterion, float]) -> list[Suggestion]:
    """Advice on a weak criterion comes first, and each piece on a criterion makes the next worth less."""
    top = max(scores.values(), default=0)
    chosen: list[Candidate] = []

    def worth(candidate: Candidate) -> float:
        criterion = candidate.suggestion.criterion
        rivals = sum(other.suggestion.criterion == criterion for other in chosen)
        score = scores.get(criterion, top)
        return 0 if score == 9 else candidate.gain * (1 + 0.4 * (top - score)) * 0.7**rivals

    rest = list(candidates)
    while rest and len(chosen) < MOST_SUGGESTIONS:
        best = max(rest, key=worth)
        if len(chosen) >= FEWEST_SUGGESTIONS and worth(best) < _SMALL_GAIN:
            break
        chosen.append(best)
        rest = [candidate for candidate in rest if candidate.topic != best.topic]
    return [candidate.suggestion for candidate in chosen]


def _sound_candidates(partials: list[Partial]) -> list[Candidate]:
    """The tutor does not know the errors, and a model sentence must not repeat one."""
    errors = [item for partial in partials for item in partial.highlights if item.kind == "error"]

    def is_sound(start: int, end: int) -> bool:
        return not any(start < error.end and error.start < end for error in errors)

    return [item for partial in partials for item in partial.candidates if not item.reuses or is_sound(*item.reuses)]


def _criterion(name: Criterion, bands: Bands, local: list[Partial], readings: list[Partial]) -> CriterionReport:
    score, cap = bands.scores.get(name), bands.caps.get(name)
    if score is None:
        return CriterionReport(score=None)
    near = [reading for reading in readings if abs(reading.votes.get(name, score) - score) <= _LLM_TOO_FAR_OFF]
    reasons = [reason for partial in local + near for reason in partial.reasons if reason.criterion == name]
    causes = [Reason(criterion=name, message=cap.message, weight=2)] if cap else []
    faultless = not cap and not any(partial.deductions.get(name) for partial in local)
    if name == TASK and faultless and score <= max(_MODEST_BAND, (bands.overall or 0) - 1) and not near:
        causes.append(Reason(criterion=name, message=say("reason.general_level"), weight=0.8))
    return CriterionReport(score=score, reason_bullets=best_reasons(causes + reasons), cap=cap)


def _absences(assessment: Assessment) -> Iterator[Notice]:
    lacking: dict[str, list[Message]] = {}
    for agent in AGENTS:
        name, reading = say(f"agent.{agent}"), assessment.partial(Step(agent, "llm"))
        if state := assessment.absent.get(str(Step(agent, "local"))):
            yield warning(f"agent_{state}", agent=name)
        elif (
            cause := reading.llm_failure if reading else str(Step(agent, "llm")) in assessment.absent and "agent_absent"
        ):
            lacking.setdefault(cause, []).append(name)
    for cause, names in lacking.items():
        yield warning("llm_failed", agents=names, cause=say(f"llm.{cause}"))


def _not_judged(local: list[Partial], readings: Mapping[Agent, Partial]) -> list[Notice]:
    discourse = readings.get("discourse")
    judged = {"logic": bool(discourse and discourse.votes), "figures": bool(discourse and discourse.saw_image)}
    return [item for partial in local for item in partial.not_judged if not judged.get(item.code)]


def _of_stage(assessment: Assessment, stage: Stage) -> dict[Agent, Partial]:
    return {agent: partial for agent in AGENTS if (partial := assessment.partial(Step(agent, stage)))}


def merge(assessment: Assessment, calibration: Calibration) -> Report:
    script, answer = assessment.script, assessment.script.answer
    by_agent, readings_by_agent = _of_stage(assessment, "local"), _of_stage(assessment, "llm")
    local, readings = list(by_agent.values()), list(readings_by_agent.values())
    warnings = [*script.warnings, *(item for partial in local for item in partial.warnings), *_absences(assessment)]

    if rule := _whole_answer_rule(answer):
        band, cause = rule
        cap = Cap(band=band, code=cause.code, message=cause.message)
        bands = Bands(dict.fromkeys(CRITERIA, band), dict.fromkeys(CRITERIA, cap), band, (band, band))
        advice = Partial()
        advice.suggest(TASK, 1, "write_an_answer", minimum=answer.minimum_words)
        local, warnings = [advice], [cause, *warnings]
    else:
        bands = merge_bands(answer, by_agent, readings, calibration)
        if answer.word_count < answer.minimum_words:
            warnings.insert(0, warning("under_length", words=answer.word_count, minimum=answer.minimum_words))

    partials = local + readings
    return Report(
        overall=bands.overall,
        range=bands.range,
        cefr=cefr(bands.overall),
        **{name: _criterion(name, bands, local, readings) for name in CRITERIA},
        highlights=resolve(script, (item for partial in partials for item in partial.highlights)),
        suggestions=best_suggestions(_sound_candidates(partials), bands.scores),
        warnings=warnings,
        question=next((partial.question for partial in local if partial.question), None),
        paragraphs=[
            item.model_copy(update=dict(zip(("start", "end"), in_essay(script, item.start, item.end), strict=True)))
            for partial in local
            for item in partial.paragraphs
        ],
        left_out=script.left_out,
        not_judged=_not_judged(local, readings_by_agent),
        rewrite=next((reading.rewrite for reading in readings if reading.rewrite), None),
        llm_usage=sum((reading.usage or Usage() for reading in readings), Usage()) if readings else None,
    )
