"""A course: chapters of Markdown lessons, each with its prerequisites and exercises."""

import re
from collections import defaultdict
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from bandwise_common.messages import Language

IELTS_WRITING = "ielts-writing"  # the course that ships, to which reports link
Slug = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=80)]
_HEADING_OR_CODE = re.compile(r"^```.*?^```|^## +([^\n]+)$", re.MULTILINE | re.DOTALL)
_EXAMPLE = re.compile(r"\*\*Wrong:\*\*(.+?)\*\*Right:\*\*(.+?)(?:\*\*Why:\*\*(.+?))?(?=\*\*Wrong:\*\*|\Z)", re.DOTALL)


class _Written(BaseModel):
    """Authors write YAML, where `answer: 15` is a number and a misspelt key would pass unseen."""

    model_config = ConfigDict(
        coerce_numbers_to_str=True, extra="forbid", json_schema_serialization_defaults_required=True
    )


class Titled(_Written):
    title: str = Field(min_length=1, max_length=200)
    title_zh: str = Field("", max_length=200)

    def title_in(self, language: Language) -> str:
        return (language == "zh" and self.title_zh) or self.title


class Summarised(Titled):
    id: Slug
    summary: str = ""
    summary_zh: str = ""

    def summary_in(self, language: Language) -> str:
        return (language == "zh" and self.summary_zh) or self.summary


class Exercise(_Written):
    """Either a choice (`options` and `answer`) or a typed reply (any of `answers`)."""

    question: str
    options: list[str] = []
    answer: str | None = None
    answers: list[str] = []
    why: str = ""
    why_zh: str = ""

    @property
    def accepted(self) -> list[str]:
        return self.answers if self.answer is None else [self.answer, *self.answers]

    @model_validator(mode="after")
    def _can_be_marked(self) -> Self:
        if not self.accepted:
            raise ValueError("an exercise needs `answer` or `answers`")
        if self.options and self.answer not in self.options:
            raise ValueError("`answer` must be one of `options`")
        if len(set(self.options)) < len(self.options):
            raise ValueError("two options are the same")
        return self


class Example(BaseModel):
    wrong: str
    right: str
    why: str


class LessonOutline(Summarised):
    chapter: str = Field(description="The chapter's `folder`.")
    prerequisites: list[str] = Field([], description="Ids of lessons in the same course.")
    teaches: list[str] = Field([], description="Criteria, error categories, and codes of messages in reports.")


class Lesson(LessonOutline):
    keywords: list[str] = []
    exercises: list[Exercise] = []
    body: str = Field(description="Markdown.")

    @property
    def sections(self) -> dict[str, str]:
        """The Markdown under each second-level heading, joined if it recurs. What stands first has the heading ""."""
        found, heading, start = defaultdict[str, list[str]](list), "", 0
        for match in _HEADING_OR_CODE.finditer(self.body):
            if match[1]:
                found[heading].append(self.body[start : match.start()].strip())
                heading, start = match[1].strip(), match.end()
        found[heading].append(self.body[start:].strip())
        return {heading: "\n\n".join(filter(None, texts)) for heading, texts in found.items() if any(texts)}

    @property
    def point(self) -> str:
        return self.sections.get("The point") or next(iter(self.sections.values()), "")

    @property
    def remember(self) -> list[str]:
        return re.findall(r"^[-*] +(.+)$", self.sections.get("Remember", ""), re.MULTILINE)

    @property
    def examples(self) -> list[Example]:
        found = _EXAMPLE.findall(self.sections.get("Examples", ""))
        return [Example(wrong=wrong.strip(), right=right.strip(), why=why.strip()) for wrong, right, why in found]

    @property
    def worked_case(self) -> str:
        return self.sections.get("Worked case", "")


class Chapter(Titled):
    folder: str


class Course(Summarised):
    chapters: list[Chapter]
    lessons: list[Lesson] = Field(description="In the order of their chapters and files.")

    def lesson(self, lesson_id: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.id == lesson_id), None)


def lesson_page(course_id: str, lesson_id: str) -> str:
    """Its address in the web app."""
    return f"/courses/{course_id}/{lesson_id}"
