"""Explains a band from the learner's own report."""

import re
from collections.abc import Iterator, Sequence

from bandwise_common.assessment import Assessment
from bandwise_common.handback.markdown_report import escaped
from bandwise_common.handback.marks import band_name, band_text
from bandwise_common.learning.markdown import bullets, speaking
from bandwise_common.messages import Language, quoted, render
from bandwise_common.report import CRITERIA, TASK, Criterion, Report
from bandwise_common.review import BandName, Review

from bandwise_tutor.learning.library import CRITERION_WORDS

_BAND = re.compile(r"(?<![\d.])(?<!task )(?<!task)([1-9](?:\.[05])?)(?!\.?\d)", re.IGNORECASE)
_MOST_MARKS, _MOST_SUGGESTIONS = 4, 2


def criterion_named(question: str) -> Criterion | None:
    for criterion, names in CRITERION_WORDS.items():
        if re.search(rf"(?<![a-z])(?:{'|'.join(names)})(?![a-z])", question, re.IGNORECASE):
            return criterion
    return None


def essay_meant(question: str, newest_first: Sequence[Assessment]) -> tuple[Assessment | None, float | None]:
    """The latest with the band that is named. Failing that the latest of all, with the band that it does not have."""
    marked, name = [essay for essay in newest_first if essay.report], criterion_named(question) or "overall"
    band = float(found[1]) if (found := _BAND.search(question)) else None
    if exact := next((essay for essay in marked if band in (None, essay.bands[name])), None):
        return exact, None
    return next(iter(marked), None), band


def _reasons(essay: Assessment, report: Report, name: Criterion, language: Language, *, fully: bool) -> Iterator[str]:
    say, part, review = speaking(language), report.criterion(name), essay.review or Review()
    reasons = [part.cap.message] if part.cap else []
    dismissed = [quoted(mark.highlight.text) for mark in review.marks.values() if mark.dismissed]
    lines = dict.fromkeys(render(reason, language) for reason in [*reasons, *part.reason_bullets])
    kept = [escaped(line) for line in lines if not any(text in line for text in dismissed)]
    if name in review.overrides:
        yield say("report.overridden", band=band_text(part.score))
    yield bullets(kept if fully else kept[:2])
    marks = [each for each in review.highlights(report) if each.criterion == name and each.kind != "strength"]
    if fully and marks:
        shown = (
            f"{escaped(quoted(each.text))} {escaped(render(each.message, language))}" for each in marks[:_MOST_MARKS]
        )
        yield f"**{say('report.marked')}**\n\n{bullets(list(shown))}"


def _advice(essay: Assessment, report: Report, name: BandName, language: Language) -> list[str]:
    """A report has only a few suggestions, and may have none on this criterion. So a step for its band is added."""
    suggested = [each for each in report.suggestions if name in ("overall", each.criterion)][:_MOST_SUGGESTIONS]
    lines = [f"**{escaped(render(s.title, language))}** {escaped(render(s.detail, language))}" for s in suggested]
    bands = {each: band for each in CRITERIA if name in ("overall", each) and (band := essay.bands[each]) is not None}
    if bands and (least := min(bands.values())) < 9:
        lowest, task = min(bands, key=bands.__getitem__), essay.script.answer.task
        subject = task if lowest == TASK and task != "task2" else lowest
        lines.append(speaking(language)(f"raise.{subject}.{'low' if least < 6 else 'high'}"))
    return lines


def explanation(essay: Assessment, name: BandName, language: Language) -> str:
    say, task = speaking(language), essay.script.answer.task
    if not (report := essay.report):
        return ""
    opening = escaped(quoted(" ".join(essay.script.answer.text.split()[:8]) + "…"))
    named = {"name": band_name(name, task, language), "band": band_text(essay.bands[name])}
    blocks = [say("report.overall" if name == "overall" else "report.band", opening=opening, **named)]
    if name == "overall":
        overridden = essay.review and name in essay.review.overrides
        blocks.append(say("report.overridden", band=band_text(report.overall)) if overridden else say("report.mean"))
        for each in CRITERIA:
            blocks.append(f"**{band_name(each, task, language)} {band_text(essay.bands[each])}**")
            blocks += _reasons(essay, report, each, language, fully=False)
    else:
        blocks += _reasons(essay, report, name, language, fully=True)
    if advice := _advice(essay, report, name, language):
        blocks.append(f"**{say('report.to_raise')}**\n\n{bullets(advice)}")
    return "\n\n".join(filter(None, blocks))
