"""Messages are stored as codes with arguments, and put into English or Chinese when they are read."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, SerializationInfo, SerializerFunctionWrapHandler, WithJsonSchema, model_serializer

Language = Literal["en", "zh"]
LONGEST_QUOTATION = 160
_LIST_SEPARATOR = {"en": ", ", "zh": "、"}


@cache
def catalogue() -> dict[str, dict[str, str]]:
    """Stored reports refer to these codes, so a released code is never removed or given new arguments."""
    entries: dict[str, dict[str, str]] = {}
    for path in sorted((Path(__file__).parent / "catalogue").glob("*.yaml")):
        entries |= yaml.load(path.read_bytes(), yaml.CSafeLoader)
    return entries


class _Count(int):
    def __format__(self, forms: str) -> str:
        """In a message, "{count:error/errors}" gives "1 error" or "2 errors"."""
        return f"{int(self)} {forms.split('/')[self != 1]}" if forms else str(int(self))


class Message(BaseModel):
    code: str
    args: dict[str, "Message | str | int | float | list[Message | str]"] = {}

    def render(self, language: Language) -> str:
        arguments = {
            name: _Count(value) if isinstance(value, int) else render(value, language)
            for name, value in self.args.items()
        }
        return catalogue()[self.code][language].format_map(arguments)

    @model_serializer(mode="wrap")
    def _in_language(self, stored: SerializerFunctionWrapHandler, info: SerializationInfo) -> Any:
        return self.render(info.context["language"]) if info.context else stored(self)


# An LLM's prose is plain text, in the language that was asked for. The API shows both kinds as strings.
Text = Annotated[Message | str, WithJsonSchema({"type": "string"})]


def render(value: Message | str | float | list[Message | str], language: Language) -> str:
    if isinstance(value, list):
        return _LIST_SEPARATOR[language].join(render(item, language) for item in value)
    if isinstance(value, Message):
        return value.render(language)
    return f"{value:g}" if isinstance(value, float) else str(value)


def say(code: str, /, **args: Any) -> Message:
    message = Message(code=code, args=args)
    message.render("en")  # a wrong code or argument must fail here, and not when a stored report is read
    return message


def quoted(text: str) -> str:
    if len(text) > LONGEST_QUOTATION:
        text = text[:LONGEST_QUOTATION].rsplit(" ", 1)[0] + "…"
    return f"“{' '.join(text.split())}”"
