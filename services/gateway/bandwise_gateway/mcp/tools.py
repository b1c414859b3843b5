"""The tools at /mcp. Each acts for the account whose key the guard accepted, and gives the REST API's JSON."""

import json
from typing import Annotated, Any

from bandwise_common.answer import Chart, Task
from bandwise_common.assessment import UNFINISHED
from bandwise_common.handback.markdown_report import as_markdown
from bandwise_common.knowledge.calls import SEARCH
from bandwise_common.knowledge.search import LONGEST_QUERY, Search
from bandwise_common.messages import Language
from mcp.server.mcpserver import Context, Resolve
from mcp.types import CallToolResult, TextContent
from pydantic import Field

from bandwise_gateway.accounts.schemas import Account
from bandwise_gateway.assessments.lookup import found
from bandwise_gateway.assessments.schemas import AssessmentRequest, view
from bandwise_gateway.context import Gateway
from bandwise_gateway.fields import Label
from bandwise_gateway.progress.routes import get_progress

WAIT_SECONDS = 50  # many clients give up after a minute
SEARCH_SECONDS = 10


async def _account(context: Context[None, Any]) -> Account:
    request: Any = context.request_context.request
    account: Account = request.state.account
    return account


Caller = Annotated[Account, Resolve(_account)]
Wording = Annotated[Language, Field(description="The language of the feedback.")]
Learner = Annotated[
    Label | None, Field(description="A teacher's name for a learner. Left out, it is the key's holder.")
]


def _result(text: str, data: dict[str, Any]) -> CallToolResult:
    return CallToolResult(content=[TextContent(type="text", text=text)], structured_content=data)


class Tools:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway

    async def assess_essay(
        self,
        caller: Caller,
        essay: Annotated[str, Field(description="The answer, exactly as it was written.")],
        prompt: Annotated[str | None, Field(description="The question. Without it, relevance is not judged.")] = None,
        task: Annotated[Task | None, Field(description="Inferred if left out.")] = None,
        chart: Annotated[Chart | None, Field(description="The data of an Academic Task 1.")] = None,
        language: Wording = "en",
        learner: Learner = None,
        revises: Annotated[str | None, Field(description="The id of an earlier draft's assessment.")] = None,
    ) -> CallToolResult:
        """Marks an IELTS Writing answer: bands with reasons, corrections and advice. It is stored in the account."""
        request = AssessmentRequest(
            essay=essay, prompt=prompt, task=task, chart=chart, language=language, learner=learner, revises=revises
        )
        submitted = await self._gateway.submissions.submit(caller.id, request, None)
        return await self.get_assessment(caller, submitted.id, language)

    async def get_assessment(self, caller: Caller, assessment_id: Label, language: Wording = "en") -> CallToolResult:
        """Reads the report of an essay that was assessed earlier, waiting for it if it has not ended."""
        assessment = found(await self._gateway.updates.ended(caller.id, assessment_id, WAIT_SECONDS))
        shown = view(assessment, language)
        more = " It has not ended: call get_assessment for the rest." * (assessment.status in UNFINISHED)
        report = as_markdown(shown, most_corrections=50)
        return _result(f"{report}\n\nThe assessment's id is {assessment.id}.{more}", shown)

    async def search_course(
        self,
        query: Annotated[str, Field(min_length=1, max_length=LONGEST_QUERY, description="In English or Chinese.")],
        limit: Annotated[int, Field(ge=1, le=20)] = 5,
        language: Annotated[Language, Field(description="The language of the citations.")] = "en",
    ) -> CallToolResult:
        """Finds passages in the IELTS Writing course, and in the other courses and documents open to learners."""
        result = await SEARCH.ask(self._gateway.bus, Search(query=query, limit=limit), SEARCH_SECONDS)
        cited = (f"[{at}] {each.citation(language)}\n{each.text}" for at, each in enumerate(result.passages, 1))
        return _result("\n\n".join(cited) or "Nothing relevant was found.", result.model_dump(mode="json"))

    async def read_progress(self, caller: Caller, learner: Learner = None, language: Wording = "en") -> CallToolResult:
        """Gives the bands of first drafts over time, readiness for the exam, the commonest errors, and the goal."""
        figures = json.loads(bytes((await get_progress(caller, self._gateway, learner, language)).body))
        if learner is None:
            figures |= caller.model_dump(mode="json", include={"target_band", "exam_date"})
        return _result(json.dumps(figures, ensure_ascii=False), figures)
