"""What the tutor does for a learner, whether the chat or a page asks."""

from functools import partial
from uuid import uuid4

from bandwise_common.assessment import now
from bandwise_common.calls import RefusedError
from bandwise_common.experts.kit import Kit
from bandwise_common.experts.task import Task
from bandwise_common.knowledge.calls import SEARCH
from bandwise_common.knowledge.search import Filters, Search
from bandwise_common.learning.calls import Answered
from bandwise_common.learning.markdown import speaking
from bandwise_common.learning.pack import Pack, PartName
from bandwise_common.learning.practice import Drill, Marking
from bandwise_common.messages import Language
from bandwise_common.store.learning import Packs
from prometheus_client import Counter

from bandwise_tutor.learning.cards import Attempt
from bandwise_tutor.learning.illustrator import illustrate
from bandwise_tutor.learning.library import Library, Place
from bandwise_tutor.learning.marking import is_unchanged, mark
from bandwise_tutor.learning.packing import Packing
from bandwise_tutor.learning.path import next_lessons
from bandwise_tutor.learning.records import Records
from bandwise_tutor.learning.settings import LearningSettings
from bandwise_tutor.learning.standing import Standing
from bandwise_tutor.learning.subjects import Subject, covers
from bandwise_tutor.learning.writer import Writer

ANSWERS = Counter("bandwise_practice_answers", "Answers to exercises.", ["origin", "verdict"])
PACK_PARTS = Counter("bandwise_pack_parts", "Parts of packs, by what made each.", ["part", "engine"])


def most_needed(standing: Standing) -> str | None:
    weak = (concern.topic for concern in standing.weak if standing.library.place(concern.topic))
    return next(weak, None) or next((place.topic for place in next_lessons(standing)), None)


class Teacher:
    def __init__(self, kit: Kit[None], settings: LearningSettings) -> None:
        self.settings, self.llm, self._bus = settings, kit.llm, kit.bus
        self.records, self.packs = Records(kit.database), Packs(kit.database)
        self._illustrator = partial(illustrate, settings) if settings.has_images else None

    async def standing(self, account: str) -> Standing:
        return Standing(await self.records.load(account))

    def writer(self, task: Task, standing: Standing) -> Writer | None:
        return Writer(self.llm, task, standing) if self.llm else None

    async def find(self, subject: Subject, library: Library, language: Language) -> str:
        """The topic of that name, or else the lesson that a search finds. A subject that no course has is refused."""
        say = speaking(language)
        if subject.topic:
            return subject.topic
        try:
            search = Search(query=subject.words, limit=2, filters=Filters(formats=["lesson"]))
            passages = (await SEARCH.ask(self._bus, search)).passages if subject.words else []
        except RefusedError:
            raise RefusedError(503, "knowledge_unavailable", say("no_search")) from None
        for passage in passages:
            place = library.places.get(f"{passage.base}.{passage.lesson}")
            if place and covers(place.lesson, subject.words):
                return place.topic
        courses = [course.title_in(language) for course in library.courses]
        raise RefusedError(422, "outside_the_courses", say("outside", courses=courses) if courses else say("no_course"))

    async def mark(self, standing: Standing, answered: Answered) -> Marking:
        record, library, language = standing.record, standing.library, answered.language
        if not (drill := standing.drill(answered.exercise)):
            raise RefusedError(404, "exercise_gone", speaking(language)("exercise_gone"))
        verdict, card = mark(drill, answered.answer), record.cards.get(drill.id)
        if answered.also_right and not (verdict == "differs" and card and card.last.verdict != "wrong"):
            raise RefusedError(409, "not_in_doubt", "`also_right` is for an answer whose verdict was `differs`.")
        weak = [concern.topic for concern in standing.weak]
        if answered.also_right and card:
            card = await self.records.uphold(record, card)
        else:
            card = await self.records.answer(
                record, drill, Attempt(at=now(), verdict=verdict, key=answered.key or uuid4().hex)
            )
        ANSWERS.labels(drill.origin, "upheld" if answered.also_right else verdict).inc()
        record.cards[drill.id] = card
        after = Standing(record).concerns
        place = library.place(slip.code if (slip := standing.slip_of.get(drill.id)) else "", drill.topic)
        return Marking(
            verdict="right" if answered.also_right else verdict,
            expected=drill.accepted[0],
            why=drill.why_in(language),
            unchanged=is_unchanged(drill, answered.answer),
            lesson=place and place.link,
            due=card.due,
            mastered=[library.name(topic, language) for topic in weak if topic in after and after[topic].mastered],
        )

    async def write_exercises(self, writer: Writer, topic: str) -> list[Drill]:
        """Raises LlmError."""
        standing = writer.standing
        if not (place := standing.library.place(topic)):
            return []
        # A word or two of each error shows its kind, and no sentence of an essay is kept.
        errors = (slip.error for slip in standing.slips(topic) if slip.error.replacement and len(slip.error.text) < 20)
        pairs = dict.fromkeys(f"{error.text} -> {error.replacement}" for error in errors)
        done = [drill.question for drill in standing.record.written if drill.topic == topic][:10]
        data = {"errors_to_practise": "\n".join(list(pairs)[:10]), "already_set": "\n".join(done)}
        drills = await writer.exercises(place, topic, data)
        await self.records.keep_written(standing.record, drills)
        standing.record.written[:0] = drills
        return drills

    async def make_pack(
        self, task: Task, standing: Standing, identity: str, place: Place, parts: tuple[PartName, ...]
    ) -> Pack:
        if made := await self.packs.get(task.account, identity):
            return made
        say = speaking(task.language)
        if await self.packs.count(task.account) >= self.settings.max_packs:
            raise RefusedError(409, "max_packs", say("too_many_packs"), self.settings.max_packs)
        packing = Packing(standing, place, task.language, self.writer(task, standing), self._illustrator)
        pack = await packing.pack(identity, parts)
        if not pack.engines:
            raise RefusedError(422, "too_little", " ".join(pack.notes))
        written = [drill for drill in pack.exercises.items if drill.origin == "llm"] if pack.exercises else []
        await self.records.keep_written(standing.record, written, pack.id)
        await self.packs.add(pack)
        for part, engine in pack.engines.items():
            PACK_PARTS.labels(part, engine).inc()
        return pack
