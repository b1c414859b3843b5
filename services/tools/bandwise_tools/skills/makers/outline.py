"""An essay's outline: of one that is written, or a frame for a question."""

import re
from collections.abc import Callable
from typing import Annotated

from bandwise_common.text.question import Part, read_question, without_routine
from bandwise_common.text.segments import count_words, paragraphs, sentences
from pydantic import BaseModel, BeforeValidator, Field

from bandwise_tools.skills.job import Job, Made
from bandwise_tools.skills.learners import Learners
from bandwise_tools.wording import one_line, plain

LONGEST_LINE, MOST_PARAGRAPHS, MOST_POINTS, ESSAY_WORDS = 400, 8, 6, 120
_TOPIC = re.compile(r"(?:[:：](?!//)|\n)(.{8,})|[\"“《](.{4,600}?)[\"”》]", re.DOTALL)
_ABOUT = re.compile(
    r"\b(?:about|on|for)\b (?!(?:an? |the |my )?(?:tldraw|draw|white|board|essay|me\b|last|task))(.{3,})"
    r"|关于(.{1,60}?)的",
    re.I,
)
_FORMAT = re.compile(
    r",? (?:as|in|on|with|using) (?:an? |the )?(?:tldraw|draw\.?io|diagram|whiteboard|board)\b.*", re.I
)
_OWN_ESSAY = re.compile(
    r"\bmy (?:last|latest|previous|recent|own) essay|我(?:的)?(?:上一?篇|最近的?|刚才的?|刚写的)", re.I
)


def _shortened(text: object) -> object:
    if not isinstance(text, str):
        return text
    line = one_line(text)
    return line if len(line) <= LONGEST_LINE else f"{line[: LONGEST_LINE - 1]}…"


Line = Annotated[str, BeforeValidator(_shortened), Field(min_length=1)]


class Paragraph(BaseModel):
    heading: Line
    points: list[Line] = Field(min_length=1, max_length=MOST_POINTS)


class Outline(BaseModel):
    question: Line
    paragraphs: list[Paragraph] = Field(min_length=2, max_length=MOST_PARAGRAPHS)


class OutlineMaker:
    def __init__(self, job: Job, learners: Learners, suffix: str, draw: Callable[[Outline], bytes]) -> None:
        self._job, self._say, self._learners, self._suffix, self._draw = job, job.task.say, learners, suffix, draw
        self.material = ""
        self._frame: Outline | None = None

    async def draft(self) -> Outline:
        text, topic = self._job.text, ""
        if given := _TOPIC.search(text) or _ABOUT.search(_FORMAT.sub("", text[:1000])):
            topic = (given[1] or given[2]).strip()
        question, essay = ("", topic) if count_words(topic) >= ESSAY_WORDS else (topic[:1000], "")
        if not essay and _OWN_ESSAY.search(text):
            question, essay = await self._learners.last_essay(self._job.task.account) or (topic, "")
        self.material = essay
        if len(written := paragraphs(essay)) >= 2:
            said = [[sentence.text for sentence in sentences(paragraph)] for paragraph in written[:MOST_PARAGRAPHS]]
            return self._of_essay(without_routine(question), said)
        self._frame = self._of_question(question)
        return self._frame

    def _of_essay(self, question: str, said: list[list[str]]) -> Outline:
        """A paragraph's first sentence is taken for its point, and the next ones for its support."""
        parts = [
            Paragraph(heading=self._say("tools.outline.paragraph", number=number), points=lines[:4])
            for number, lines in enumerate(said, 1)
        ]
        return Outline(question=question or self._say("tools.outline.your_essay"), paragraphs=parts)

    def _framed(self, role: str, first: str = "") -> Paragraph:
        heading, *points = self._say(f"tools.outline.{role}").split("|")
        return Paragraph(heading=heading, points=[first, *points] if first else points)

    def _of_question(self, question: str) -> Outline:
        parts: list[Part] = read_question(question).parts
        bodies = [part for part in parts if part.kind != "opinion" or (part.text and len(parts) > 1)][:4]
        middle = [
            self._framed(part.kind, part.text if part.kind in ("view", "question", "opinion") else "")
            for part in bodies
        ]
        if len(middle) < 2:
            middle += [self._framed("further")] if middle else [self._framed("reason"), self._framed("second_reason")]
        framed = [self._framed("introduction"), *middle, self._framed("conclusion")]
        return Outline(question=without_routine(question) or self._say("tools.outline.no_question"), paragraphs=framed)

    def make(self, design: Outline) -> Made:
        listed = "\n".join(
            f"{number}. **{plain(part.heading)}**\n" + "\n".join(f"   - {plain(point)}" for point in part.points)
            for number, part in enumerate(design.paragraphs, 1)
        )
        text = f"**{plain(design.question)}**\n\n{listed}\n\n{self._say(f'tools.outline.open_{self._suffix}')}"
        notes = [self._say("tools.outline.is_a_frame")] if design == self._frame else []
        return Made(text, {f"essay-outline.{self._suffix}": self._draw(design)}, notes)
