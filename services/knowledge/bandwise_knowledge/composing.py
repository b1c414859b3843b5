"""Builds a cited answer from passages: with an LLM by stuff, refine or map-reduce, and without one by quoting."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from typing import Literal, Protocol

from bandwise_common.handback.markdown_report import escaped
from bandwise_common.knowledge.search import Passage
from bandwise_common.messages import Language, say

from bandwise_knowledge.chunking import size

Method = Literal["stuff", "refine", "map_reduce"]
MOST_REFINED = 3  # parts; each waits for the one before, so more are read side by side
_CITATION_OR_CODE = re.compile(r"```.*?```|`[^`\n]*`|(?<!\\)\[(\d{1,3}(?:[,，] ?\d{1,3})*)\](?!\()", re.DOTALL)
_RULES = """Use nothing but what the blocks say. After each claim put the number of its passage, as in [2]. Add no list
of sources. If they do not answer the question, reply with exactly this: {nothing}"""
_STUFF = "Answer the question from the numbered passages, briefly."
_REFINE = "Improve the draft answer to the question with the further passages. Keep its citations. Give all of it."
_MAP = "Note down whatever the numbered passages say that bears on the question."
_REDUCE = "Answer the question from the notes, briefly. Keep the numbers that they cite."


class Ask(Protocol):
    async def __call__(self, instructions: str, data: Mapping[str, str], *, last: bool) -> str: ...


def nothing_found(language: Language) -> str:
    return say("knowledge.nothing_found").render(language)


def _parts(passages: Sequence[Passage], most: int) -> list[str]:
    parts: list[str] = []
    for number, passage in enumerate(passages, 1):
        text = re.sub(r"(?<=\s)\[\d+\]", "", passage.text)  # a paper's own references would pass for ours
        numbered = f"[{number}] {passage.citation('en')}\n{text}\n\n"
        if parts and size(parts[-1]) + size(numbered) <= most:
            parts[-1] += numbered
        else:
            parts.append(numbered)
    return parts


async def composed(ask: Ask, passages: Sequence[Passage], most: int, language: Language) -> tuple[Method, str]:
    """No call is given passages of more than `most` characters, unless one alone is longer."""
    rules, parts = _RULES.format(nothing=nothing_found(language)), _parts(passages, most)
    if len(parts) <= MOST_REFINED:
        draft = await ask(f"{_STUFF} {rules}", {"passages": parts[0]}, last=len(parts) == 1)
        for number, part in enumerate(parts[1:], 2):
            draft = await ask(f"{_REFINE} {rules}", {"draft": draft, "passages": part}, last=number == len(parts))
        return "stuff" if len(parts) == 1 else "refine", draft
    notes = await asyncio.gather(*(ask(f"{_MAP} {rules}", {"passages": part}, last=False) for part in parts))
    if not (notes := [note for note in notes if cited(note, passages)[1]]):
        return "map_reduce", nothing_found(language)
    return "map_reduce", await ask(f"{_REDUCE} {rules}", {"notes": "\n\n".join(notes)}, last=True)


def cited(text: str, passages: Sequence[Passage]) -> tuple[str, list[Passage]]:
    """The passages that the text cites, and the text numbered to match. A number that names no passage is dropped."""
    used: dict[int, int] = {}

    def renumbered(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        numbers = [number for number in map(int, re.findall(r"\d+", match[1])) if 1 <= number <= len(passages)]
        return "".join(f"[{used.setdefault(number, len(used) + 1)}]" for number in numbers)

    return _CITATION_OR_CODE.sub(renumbered, text), [passages[number - 1] for number in used]


def quoting(passages: Sequence[Passage], language: Language) -> str:
    """A file's text stays text, whatever marks it holds."""
    shown = [say("knowledge.best_passages").render(language)]
    for number, passage in enumerate(passages, 1):
        text = passage.text if passage.lesson else "  \n".join(map(escaped, passage.text.splitlines()))
        title = escaped(passage.citation(language))
        shown += [f"**{title}** [{number}]", "\n".join(f"> {line}" for line in text.splitlines())]
    return "\n\n".join(shown)
