"""Teaches one concept: the point, a diagram, an example from the learner's own writing, and what to study next."""

from bandwise_common.experts import emit
from bandwise_common.experts.kit import Kit
from bandwise_common.experts.task import Link, Result, Task
from bandwise_common.handback.markdown_report import escaped
from bandwise_common.learning.diagrams import flow
from bandwise_common.learning.markdown import bullets, mermaid, speaking
from bandwise_common.llm.failures import LlmError
from bandwise_common.messages import Language, Message, quoted, render
from bandwise_common.review import Review

from bandwise_tutor.learning.asking import citation, declining, practice_link, topic_in_hand, without_llm
from bandwise_tutor.learning.course_parts import is_english, key_points
from bandwise_tutor.learning.library import Place
from bandwise_tutor.learning.path import next_lessons
from bandwise_tutor.learning.quiz import answered
from bandwise_tutor.learning.standing import Standing
from bandwise_tutor.learning.teacher import Teacher, most_needed
from bandwise_tutor.learning.writer import lesson_block


def _own_writing(standing: Standing, topic: str, place: Place, language: Language) -> str:
    """An error of this kind; or else another remark on it, or a suggestion."""
    say, taught = speaking(language), {topic, *place.lesson.teaches}
    if slip := next((each for each in standing.slips(topic) if each.error.replacement is not None), None):
        wrote, better = slip.sentence.text, slip.mended(slip.sentence.start, slip.sentence.end)
        why = render(slip.error.message, language)
        return say("example.own", wrote=escaped(wrote), better=escaped(better), why=escaped(why))
    for essay in standing.record.drafts:
        for mark in (essay.review or Review()).highlights(essay.report):
            if taught & {mark.category, mark.criterion}:
                return f"> {escaped(quoted(mark.text))}\n\n{escaped(render(mark.message, language))}"
        for suggestion in essay.report.suggestions if essay.report else ():
            if isinstance(suggestion.detail, Message) and suggestion.detail.code in taught:
                return escaped(render(suggestion.detail, language))
    return ""


def _what_next(standing: Standing, place: Place, language: Language) -> str:
    """What it builds on, if that is not known yet; then the first on the learner's path that builds on it."""
    say, library = speaking(language), standing.library
    path = [each for each in next_lessons(standing, place.course) if each is not place]
    needed = [each for each in path if each in library.before(place)]
    later = [each for each in path if each not in needed]
    following = [each for each in later if each in library.after(place)][:2] or later[:1]
    steps = [*(("next.before", each) for each in needed[:2]), *(("next.after", each) for each in following)]
    return bullets([say(code, title=escaped(each.lesson.title_in(language)), link=each.link) for code, each in steps])


@declining
async def run(task: Task, kit: Kit[Teacher]) -> Result:
    if result := await answered(task, kit):
        return result
    standing, say, language = await kit.own.standing(task.account), speaking(task.language), task.language
    topic = await topic_in_hand(task, kit, standing) or most_needed(standing)
    if not topic or not (place := standing.library.place(topic)):
        return Result(text=say("which_topic"))
    lesson, own = place.lesson, _own_writing(standing, topic, place, language)
    links = [practice_link(task, topic), Link(title=say("link.lesson"), url=place.link)]
    result = Result(citations=[citation(place, task)], links=links, data={"topic": topic}, verbatim=True)

    concept = ""
    if writer := kit.own.writer(task, standing):
        try:
            concept = await writer.speak("tutoring", lesson_block(place) | {"own_writing": own})
        except LlmError as error:
            result.notes.append(without_llm(task, error))
    if not concept:
        opening = f"## {escaped(lesson.title_in(language))}", f"{lesson.summary_in(language)} [1]".strip(), lesson.point
        emit.text("\n\n".join(opening))
        result.notes += [say("in_english")] if language == "zh" and is_english(lesson.body) else []

    before = [each.lesson.title_in(language) for each in standing.library.before(place)]
    examples = [say("example.course", **dict(example)) for example in lesson.examples[:1]]
    sections = {
        "diagram": mermaid(flow(before, lesson.title_in(language), key_points(place, language)[:4])),
        "own_example" if own else "example": own or next(iter(examples), lesson.worked_case),
        "next": _what_next(standing, place, language),
    }
    emit.text("".join(f"\n\n### {say(f'heading.{name}')}\n\n{text}" for name, text in sections.items() if text))
    return result
