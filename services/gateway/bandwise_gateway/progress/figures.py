"""What a writer's essays add up to. People book exams on it, so whatever would flatter them is left out."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from bandwise_common.answer import Task
from bandwise_common.assessment import Assessment
from bandwise_common.drafts import RECENT, Readiness, first_drafts, readiness
from bandwise_common.report import UNNAMED_ERROR, Highlight
from bandwise_common.review import BandName
from pydantic import BaseModel, Field

_MOST_EXAMPLES = 3


class Point(BaseModel):
    id: str
    created_at: datetime
    task: Task
    timed: bool
    bands: dict[BandName, float | None]
    errors_per_100_words: float


class ErrorCount(BaseModel):
    category: str
    count: int
    essays: int
    examples: list[Highlight]


class Progress(BaseModel):
    points: list[Point] = Field(description="First drafts, oldest first.")
    not_counted: int = Field(description="Revisions, near copies, incomplete reports, and untimed scraps.")
    readiness: Readiness | None = Field(description="Over the last five first drafts; `null` until there are five.")
    errors: list[ErrorCount] = Field(description="In those first drafts, commonest first, with `wording` last.")
    recent_errors: list[ErrorCount] = Field(description="In the last five.")


def commonest_errors(assessments: Sequence[Assessment]) -> list[ErrorCount]:
    by_essay = [item.errors for item in assessments]
    errors = [error for found in reversed(by_essay) for error in found]
    essays = Counter(category for found in by_essay for category in {error.category for error in found})
    counted = []
    for category, count in Counter(error.category for error in errors).most_common():
        distinct = {error.text.lower(): error for error in errors if error.category == category}
        examples = sorted(distinct.values(), key=lambda error: error.replacement is None)[:_MOST_EXAMPLES]
        counted.append(ErrorCount(category=category, count=count, essays=essays[category], examples=examples))
    return sorted(counted, key=lambda kind: kind.category == UNNAMED_ERROR)


def _point(item: Assessment) -> Point:
    answer = item.script.answer
    return Point(
        id=item.id,
        created_at=item.created_at,
        task=answer.task,
        timed=item.seconds_taken is not None,
        bands=item.bands,
        errors_per_100_words=round(100 * len(item.errors) / max(answer.word_count, 1), 1),
    )


def progress(oldest_first: Sequence[Assessment]) -> Progress:
    counted = first_drafts(oldest_first)
    return Progress(
        points=[_point(item) for item in counted],
        not_counted=len(oldest_first) - len(counted),
        readiness=readiness(counted[-RECENT:]),
        errors=commonest_errors(counted),
        recent_errors=commonest_errors(counted[-RECENT:]),
    )
