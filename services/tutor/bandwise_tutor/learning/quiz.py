"""Practice in the chat: one exercise to a turn, and the next as soon as it is marked."""

import re
from string import ascii_uppercase

from bandwise_common.experts.kit import Kit
from bandwise_common.experts.task import Result, Task
from bandwise_common.handback.markdown_report import escaped
from bandwise_common.learning.calls import Answered
from bandwise_common.learning.markdown import question, speaking
from bandwise_common.learning.practice import Drill

from bandwise_tutor.learning.asking import last_results, practice_link
from bandwise_tutor.learning.marking import loosely, mark
from bandwise_tutor.learning.rounds import round_of
from bandwise_tutor.learning.standing import Standing
from bandwise_tutor.learning.teacher import Teacher

_LEAD_IN = re.compile(
    r"^(?:(?:/answer|i think|i guess|maybe|is it|it is|it['’]s|(?:the |my )?answer(?: is)?|option|i choose|i pick)\b"
    r"|我觉得|应该|我?选择?|答案|是|[:：\s])+",
    re.IGNORECASE,
)
_GIVES_UP = re.compile(
    r"(?:i )?(?:don['’]?t know|do not know|have no idea)|no idea|idk|skip(?: it| this(?: one)?)?|我?不知道|我?不会|跳过"
)
_NO_ANSWER = "(no answer)"  # it differs from every answer, so the exercise comes back and is not held against them
_LONGEST_ANSWER = 300


def posed(task: Task, standing: Standing, topic: str | None, before: str = "", done: str | None = None) -> Result:
    say, cards = speaking(task.language), standing.record.cards
    # A quiz under way ends with what is due, and does not go round the settled exercises for ever.
    settled = {key for key, card in cards.items() if card.last.verdict == "right" and card.due > standing.record.at}
    is_weak = any(topic in (None, concern.topic) for concern in standing.weak)
    passed_over = {done} | (settled if done and not is_weak else set())
    drill = next((each for each in round_of(standing, topic) if each.id not in passed_over), None)
    result = Result(links=[practice_link(task, topic)], verbatim=True, data={"topic": topic})
    if drill:
        heading = f"**{escaped(standing.library.name(drill.topic, task.language))}**"
        how = say("quiz.choose" if drill.options else "quiz.type")
        result.text = f"{before}\n\n{heading}\n\n{question(drill, task.language)}\n\n{how}".strip()
        result.data["exercise"] = drill.id
    else:
        result.text = f"{before}\n\n{say('quiz.nothing_due')}".strip()
    return result


def _answer(message: str, drill: Drill, *, meant: bool) -> str | None:
    """Unless the message is known to be meant as an answer, it must look like one."""
    bare = _LEAD_IN.sub("", message.strip()).strip(" *（）()吗吧？?") or message
    for reply in (message, bare):
        if any(reply.strip() == option for option in drill.options):
            return reply
    letters = dict(zip(ascii_uppercase.casefold(), drill.options, strict=False))
    if chosen := letters.get(loosely(bare)):
        return chosen
    if any(mark(drill, reply) == "right" for reply in (message, bare)):
        return message if mark(drill, message) == "right" else bare
    is_option = loosely(bare) in map(loosely, drill.options)
    if not is_option and _GIVES_UP.fullmatch(loosely(bare)):
        return _NO_ANSWER
    is_offered = meant and (bare != message.strip() or len(bare.split()) == 1)
    return bare if is_offered or is_option or (not drill.options and bare.isdecimal()) else None


async def answered(task: Task, kit: Kit[Teacher], *, meant: bool = False) -> Result | None:
    """None if the last reply set no exercise, or this message does not answer it."""
    if len(task.message) > _LONGEST_ANSWER or not task.history:
        return None
    if not (last := next((each for each in await last_results(task, kit) if "exercise" in each.data), None)):
        return None
    standing, say = await kit.own.standing(task.account), speaking(task.language)
    drill = standing.drill(last.data["exercise"])
    if not (drill and (answer := _answer(task.message, drill, meant=meant))):
        return None
    given = Answered(account=task.account, language=task.language, exercise=drill.id, answer=answer, key=task.turn)
    marking = await kit.own.mark(standing, given)
    shown = escaped if drill.origin == "essay" else str
    outcome = "skipped" if answer == _NO_ANSWER else marking.verdict
    lines = [say(f"quiz.{outcome}", expected=shown(marking.expected), why=shown(marking.why))]
    lines += [say("quiz.mastered", names=marking.mastered)] if marking.mastered else []
    result = posed(task, Standing(standing.record), last.data.get("topic"), "\n\n".join([*lines, "---"]), drill.id)
    result.data["marked"] = marking.verdict
    return result
