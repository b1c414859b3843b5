"""The report that a user reads, and its parts."""

from typing import Any, Literal, get_args

from pydantic import BaseModel, Field, computed_field

from bandwise_common.lesson_links import lesson_for
from bandwise_common.messages import Text, say

Criterion = Literal["task_response", "coherence_cohesion", "lexical_resource", "grammar_accuracy"]
CRITERIA: tuple[Criterion, ...] = get_args(Criterion)
TASK, COHERENCE, LEXIS, GRAMMAR = CRITERIA
HighlightKind = Literal["error", "advice", "strength"]
Coverage = Literal["developed", "mentioned", "missing"]
UNNAMED_ERROR = "wording"  # the category of an error whose kind is not known, and which so shows no habit
_LESSON = "The id of a lesson: see GET /api/courses/ielts-writing/lessons/{lesson_id}."


class Highlight(BaseModel):
    start: int = Field(description="In Unicode code points; `essay[start:end] == text`.")
    end: int
    text: str
    kind: HighlightKind
    category: str
    criterion: Criterion
    message: Text
    replacement: str | None = None

    @computed_field(description=_LESSON)  # type: ignore[prop-decorator]
    @property
    def lesson(self) -> str | None:
        """It is worked out on reading, so old reports have one too. A teacher's own comment has none."""
        return lesson_for(self.message, self.category)


class Suggestion(BaseModel):
    criterion: Criterion
    title: Text
    detail: Text

    @computed_field(description=_LESSON)  # type: ignore[prop-decorator]
    @property
    def lesson(self) -> str | None:
        return lesson_for(self.detail, self.criterion)


class Notice(BaseModel):
    code: str
    message: Text


def notice(code: str, /, **args: Any) -> Notice:
    return Notice(code=code, message=say(f"warning.{code}", **args))


class Cap(BaseModel):
    """The highest band that a criterion may have, whatever else is good about it."""

    band: float
    code: str
    message: Text


class CriterionReport(BaseModel):
    score: float | None
    reason_bullets: list[Text] = []
    cap: Cap | None = None


class QuestionPart(BaseModel):
    name: Text
    coverage: Coverage
    quote: str | None = None


class Question(BaseModel):
    type: str
    name: Text
    parts: list[QuestionPart]


class Paragraph(BaseModel):
    start: int
    end: int
    role: Literal["introduction", "overview", "body", "conclusion", "greeting", "closing"]


class LeftOut(BaseModel):
    """Text that stays in the essay but is neither counted nor marked."""

    start: int
    end: int
    text: str
    reason: Literal["heading", "prompt", "word_count", "notes", "other_language", "repeated", "template", "instruction"]


class Usage(BaseModel):
    input_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            input_tokens=self.input_tokens + other.input_tokens, output_tokens=self.output_tokens + other.output_tokens
        )


class Report(BaseModel):
    overall: float | None
    range: tuple[float, float] | None
    cefr: str | None
    task_response: CriterionReport
    coherence_cohesion: CriterionReport
    lexical_resource: CriterionReport
    grammar_accuracy: CriterionReport
    highlights: list[Highlight] = []
    suggestions: list[Suggestion] = []
    warnings: list[Notice] = []
    question: Question | None = None
    paragraphs: list[Paragraph] = []
    left_out: list[LeftOut] = []
    not_judged: list[Notice] = []
    rewrite: str | None = Field(None, description="With an LLM: the answer, minimally rewritten about a band higher.")
    llm_usage: Usage | None = None

    def criterion(self, name: Criterion) -> CriterionReport:
        part: CriterionReport = getattr(self, name)
        return part
