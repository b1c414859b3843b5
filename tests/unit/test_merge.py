from datetime import timedelta
from itertools import combinations, pairwise
from statistics import fmean

import pytest
from bandwise_common.events import Step
from bandwise_common.partial import AGENTS, Partial, Reason
from bandwise_common.report import CRITERIA, GRAMMAR, TASK, notice
from bandwise_common.scale import half_band
from bandwise_common.text.segments import whole
from bandwise_supervisor.bands import Calibration, Fit, Formula, cefr, llm_shifts, shipped_calibration
from bandwise_supervisor.gathering import Silences, advanced
from bandwise_supervisor.highlights import resolve
from bandwise_supervisor.merge import best_reasons
from hypothesis import given
from hypothesis import strategies as st
from support import ESSAY, gathered, submitted

FRESH = submitted(**ESSAY)


@pytest.fixture(scope="module")
def partials(mark):
    return mark.partials(FRESH)


def without(missing, partials, assessment=FRESH):
    return gathered(assessment, [(step, None if step.agent in missing else partial) for step, partial in partials])


def scores(report):
    return [report.criterion(name).score for name in CRITERIA]


def test_quarters_round_up_and_levels_follow():
    assert [half_band(score) for score in (6.24, 6.25, 6.74, 6.75, -1, 11)] == [6, 6.5, 6.5, 7, 0, 9]
    assert [cefr(band) for band in (3.5, 4, 5, 5.5, 6.5, 7, 8, 8.5)] == [None, "B1", "B1", "B2", "B2", "C1", "C1", "C2"]


@given(st.data())
def test_order_and_repeats_change_nothing(partials, data):
    arrivals = data.draw(st.permutations(partials + data.draw(st.lists(st.sampled_from(partials), max_size=3))))
    result, plain = gathered(FRESH, arrivals), gathered(FRESH, partials)
    assert (result.report, result.revision, result.status) == (plain.report, 4, "complete")


def test_the_first_partial_for_a_step_wins(partials):
    assert gathered(FRESH, [*partials, (partials[0][0], Partial())]).report == gathered(FRESH, partials).report


@pytest.mark.parametrize("missing", [names for size in (1, 2, 3) for names in combinations(AGENTS, size)], ids="+".join)
def test_no_score_is_invented_for_any_set_of_agents(partials, missing):
    result = without(missing, partials)
    voted = {name for step, partial in partials if step.agent not in missing for name in partial.votes}
    assert result.status == "partial"
    assert [score is not None for score in scores(result.report)] == [name in voted for name in CRITERIA]
    assert (result.report.overall is not None) == (len(voted) == 4)
    assert all(5 <= score <= 7.5 for score in scores(result.report) if score is not None)
    assert all(result.report.criterion(name).reason_bullets for name in voted)
    assert sum(warning.code == "agent_failed" for warning in result.report.warnings) == len(missing)


def test_with_no_agent_it_fails(partials):
    assert (without(AGENTS, partials).status, without(AGENTS, partials).report) == ("failed", None)


@pytest.mark.parametrize(("essay", "band"), [("Too short to mark.", 1), ("我认为这是好事。", 0)])
def test_the_rules_for_a_whole_answer_hold_whoever_is_missing(essay, band):
    steps = [(Step(agent, "local"), Partial()) for agent in AGENTS]
    assert without(AGENTS[:3], steps, submitted(essay)).report.overall == band


votes = st.fixed_dictionaries(dict.fromkeys(CRITERIA, st.floats(-1e6, 1e6)))


@given(votes, st.lists(votes, min_size=3, max_size=3), st.sampled_from([1, 4, 5, 9]))
def test_bands_keep_their_invariants_whatever_the_votes(partials, local_votes, llm_votes, cap):
    changed = [(step, partial.model_copy(deep=True)) for step, partial in partials]
    for _, partial in changed:
        partial.votes = {name: local_votes[name] for name in partial.votes}
    changed[1][1].cap(TASK, cap, notice("no_prompt"))
    readings = [(Step(agent, "llm"), Partial(votes=found)) for agent, found in zip(AGENTS, llm_votes, strict=False)]
    local, final = gathered(FRESH, changed).report, gathered(FRESH, changed + readings).report
    assert all(0 <= score <= 9 and score * 2 % 1 == 0 for score in scores(final))
    assert final.overall == half_band(fmean(scores(final)))
    assert final.range[0] <= final.overall <= final.range[1]
    assert final.task_response.score <= cap == final.task_response.cap.band
    assert all(abs(before - after) <= 1 for before, after in zip(scores(local), scores(final), strict=True))


def test_an_llm_moves_a_band_only_by_a_large_or_unanimous_difference_that_it_repeats():
    local = dict.fromkeys(CRITERIA, 6.0)

    def shift(*bands):
        return llm_shifts(local, [Partial(votes=dict.fromkeys(CRITERIA, band)) for band in bands]).get(GRAMMAR, 0)

    assert [shift(7, 7), shift(7, 7, 7), shift(7.5), shift(9), shift(0), shift(8, 9)] == [0, 0.5, 0.5, 1, -1, 0]


def test_of_like_reasons_the_longer_stays_and_the_most_useful_comes_first():
    texts = {"Articles are often missing.": 0.9, "Articles are often missing here.": 0.3, "Tenses shift.": 0.5}
    texts |= {"Good range of clauses.": 0.4, "No comma splices at all.": 0.35, "Short, plain words.": 0.2}
    assert best_reasons(Reason(criterion=GRAMMAR, message=text, weight=weight) for text, weight in texts.items()) == [
        "Tenses shift.",
        "Good range of clauses.",
        "No comma splices at all.",
        "Articles are often missing here.",
    ]


marks = st.tuples(
    st.integers(0, 300), st.integers(1, 80), st.sampled_from(["error", "advice", "strength"]), st.booleans()
)


@given(st.lists(marks, max_size=25))
def test_resolved_highlights_are_exact_and_apart(found):
    script, partial = submitted(f"A Title\n{ESSAY['essay']}".replace("big cities", "big（大）cities")).script, Partial()
    for start, length, kind, edits in found:
        span = whole(script.answer.text).part(start, start + length)
        if span.text == span.text.strip():
            partial.mark(span, kind, "any", GRAMMAR, "why", "new" if edits else None)
    resolved = resolve(script, partial.highlights)
    assert bool(resolved) == bool(partial.highlights)
    assert all(script.essay[item.start : item.end] == item.text for item in resolved)
    assert all(first.end <= second.start for first, second in pairwise(resolved))


@pytest.mark.parametrize(
    ("silence", "age", "skipped"),
    [(2, 600, False), (16, 16, True), (16, 5, False), (16, 0.5, True), (14, 20, False)],
    ids=["busy", "missing", "went missing just before", "long missing", "not silent for long enough"],
)
def test_the_timeout_skips_a_missing_agent_and_not_a_busy_one(partials, silence, age, skipped):
    silences = Silences(15)
    silences.pass_time(silence)
    waiting = gathered(FRESH, partials[1:])
    after = advanced(waiting, None, silences, waiting.created_at + timedelta(seconds=age), shipped_calibration())
    assert (after or waiting).status == ("partial" if skipped else "pending")


def test_the_top_of_the_scale_is_shared_out_and_the_mean_stays():
    def scored(*given):
        formulas = {name: Formula(intercept=score, weights={}) for name, score in zip(CRITERIA, given, strict=True)}
        calibration = Calibration(limits={}, fits={"scoring": Fit(criteria=formulas, margin=0)})
        return list(calibration.scores(["scoring"], {}).values())

    assert scored(6.5, 7.5, 8.5, 8.5) == [7.5, 7.5, 8, 8]
    assert scored(5, 6, 7, 7.5) == [5, 6, 7, 7.5] and scored(8, 8, 9, 9) == [8, 8, 9, 9]
