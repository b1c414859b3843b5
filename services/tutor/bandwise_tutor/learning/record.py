"""All that is stored about a learner. The profile, practice and the path are pure functions of it."""

from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property

from bandwise_common.assessment import Assessment, now
from bandwise_common.drafts import RECENT, first_drafts
from bandwise_common.experts.task import Mood
from bandwise_common.learning.practice import Drill
from bandwise_common.learning.profile import Dimension
from bandwise_common.messages import Message, Text, render
from bandwise_common.report import UNNAMED_ERROR
from pydantic import BaseModel

from bandwise_tutor.learning.cards import Card
from bandwise_tutor.learning.drills import Slip, fingerprint
from bandwise_tutor.learning.library import Library, name_key

MOST_ESSAYS, MOST_TURNS = 30, 200


def entry_id(account: str, dimension: Dimension, key: str) -> str:
    """Whatever says the same thing has the same id, so lists merge without duplicates."""
    return fingerprint(account, dimension, key)


class Note(BaseModel):
    """Something that the learner said of themselves."""

    id: str
    dimension: Dimension
    text: Text
    topic: str | None = None
    quote: str = ""


def note(account: str, dimension: Dimension, text: Message | str, library: Library, quote: str = "") -> Note:
    words = render(text, "en")
    topic = library.named(words) if dimension in ("knowledge_base", "weak_points", "interests") else None
    key = topic or (text.code if isinstance(text, Message) else name_key(words) or words)
    return Note(id=entry_id(account, dimension, key), dimension=dimension, text=text, topic=topic, quote=quote)


class Observed(BaseModel):
    """What one turn showed. It is kept in the turn, and so is deleted with it."""

    at: datetime
    page: str  # of its conversation
    mood: Mood = "neutral"
    topics: list[str] = []
    notes: list[Note] = []


class Edit(BaseModel):
    """The learner's last word on an entry: their own note, or with none, that it is to go."""

    id: str
    created_at: datetime
    note: Note | None = None


@dataclass(frozen=True)
class Told:
    note: Note
    at: datetime
    page: str | None  # None if it was typed into the profile


@dataclass
class Record:
    account: str
    library: Library
    target_band: float | None = None
    exam_date: date | None = None
    essays: list[Assessment] = field(default_factory=list)  # the account holder's latest, newest first
    cards: dict[str, Card] = field(default_factory=dict)  # by exercise
    written: list[Drill] = field(default_factory=list)  # by an LLM, newest first
    turns: list[Observed] = field(default_factory=list)  # newest first
    turn_count: int = 0
    edits: dict[str, Edit] = field(default_factory=dict)
    at: datetime = field(default_factory=now)

    @cached_property
    def drafts(self) -> list[Assessment]:
        """First drafts, newest first."""
        return first_drafts(self.essays[::-1])[::-1]

    @cached_property
    def slips(self) -> list[Slip]:
        """Newest essay first."""
        return [
            Slip(essay, error) for essay in self.drafts for error in essay.errors if error.category != UNNAMED_ERROR
        ]

    @cached_property
    def recent_slips(self) -> list[Slip]:
        recent = {essay.id for essay in self.drafts[:RECENT]}
        return [slip for slip in self.slips if slip.essay.id in recent]

    def removed(self, entry: str, newest_evidence: datetime) -> bool:
        edit = self.edits.get(entry)
        return bool(edit and not edit.note and edit.created_at >= newest_evidence)

    @cached_property
    def told(self) -> list[Told]:
        """Newest first. A blank note is no note, so it overwrites nothing."""
        told = [Told(each, turn.at, turn.page) for turn in self.turns for each in turn.notes]
        told += [Told(edit.note, edit.created_at, None) for edit in self.edits.values() if edit.note]
        kept = (
            each for each in told if render(each.note.text, "en").strip() and not self.removed(each.note.id, each.at)
        )
        return sorted(kept, key=lambda each: each.at, reverse=True)

    def told_number(self, code: str) -> float | None:
        texts = (each.note.text for each in self.told)
        found = next((text for text in texts if isinstance(text, Message) and text.code == f"learn.told.{code}"), None)
        return float(str(found.args["number"])) if found else None

    @property
    def target(self) -> float | None:
        return self.target_band or self.told_number("band")
