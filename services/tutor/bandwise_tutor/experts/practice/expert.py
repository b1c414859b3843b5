"""Sets an exercise from the learner's errors or a lesson, and marks the answer."""

import re

from bandwise_common.experts import emit
from bandwise_common.experts.kit import Kit
from bandwise_common.experts.task import Result, Task
from bandwise_common.llm.failures import LlmError

from bandwise_tutor.learning.asking import declining, topic_asked, topic_in_hand, without_llm
from bandwise_tutor.learning.quiz import answered, posed
from bandwise_tutor.learning.rounds import round_of
from bandwise_tutor.learning.standing import Standing
from bandwise_tutor.learning.subjects import subject_of
from bandwise_tutor.learning.teacher import Teacher, most_needed

_NAMES_A_SUBJECT = re.compile(r"\b(?:on|about)\b|关于", re.IGNORECASE)
_GOES_ON = re.compile(r"\b(?:that|this|it|them|another|next)\b|这个|它|下一|再来", re.IGNORECASE)


@declining
async def run(task: Task, kit: Kit[Teacher]) -> Result:
    if result := await answered(task, kit, meant=task.intent == "answer_exercise"):
        return result
    standing, notes = await kit.own.standing(task.account), []
    if task.intent == "answer_exercise":
        return posed(task, standing, None, task.say("learn.quiz.none_set"))
    # Most requests to practise name no subject, so words that are not known are declined only after "on" or "about".
    subject = subject_of(task.goal, standing.library)
    topic = subject.topic or standing.library.mentioned(subject.words)
    if not topic and (not subject.words or _NAMES_A_SUBJECT.search(subject.frame)):
        # A bare "quiz me" is for the weak points, whatever was just discussed.
        topic = await (topic_in_hand if _GOES_ON.search(subject.frame) else topic_asked)(task, kit, standing)
    has_fresh = any(each.origin == "llm" and each.id not in standing.record.cards for each in round_of(standing, topic))
    if not has_fresh and (writer := kit.own.writer(task, standing)) and (needed := topic or most_needed(standing)):
        try:
            with emit.step(task.say("learn.part.exercises")):
                await kit.own.write_exercises(writer, needed)
        except LlmError as error:
            notes.append(without_llm(task, error))
    return posed(task, Standing(standing.record), topic).model_copy(update={"notes": notes})
