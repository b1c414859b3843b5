"""What a learner is weak at, has mastered, and knows."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from statistics import fmean

from bandwise_common.drafts import RECENT
from bandwise_common.learning.practice import Drill
from bandwise_common.learning.profile import Dimension
from bandwise_common.report import CRITERIA

from bandwise_tutor.learning.cards import Card
from bandwise_tutor.learning.drills import Slip, lesson_drills
from bandwise_tutor.learning.library import Place
from bandwise_tutor.learning.record import Record, Told, entry_id

RIGHT_TO_MASTER = 5
FEWEST_SLIPS = 2  # one may be chance, or the checker's mistake
_LAGS_BY = 0.35  # of a band, behind the mean of the four criteria


@dataclass
class Concern:
    """A topic that the record speaks against, whether or not it has been mastered since."""

    topic: str
    since: datetime  # only later answers count towards mastery
    slips: list[Slip] = field(default_factory=list)
    misses: list[Card] = field(default_factory=list)
    told: list[Told] = field(default_factory=list)
    right: int = 0
    needed: int = 0  # 0 if no exercise can clear it
    mastered: bool = False
    settled: datetime | None = None  # the latest answer


class Standing:
    def __init__(self, record: Record) -> None:
        self.record, self.library = record, record.library
        self._lesson_drills: dict[str, list[Drill]] = {}
        self.slip_of = {slip.drill_id: slip for slip in record.slips}
        self._slips: dict[str, list[Slip]] = defaultdict(list)
        for slip in record.slips:
            self._slips[slip.error.category].append(slip)
            self._slips[slip.error.criterion].append(slip)
            if place := self.library.place(slip.code, slip.error.category):
                self._slips[place.topic].append(slip)

    def places(self, topic: str) -> list[Place]:
        """The lessons for a topic: its own, and those for the rules that this learner broke."""
        codes = dict.fromkeys(slip.code for slip in self.slips(topic))
        return list(dict.fromkeys(filter(None, map(self.library.place, (topic, *codes)))))

    def of_lesson(self, place: Place) -> list[Drill]:
        if place.topic not in self._lesson_drills:
            self._lesson_drills[place.topic] = lesson_drills(place)
        return self._lesson_drills[place.topic]

    def slips(self, topic: str) -> list[Slip]:
        """The errors that a topic is about, newest first."""
        return self._slips.get(topic, [])

    def general_drills(self, topic: str) -> list[Drill]:
        places = self.places(topic)
        topics = {topic, *(place.topic for place in places)}
        written = [drill for drill in self.record.written if drill.topic in topics]
        return written + [drill for place in places for drill in self.of_lesson(place)]

    def drill(self, identity: str) -> Drill | None:
        """None if its essay, highlight or lesson is gone."""
        if identity.startswith("e."):
            return slip.drill if (slip := self.slip_of.get(identity)) else None
        place = self.library.places.get(identity[2:].rpartition(".")[0])
        return next(
            (each for each in (self.of_lesson(place) if place else self.record.written) if each.id == identity), None
        )

    def _judge(self, concern: Concern) -> Concern:
        general, slips = self.general_drills(concern.topic), self.slips(concern.topic)
        ids = [drill.id for drill in general] + [slip.drill_id for slip in slips]
        latest = [card.last for identity in ids if (card := self.record.cards.get(identity))]
        counted = [attempt.verdict for attempt in latest if attempt.at >= concern.since]
        available = len(general) + sum(slip.drill is not None for slip in slips[:RIGHT_TO_MASTER])
        concern.needed, concern.right = min(RIGHT_TO_MASTER, available), counted.count("right")
        concern.mastered = 0 < concern.needed <= concern.right and "wrong" not in counted
        concern.settled = max((attempt.at for attempt in latest), default=None)
        return concern

    def _from_essays(self) -> list[Concern]:
        by_category: dict[str, list[Slip]] = defaultdict(list)
        for slip in self.record.recent_slips:
            by_category[slip.error.category].append(slip)
        found = [
            Concern(category, since=slips[FEWEST_SLIPS - 1].at, slips=slips)
            for category, slips in by_category.items()
            if len(slips) >= FEWEST_SLIPS
        ]
        return sorted(found, key=lambda each: (-len({slip.essay.id for slip in each.slips}), -len(each.slips)))

    @cached_property
    def concerns(self) -> dict[str, Concern]:
        """The most pressing first."""
        found = {concern.topic: concern for concern in self._from_essays()}
        for told in self.record.told:
            if told.note.dimension == "weak_points" and (topic := told.note.topic):
                concern = found.setdefault(topic, Concern(topic, told.at))
                concern.told.append(told)
                concern.since = max(concern.since, told.at)
        covered = {place.topic for topic in found for place in self.places(topic)} - found.keys()
        for card in self.record.cards.values():
            missed = any(attempt.verdict == "wrong" for attempt in card.attempts)
            if missed and card.topic in self.library.places and card.topic not in covered and self.drill(card.exercise):
                first = min(each.attempts[0].at for each in self.record.cards.values() if each.topic == card.topic)
                found.setdefault(card.topic, Concern(card.topic, first)).misses.append(card)
        return {topic: self._judge(concern) for topic, concern in found.items()}

    def _stands(self, concern: Concern) -> bool:
        times = [each.at for each in concern.slips] + [each.at for each in concern.told]
        times += [each.at for card in concern.misses for each in card.attempts if each.verdict == "wrong"]
        return not self._gone("weak_points", concern.topic, max(times))

    @cached_property
    def weak(self) -> list[Concern]:
        return [concern for concern in self.concerns.values() if not concern.mastered and self._stands(concern)]

    @cached_property
    def means(self) -> dict[str, float]:
        """Each criterion's mean band in the recent first drafts."""
        recent = [essay.bands for essay in self.record.drafts[:RECENT]]
        bands = {name: [band for each in recent if (band := each[name]) is not None] for name in CRITERIA}
        return {name: fmean(found) for name, found in bands.items() if found}

    @cached_property
    def lagging(self) -> list[str]:
        """Only better essays clear these."""
        behind = (name for name, mean in self.means.items() if mean <= fmean(self.means.values()) - _LAGS_BY)
        kept = (name for name in behind if not self._gone("weak_points", name, self.record.drafts[0].created_at))
        return sorted(kept, key=self.means.__getitem__)

    def _gone(self, dimension: Dimension, topic: str, newest_evidence: datetime) -> bool:
        return self.record.removed(entry_id(self.record.account, dimension, topic), newest_evidence)

    @cached_property
    def passed(self) -> dict[str, list[Card]]:
        """The lessons whose exercises were all last answered rightly."""
        found = {}
        for topic in {card.topic for card in self.record.cards.values()} & self.library.places.keys():
            drills = self.of_lesson(self.library.places[topic])
            cards = [
                card for drill in drills if (card := self.record.cards.get(drill.id)) and card.last.verdict == "right"
            ]
            if (
                drills
                and len(cards) == len(drills)
                and not self._gone("knowledge_base", topic, max(c.last.at for c in cards))
            ):
                found[topic] = cards
        return dict(sorted(found.items()))

    @cached_property
    def known(self) -> set[str]:
        """Lessons that the path leaves out. Only an entry typed into the profile outweighs a weak point."""
        said, typed = set[str](), set[str]()
        for told in self.record.told:
            if told.note.dimension == "knowledge_base" and (place := self.library.place(told.note.topic or "")):
                (said if told.page else typed).add(place.topic)
        mastered = (each.topic for each in self.concerns.values() if each.mastered and each.topic not in CRITERIA)
        shown = {place.topic for topic in mastered for place in self.places(topic)} | self.passed.keys()
        weak = {place.topic for concern in self.weak for place in self.places(concern.topic)}
        return typed | ((said | shown) - weak)
