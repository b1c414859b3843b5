"""What one agent found in an answer. Offsets are into the answer's text."""

from typing import Any, Literal, get_args

from pydantic import BaseModel, FiniteFloat

from bandwise_common.messages import Text, say
from bandwise_common.report import (
    Cap,
    Criterion,
    Highlight,
    HighlightKind,
    Notice,
    Paragraph,
    Question,
    Suggestion,
    Usage,
    notice,
)
from bandwise_common.text.segments import Span

Agent = Literal["language", "discourse", "scoring", "tutor"]
AGENTS: tuple[Agent, ...] = get_args(Agent)
Stage = Literal["local", "llm"]


class Reason(BaseModel):
    criterion: Criterion
    message: Text
    weight: float  # how useful it is to the writer, from 0 to 1


class Candidate(BaseModel):
    suggestion: Suggestion
    gain: float  # how much following it would help, from 0 to 1
    topic: str  # a report makes one suggestion on a topic
    reuses: tuple[int, int] | None = None  # the passage that its model sentence repeats


class Partial(BaseModel):
    votes: dict[Criterion, FiniteFloat] = {}
    features: dict[str, FiniteFloat] = {}
    caps: dict[Criterion, Cap] = {}
    deductions: dict[Criterion, float] = {}  # for faults too rare for fitted weights to learn
    reasons: list[Reason] = []
    highlights: list[Highlight] = []
    candidates: list[Candidate] = []
    warnings: list[Notice] = []
    not_judged: list[Notice] = []
    question: Question | None = None
    paragraphs: list[Paragraph] = []
    rewrite: str | None = None

    ms: int = 0
    llm_follows: bool = False
    model: str | None = None  # the LLM whose reading this is
    llm_failure: str | None = None
    saw_image: bool = False
    cache_key: str | None = None
    usage: Usage | None = None

    def reason(self, criterion: Criterion, weight: float, code: str, /, **args: Any) -> None:
        self.reasons.append(Reason(criterion=criterion, weight=weight, message=say(f"reason.{code}", **args)))

    def warn(self, code: str, /, **args: Any) -> Notice:
        self.warnings.append(notice(code, **args))
        return self.warnings[-1]

    def cap(self, criterion: Criterion, band: float, cause: Notice) -> None:
        if criterion not in self.caps or band < self.caps[criterion].band:
            self.caps[criterion] = Cap(band=band, code=cause.code, message=cause.message)

    def deduct(self, criterion: Criterion, bands: float) -> None:
        """Faults overlap, so only the largest deduction counts."""
        self.deductions[criterion] = max(bands, self.deductions.get(criterion, 0))

    def mark(
        self,
        span: Span,
        kind: HighlightKind,
        category: str,
        criterion: Criterion,
        message: Text,
        replacement: str | None = None,
    ) -> None:
        self.highlights.append(
            Highlight(
                **span._asdict(),
                kind=kind,
                category=category,
                criterion=criterion,
                message=message,
                replacement=replacement,
            )
        )

    def suggest(
        self,
        criterion: Criterion,
        gain: float,
        code: str,
        /,
        *,
        topic: str | None = None,
        reuses: tuple[int, int] | None = None,
        **args: Any,
    ) -> None:
        title, detail = say(f"suggestion.{code}.title", **args), say(f"suggestion.{code}", **args)
        suggestion = Suggestion(criterion=criterion, title=title, detail=detail)
        self.candidates.append(Candidate(suggestion=suggestion, gain=gain, topic=topic or code, reuses=reuses))
