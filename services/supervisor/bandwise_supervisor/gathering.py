"""How an assessment moves on when a partial report arrives or an agent is skipped."""

from datetime import datetime

from bandwise_common.assessment import FIRST_CHECK, Assessment, Status
from bandwise_common.events import EssayMarked, Step
from bandwise_common.partial import AGENTS, Agent

from bandwise_supervisor.bands import Calibration
from bandwise_supervisor.merge import merge


class Silences:
    """How long each agent has made no progress, on a clock that runs only while the supervisor could have heard it."""

    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self.seconds: dict[Agent, float] = dict.fromkeys(AGENTS, 0.0)

    def hear(self, agent: Agent) -> None:
        self.seconds[agent] = 0.0

    def pass_time(self, seconds: float) -> None:
        self.seconds = {agent: silence + seconds for agent, silence in self.seconds.items()}

    def any_overdue(self) -> bool:
        """An idle agent is heard five times within the timeout."""
        return max(self.seconds.values()) > self.timeout / 4

    def is_missing(self, agent: Agent) -> bool:
        return self.seconds[agent] >= self.timeout

    def skips(self, agent: Agent, age: float) -> bool:
        """An essay waits the timeout, unless the agent had been silent for as long before it came."""
        return self.is_missing(agent) and (age >= self.timeout or self.seconds[agent] - age >= self.timeout)


def _status(assessment: Assessment) -> Status:
    awaited = {step.stage for step in assessment.owed if str(step) not in assessment.absent}
    if awaited:
        return "pending" if "local" in awaited else "provisional"
    answered = sum(assessment.partial(Step(agent, "local")) is not None for agent in AGENTS)
    return "complete" if answered == len(AGENTS) else "partial" if answered else "failed"


def advanced(
    assessment: Assessment, marked: EssayMarked | None, silences: Silences, moment: datetime, calibration: Calibration
) -> Assessment | None:
    """The next revision, or None if nothing changes. The first partial for a step wins."""
    partials, absent = dict(assessment.partials), dict(assessment.absent)
    if marked and (step := str(marked.route.step)) not in partials:
        if marked.partial:
            partials[step] = marked.partial
            absent.pop(step, None)
        else:
            absent[step] = "failed"
    after = assessment.model_copy(update={"partials": partials, "absent": absent})
    age = (moment - assessment.created_at).total_seconds()
    absent |= {str(owed): "skipped" for owed in after.owed if silences.skips(owed.agent, age)}
    if partials.keys() == assessment.partials.keys() and absent == assessment.absent:
        return None
    after.revision, after.updated_at, after.status = assessment.revision + 1, moment, _status(after)
    after.check_at = (assessment.check_at or moment + FIRST_CHECK) if after.owed else None
    nothing_to_report = after.status == "pending" or (after.status == "failed" and after.script.answer.markable)
    after.report = None if nothing_to_report else merge(after, calibration)
    return after
