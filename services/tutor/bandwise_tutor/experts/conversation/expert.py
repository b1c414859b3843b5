"""Talks with the learner, explains their report, and has a pasted essay assessed."""

import re

from bandwise_common.answer import FEWEST_MARKED_WORDS
from bandwise_common.course import IELTS_WRITING
from bandwise_common.experts.kit import Kit
from bandwise_common.experts.task import Link, Result, Task
from bandwise_common.handback.markdown_report import escaped
from bandwise_common.handback.marks import band_text
from bandwise_common.learning.calls import ASSESS, PastedEssay
from bandwise_common.learning.markdown import bullets
from bandwise_common.llm.failures import LlmError
from bandwise_common.messages import render
from bandwise_common.text.segments import count_words

from bandwise_tutor.learning.asking import citation, declining, practice_link, without_llm
from bandwise_tutor.learning.listening import cued_notes
from bandwise_tutor.learning.profile import report_page
from bandwise_tutor.learning.quiz import answered
from bandwise_tutor.learning.reports import criterion_named, essay_meant, explanation
from bandwise_tutor.learning.teacher import Teacher, most_needed
from bandwise_tutor.learning.writer import lesson_block

_ASKS_TO_MARK = (
    r"\b(?:mark|grade|assess|score|check|correct|rate|evaluate|proofread|feedback on|look at) (?:my|this|the following)"
    r"|\bhere(?: is|['’]s) my (?:essay|letter|answer|report|task)|\b(?:what|which) (?:band|score)\b"
    r"|批改|[评打改]个?(?:分|一下)|几分|作文|看看"
)
_REQUEST = re.compile(
    rf"\A\s*(?:/assess\b|[^\n:：?？]{{0,40}}?(?:{_ASKS_TO_MARK})[^\n:：?？.。]{{0,60}}[\n:：?？.。])\s*", re.IGNORECASE
)
_SHORTEST_ESSAY = 150


def _essay_in(message: str) -> str | None:
    """Without the request before it. A long question is no essay."""
    if request := _REQUEST.match(message):
        return message[request.end() :]
    is_short = FEWEST_MARKED_WORDS <= count_words(message) < _SHORTEST_ESSAY
    return None if is_short and message.rstrip().endswith(("?", "？")) else message


def _with_writing_page(task: Task, code: str) -> Result:
    return Result(text=task.say(code), links=[Link(title=task.say("learn.link.write"), url="/")])


async def _assess(task: Task, kit: Kit[Teacher], essay: str) -> Result:
    if count_words(essay) < FEWEST_MARKED_WORDS:
        return _with_writing_page(task, "learn.paste_essay")
    pasted = PastedEssay(account=task.account, language=task.language, essay=essay, key=task.turn)
    assessed = await ASSESS.ask(kit.bus, pasted)
    return Result(
        text=assessed.markdown,
        links=[Link(title=task.say("learn.link.report"), url=f"/report/{assessed.id}"), practice_link(task, None)],
        data={"assessed": assessed.id},
        engine="llm" if assessed.by_llm else "local",
        verbatim=True,
    )


async def _explain_report(task: Task, kit: Kit[Teacher], *, latest: bool = False) -> Result:
    standing, criterion = await kit.own.standing(task.account), criterion_named(task.goal)
    essay, not_had = essay_meant("" if latest else task.goal, standing.record.essays)
    if not essay:
        return _with_writing_page(task, "learn.raise_needs_essay" if latest else "learn.report.none")
    text = explanation(essay, criterion or "overall", task.language)
    if not_had and re.search(r"\b(?:did|got|gave|only|was)\b|得了|只有|只得|才|给了", task.goal, re.IGNORECASE):
        text = f"{task.say('learn.report.other_band', band=band_text(not_had))} {text}"
    place = standing.library.place(criterion) if criterion else None
    result = Result(text=text, links=[Link(title=task.say("learn.link.report"), url=report_page(essay))])
    result.links += [Link(title=place.lesson.title_in(task.language), url=place.link)] if place else []
    result.data = {"topic": criterion}
    if writer := kit.own.writer(task, standing):
        try:
            result.text = await writer.speak("report", {"report": text})
        except LlmError as error:
            result.notes.append(without_llm(task, error))
    return result


async def _converse(task: Task, kit: Kit[Teacher]) -> Result:
    standing, result = await kit.own.standing(task.account), Result()
    library = standing.library
    place = library.place(topic) if (topic := library.mentioned(task.goal)) else None
    if writer := kit.own.writer(task, standing):
        result.text = await writer.speak("conversation", lesson_block(place) if place else {})
        result.citations = [citation(place, task)] if place and "[1]" in result.text else []
        return result
    blocks = []
    if notes := list(cued_notes(task.account, task.message, library)):
        heard = (
            library.name(each.topic, task.language) if each.topic else render(each.text, task.language)
            for each in notes
        )
        blocks += [task.say("learn.noted"), bullets([escaped(line) for line in dict.fromkeys(heard)])]
        result.links.append(Link(title=task.say("learn.link.profile"), url="/learn/profile"))
    if place and (summary := place.lesson.summary_in(task.language)):
        blocks.append(f"{summary} [1]")
        result.citations.append(citation(place, task))
    if blocks:
        result.notes.append(task.say("learn.needs_llm"))
    else:
        blocks += [task.say("learn.needs_llm"), task.say("learn.can_do")]
    if needed := topic or most_needed(standing):
        blocks.append(task.say("learn.next_step", name=escaped(library.name(needed, task.language))))
        result.links.append(practice_link(task, needed))
    result.text = "\n\n".join(blocks)
    return result


@declining
async def run(task: Task, kit: Kit[Teacher]) -> Result:
    if result := await answered(task, kit):
        return result
    wanted = task.intent or task.target
    if wanted == "assess_essay" and (essay := _essay_in(task.message)) is not None:
        return await _assess(task, kit, essay)
    if wanted in ("explain_report", "raise_band"):  # a band that is aimed at names no essay
        return await _explain_report(task, kit, latest=wanted == "raise_band")
    if wanted == "sample_essay" and not kit.llm:
        course = Link(title=task.say("learn.link.course"), url=f"/courses/{IELTS_WRITING}")
        return Result(text=task.say("learn.no_samples"), links=[course])
    if wanted == "essay_question":
        return _with_writing_page(task, "learn.pick_question")
    if wanted == "check_sentence" and not kit.llm:
        return _with_writing_page(task, "learn.one_sentence")
    return await _converse(task, kit)
