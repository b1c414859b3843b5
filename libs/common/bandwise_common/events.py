"""What travels on the bus, and under which subject."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

from bandwise_common.answer import Answer
from bandwise_common.partial import Agent, Partial, Stage

Lane = Literal["single", "batch"]
UPDATED = "assessment.updated"
PROGRESSED = "agent.progressed"


class Step(NamedTuple):
    """One agent's share of one assessment."""

    agent: Agent
    stage: Stage

    def __str__(self) -> str:
        return f"{self.agent}_{self.stage}"


def consumer_name(agent: Agent, stage: Stage, lane: Lane) -> str:
    return f"{agent}-{stage}-{lane}"


def gatherer_name(lane: Lane) -> str:
    return f"supervisor-{lane}"


class Route(BaseModel):
    """Subjects end with the account and the assessment, so that either can be purged from the bus."""

    account: str
    assessment: str
    agent: Agent
    stage: Stage
    lane: Lane

    @classmethod
    def of(cls, subject: str) -> "Route":
        names = ("agent", "stage", "lane", "account", "assessment")
        return cls.model_validate(dict(zip(names, subject.split(".")[-len(names) :], strict=True)))

    @property
    def step(self) -> Step:
        return Step(self.agent, self.stage)

    @property
    def consumer(self) -> str:
        return consumer_name(self.agent, self.stage, self.lane)

    def subject(self, event: Literal["submitted", "marked"]) -> str:
        return f"essay.{event}.{self.agent}.{self.stage}.{self.lane}.{self.account}.{self.assessment}"


class EssaySubmitted(BaseModel):
    route: Route
    answer: Answer
    attempt: int = 0
    local: Partial | None = None  # the evidence for an LLM stage


class EssayMarked(BaseModel):
    route: Route
    partial: Partial | None  # None if the work was given up as a dead letter


class AssessmentUpdated(BaseModel):
    account: str
    assessment: str


class AgentProgressed(BaseModel):
    agent: Agent
