"""An assessment as the API takes and gives it."""

import base64
import re
from datetime import datetime
from typing import Annotated, Any, Literal

from bandwise_common.answer import Chart, Task
from bandwise_common.assessment import Assessment, Status
from bandwise_common.events import Step
from bandwise_common.lesson_links import lessons_by_topic
from bandwise_common.messages import Language
from bandwise_common.partial import AGENTS, Agent
from bandwise_common.report import Highlight, Report
from bandwise_common.review import BandName
from pydantic import AfterValidator, BaseModel, Field

from bandwise_gateway.fields import Label, RequestBody, Typed

LONGEST_PROMPT = 5_000
LONGEST_IMAGE = 5_600_000  # 4 MB as base64


def _an_image(url: str) -> str:
    """Only the image itself is taken: an address would have the LLM's server fetch whatever a user names."""
    data = re.fullmatch(r"data:image/(?:png|jpeg|webp);base64,([A-Za-z0-9+/]+={0,2})", url)
    if not data or not base64.b64decode(data[1]).startswith((b"\x89PNG", b"\xff\xd8\xff", b"RIFF")):
        raise ValueError("must be a PNG, JPEG or WebP image as a data URL, such as data:image/png;base64,...")
    return url


def _unset(value: object) -> bool:
    return value is None


class Shared(RequestBody):
    """What a batch may give once for all its essays."""

    prompt: Typed | None = Field(None, max_length=LONGEST_PROMPT)
    task: Task | None = Field(None, description="Inferred if omitted.")
    language: Language = Field("en", description="Of the feedback.")
    chart: Chart | None = None
    assignment: Label | None = None


class AssessmentRequest(Shared):
    essay: Typed
    chart_image: Annotated[str, Field(max_length=LONGEST_IMAGE), AfterValidator(_an_image)] | None = None
    revises: Label | None = Field(None, description="The id of an earlier assessment.")
    learner: Label | None = None
    reference: Label | None = None
    # Left out when unset, so that a request's digest does not depend on fields that it does not use.
    prompt_id: Label | None = Field(None, exclude_if=_unset, description="Gives `prompt`, `task` and `chart`.")
    seconds_taken: int | None = Field(None, ge=0, le=86_400, exclude_if=_unset, description="If it was timed.")
    test: Label | None = Field(None, exclude_if=_unset, description="A label that a test's two answers share.")


class ReviewView(BaseModel):
    comment: str
    checked: bool
    overrides: dict[BandName, float]
    bands: dict[BandName, float | None] = Field(description="The report's, with the overrides.")
    highlights: list[Highlight] = Field(description="The report's, as edited, with comments and without the dismissed.")
    dismissed: list[Highlight]


class AgentView(BaseModel):
    status: Literal["pending", "done", "skipped", "failed"]
    engine: Literal["local", "llm"] | None = None
    model: str | None = None
    ms: int | None = Field(None, description="The agent's own work, without time in a queue.")


class AssessmentView(BaseModel):
    id: str
    status: Status
    revision: int
    engine_version: str
    created_at: datetime
    updated_at: datetime
    task: Task
    prompt: str | None
    chart: Chart | None
    language: Language
    essay: str
    word_count: int
    learner: str | None
    assignment: str | None
    reference: str | None
    revises: str | None
    batch: str | None
    prompt_id: str | None
    seconds_taken: int | None
    test: str | None
    agents: dict[Agent, AgentView]
    report: Report | None
    review: ReviewView | None


class AssessmentPage(BaseModel):
    items: list[AssessmentView]
    next_cursor: str | None


def _agent(assessment: Assessment, agent: Agent) -> AgentView:
    local, reading = assessment.partial(Step(agent, "local")), assessment.partial(Step(agent, "llm"))
    if local is None:
        return AgentView(status=assessment.absent.get(str(Step(agent, "local")), "pending"))
    if reading is None or reading.llm_failure:
        return AgentView(status="done", engine="local", ms=local.ms)
    return AgentView(status="done", engine="llm", model=reading.model, ms=local.ms + reading.ms)


def _review(assessment: Assessment) -> ReviewView | None:
    if (review := assessment.review) is None:
        return None
    return ReviewView(
        **review.model_dump(exclude={"marks"}),
        bands=review.bands(assessment.report),
        highlights=review.highlights(assessment.report),
        dismissed=[mark.highlight for mark in review.marks.values() if mark.dismissed],
    )


def view(assessment: Assessment, language: Language | None = None) -> dict[str, Any]:
    """The JSON of an AssessmentView, with its messages in the language given or else the one submitted."""
    answer, language = assessment.script.answer, language or assessment.language
    copied = {name: getattr(assessment, name) for name in AssessmentView.model_fields.keys() & Assessment.model_fields}
    shown = AssessmentView(
        **copied | {"language": language, "review": _review(assessment)},
        task=answer.task,
        prompt=answer.prompt,
        chart=answer.chart,
        essay=assessment.script.essay,
        word_count=answer.word_count,
        agents={agent: _agent(assessment, agent) for agent in AGENTS},
    )
    dumped = shown.model_dump(mode="json", context={"language": language})
    # A suggestion does not know that Task 1 has its own first criterion.
    if dumped["report"] and answer.task != "task2":
        lessons = lessons_by_topic()
        for suggestion in dumped["report"]["suggestions"]:
            if suggestion["lesson"] == lessons["task_response"]:
                suggestion["lesson"] = lessons["task_achievement"]
    return dumped
