"""What an expert is asked, and what it answers."""

from typing import Any, Literal

from pydantic import BaseModel

from bandwise_common.messages import Language, Message, render

Mood = Literal["neutral", "upbeat", "angry", "cheerful", "low", "friendly"]
Engine = Literal["local", "llm"]


class Said(BaseModel):
    role: Literal["user", "assistant"]
    text: str


class Citation(BaseModel):
    """The text refers to a result's first citation as [1]."""

    title: str
    place: str = ""  # a page or a heading
    url: str | None = None
    quote: str = ""


class Link(BaseModel):
    """A button under the reply: a page of the app, or under /api/ a file to download."""

    title: str
    url: str


class Confirmation(BaseModel):
    question: str
    action: dict[str, Any]  # stays on the server, and comes back as `Task.confirmed`


class Result(BaseModel):
    text: str = ""  # Markdown; if left empty, whatever was emitted
    citations: list[Citation] = []
    links: list[Link] = []
    notes: list[str] = []  # shown apart, such as a server that was skipped
    data: dict[str, Any] = {}  # for the tasks that depend on this one, and for clients of the API
    engine: Engine = "local"  # becomes "llm" by itself once a call through `kit.llm` has succeeded
    verbatim: bool = False  # a merge must not reword it
    confirm: Confirmation | None = None


class Task(BaseModel):
    id: str
    account: str
    thread: str
    turn: str
    expert: str
    message: str  # all that the learner wrote in this turn
    goal: str  # the part that is this task's
    intent: str | None = None
    target: str | None = None
    language: Language = "en"
    mood: Mood = "neutral"
    timezone: str = "UTC"  # an IANA name
    think: bool = False
    history: list[Said] = []  # oldest first, within the budget, without `message`
    inputs: list[Result] = []  # of the tasks that this one depends on
    confirmed: dict[str, Any] | None = None  # the action that the learner has just agreed to

    @classmethod
    def outside_a_turn(cls, goal: str, language: Language, account: str = "") -> "Task":
        """So that the API's calls address the LLM as the chat does."""
        return cls(id="", account=account, thread="", turn="", expert="", message=goal, goal=goal, language=language)

    @property
    def key(self) -> str:
        """The same when the task is tried again, so it can name whatever the task stores."""
        return f"{self.turn}-{self.id}"

    def say(self, code: str, /, **args: Any) -> str:
        """A message of the catalogue, in the learner's language."""
        return Message(code=code, args=args).render(self.language)


class ExpertError(Exception):
    """A failure whose cause the learner is told."""

    def __init__(self, cause: Message | str) -> None:
        super().__init__(render(cause, "en"))
        self.cause = cause
