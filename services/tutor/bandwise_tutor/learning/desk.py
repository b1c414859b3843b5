"""Answers the gateway's calls, and takes note of each turn."""

from contextlib import suppress

from bandwise_common.calls import RefusedError
from bandwise_common.chat.turn import Turn
from bandwise_common.experts.task import Task
from bandwise_common.learning.calls import Answered, ForLearner, PackWanted, PathWanted, PracticeWanted, ProfileChange
from bandwise_common.learning.markdown import speaking
from bandwise_common.learning.pack import PackOutline
from bandwise_common.learning.path import LearningPath
from bandwise_common.learning.practice import Marking, Practice
from bandwise_common.learning.profile import Evaluation, Profile
from bandwise_common.llm.failures import LlmError
from bandwise_common.messages import say

from bandwise_tutor.learning.evaluation import evaluation
from bandwise_tutor.learning.listening import Hearing, observe, typed_note, worth_an_llm
from bandwise_tutor.learning.path import current_course, learning_path
from bandwise_tutor.learning.profile import profile
from bandwise_tutor.learning.rounds import practice
from bandwise_tutor.learning.standing import Standing
from bandwise_tutor.learning.subjects import subject_of
from bandwise_tutor.learning.teacher import Teacher, most_needed
from bandwise_tutor.learning.writer import prompt


class Desk:
    def __init__(self, teacher: Teacher) -> None:
        self._teacher, self._records = teacher, teacher.records

    async def take_note(self, turn: Turn) -> None:
        library, page = await self._records.library(), await self._records.page_of(turn)
        await self._records.observe(turn, observe(turn, page, library))
        if self._teacher.llm and worth_an_llm(turn):
            with suppress(LlmError):
                task = Task.outside_a_turn("Give the notes.", turn.language, turn.account)
                hearing = await self._teacher.llm.structured(task, prompt("listen"), Hearing, {"message": turn.message})
                await self._records.observe(turn, observe(turn, page, library, hearing))

    async def profile(self, asked: ForLearner) -> Profile:
        return profile(await self._teacher.standing(asked.account), asked.language)

    async def change_profile(self, change: ProfileChange) -> Profile:
        standing, most = await self._teacher.standing(change.account), self._teacher.settings.max_profile_entries
        entries = {entry.id: entry for found in profile(standing, "en").dimensions.values() for entry in found}
        if change.removes and change.removes not in entries:
            raise RefusedError(404, "not_found", "This account has no such entry.")
        if change.removes and entries[change.removes].source == "account":
            raise RefusedError(409, "set_in_account", "Change the target and the date with PUT /api/account/goal.")
        added = typed_note(change.account, *change.adds, standing.library) if change.adds else None
        if added and not change.removes and sum(bool(edit.note) for edit in standing.record.edits.values()) >= most:
            raise RefusedError(409, "max_profile_entries", speaking(change.language)("too_many_entries"), most)
        if added:
            await self._records.edit(change.account, added.id, added)
        if change.removes and not (added and added.id == change.removes):
            await self._records.edit(change.account, change.removes, None)
        return await self.profile(change)

    async def evaluation(self, asked: ForLearner) -> Evaluation:
        return evaluation(await self._teacher.standing(asked.account), asked.language)

    async def path(self, wanted: PathWanted) -> LearningPath:
        standing = await self._teacher.standing(wanted.account)
        named = (course for course in standing.library.courses if course.id == wanted.course)
        if not (course := next(named, None) if wanted.course else current_course(standing)):
            raise RefusedError(404, "no_such_course", speaking(wanted.language)("no_course"))
        return learning_path(standing, course, wanted.today or standing.record.at.date(), wanted.language)

    async def _standing_for(self, wanted: PracticeWanted) -> Standing:
        standing = await self._teacher.standing(wanted.account)
        if wanted.topic and not (standing.library.has(wanted.topic) or wanted.topic in standing.concerns):
            raise RefusedError(404, "no_such_topic", speaking(wanted.language)("no_topic"))
        return standing

    async def practice(self, wanted: PracticeWanted) -> Practice:
        standing = await self._standing_for(wanted)
        return practice(standing, wanted.topic, wanted.language, can_write=bool(self._teacher.llm))

    async def write_exercises(self, wanted: PracticeWanted) -> Practice:
        standing, words = await self._standing_for(wanted), speaking(wanted.language)
        task = Task.outside_a_turn("Write them.", wanted.language, wanted.account)
        if not (writer := self._teacher.writer(task, standing)):
            raise RefusedError(409, "no_llm", words("no_llm_exercises"))
        topic = wanted.topic or most_needed(standing)
        try:
            if not (topic and await self._teacher.write_exercises(writer, topic)):
                raise RefusedError(502, "llm_failed", words("none_passed"))
        except LlmError as error:
            raise RefusedError(502, "llm_failed", words("llm_failed", cause=say(f"llm.{error.cause}"))) from None
        return practice(Standing(standing.record), topic, wanted.language, can_write=True)

    async def mark(self, answered: Answered) -> Marking:
        return await self._teacher.mark(await self._teacher.standing(answered.account), answered)

    async def make_pack(self, wanted: PackWanted) -> PackOutline:
        standing = await self._teacher.standing(wanted.account)
        library = standing.library
        topic = wanted.topic if library.place(wanted.topic) else library.named(wanted.topic)
        topic = topic or await self._teacher.find(subject_of(wanted.topic, library), library, wanted.language)
        task = Task.outside_a_turn(library.name(topic, wanted.language), wanted.language, wanted.account)
        pack = await self._teacher.make_pack(task, standing, wanted.id, standing.places(topic)[0], wanted.parts)
        return PackOutline.model_validate(dict(pack))
