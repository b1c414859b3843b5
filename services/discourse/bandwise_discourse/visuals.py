"""Task Achievement in Academic Task 1: the overview, and the figures, changes or stages."""

from typing import Literal

from bandwise_common.messages import quoted, say
from bandwise_common.partial import Partial
from bandwise_common.report import TASK, Question, QuestionPart, notice
from bandwise_common.text.cues import COMPARISON, OVERVIEW, POSITION, phrases
from bandwise_common.text.segments import Span

from bandwise_discourse.figures import contradictions, data_points
from bandwise_discourse.meaning import Essay

Visual = Literal["chart", "map", "process"]
# A process may make table salt, or pies.
_CHART = phrases(
    r"""(?<!flow )(?:charts?|graphs?)|percentages?|proportions?|statistics|figures for
    |(?:table|pie)s?(?= (?:below|above|and|given|diagram|show|giv|illustrat|compar|present|provid|describ|depict|indicat
    |display|demonstrat|reveal|represent|outlin|detail|highlight|contain|summari|list)|,)"""
)
_MAP = phrases(r"maps?|(?:floor )?plans?|layouts?|redevelop\w*|sites?|village|island|town cent\w+|north\w*|south\w*")
_PROCESS = phrases(
    r"""process\w*|stages?|steps?|cycles?|flow ?charts?|how [\w ]{1,40} (?:is|are|can be|works?)|procedure
    |manufactur\w+|diagrams?|pictures?|illustrations?"""
)
_DETAILS = {
    "map": phrases(
        r"""built|constructed|demolished|replaced|removed|converted|added|extended|expanded|relocated|moved
        |knocked down|transformed|turned into|widened|cut down|erected|located|situated|north\w*|south\w*|east\w*
        |west\w*|next to|opposite|left|right|adjacent|changed?|new"""
    ),
    "process": phrases(
        r"""first\w*|then|next|after\w*|finally|subsequently|once|before|following|begins?|starts?|ends?|second\w*
        |third\w*|last\w*|stages?|steps?|until|later|when"""
    ),
}


def visual_of(essay: Essay) -> Visual:
    if essay.answer.chart:
        return "chart"
    opening = f"{essay.answer.prompt or ''} {essay.sentences[0].text}"
    if _CHART.search(opening):
        return "chart"
    maps, processes = (3 * len(cue.findall(opening)) + len(cue.findall(essay.answer.text)) for cue in (_MAP, _PROCESS))
    if max(maps, processes) < 3 or sum(len(data_points(sentence)) for sentence in essay.sentences) >= 10:
        return "chart"
    return "map" if maps >= processes else "process"


def _check_figures(essay: Essay, partial: Partial) -> None:
    if not essay.answer.chart:
        partial.not_judged.append(notice("figures"))
        return
    wrong = [found for sentence in essay.sentences for found in contradictions(sentence, essay.answer.chart)]
    for figure, place, value in wrong:
        if place and value is not None:
            fix = f"{value:.10g}" if figure.scale == 1 else None
            partial.mark(
                figure.span, "error", "figure", TASK, say("error.figure_is", place=place, value=f"{value:.10g}"), fix
            )
        else:
            partial.mark(figure.span, "error", "figure", TASK, say("error.figure"))
    if wrong:
        quotes = [quoted(found.figure.span.text) for found in wrong[:4]]
        partial.reason(TASK, 0.95, "wrong_figures", count=len(wrong), figures=quotes)
        partial.deduct(TASK, min(1.5, 0.5 * len(wrong)))


def _part(code: str, sentences: list[Span], enough: int) -> QuestionPart:
    coverage = "developed" if len(sentences) >= enough else "mentioned" if sentences else "missing"
    quote = sentences[0].text if sentences else None
    return QuestionPart.model_validate({"name": say(f"part.{code}"), "coverage": coverage, "quote": quote})


def judge_visual(essay: Essay, partial: Partial) -> float:
    """Returns its effect on Task Achievement, in bands."""
    visual, sentences = visual_of(essay), essay.sentences
    overviews = [sentence for sentence in sentences if OVERVIEW.search(sentence.text)]
    overviews.sort(key=lambda sentence: not OVERVIEW.match(sentence.text))
    find = data_points if visual == "chart" else lambda sentence: sentence.find(_DETAILS[visual])
    details = {sentence: found for sentence in sentences[1:] or sentences if (found := find(sentence))}
    shown = list(dict.fromkeys(quoted(span.text) for found in details.values() for span in found))
    parts = [_part("overview", overviews, 1), _part(visual, sorted(details, key=overviews.__contains__), 3)]
    effect = 0.12 * min(len(details), 5) - 0.5

    if overviews:
        partial.reason(TASK, 0.55, "overview", quote=quoted(overviews[0].text))
    else:
        partial.reason(TASK, 0.9, "no_overview", quote=quoted(sentences[0].text))
        partial.suggest(TASK, 0.95, f"overview_of_{visual}", quote=quoted(sentences[0].text))
        partial.deduct(TASK, 0.5)
    if details:
        partial.reason(TASK, 0.5, f"details_of_{visual}", count=len(details), found=shown[:4])
    if visual == "chart":
        compared = [sentence for sentence in sentences[1:] if COMPARISON.search(sentence.text)]
        parts.append(_part("comparisons", compared, 2))
        effect += 0.1 * min(len(compared), 4) - 0.3
        _check_figures(essay, partial)
        if len(details) < 3:
            bare = next((s for s in sentences[1:] if s not in details and s not in overviews), sentences[-1])
            partial.suggest(TASK, 0.9, "add_figures", quote=quoted(bare.text))
            partial.deduct(TASK, 0.3 if details else 1)
        if not details:
            partial.cap(TASK, 5, partial.warn("no_figures", sentences=len(sentences)))
    elif not details:
        partial.reason(TASK, 0.8, f"no_details_of_{visual}", sentences=len(sentences))
    for opinion in [span for sentence in sentences for span in sentence.find(POSITION)][:2]:
        partial.mark(opinion, "advice", "opinion_in_report", TASK, say("advice.opinion_in_report"))
    partial.question = Question(type=visual, name=say(f"question.{visual}"), parts=parts)
    return effect + 0.3 * bool(overviews)
