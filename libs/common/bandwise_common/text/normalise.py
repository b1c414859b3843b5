"""Gives text as people paste it the one form that the engines read."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bandwise_common.text.lines import unwrap

_CHARACTERS = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ′", "'")
    | dict.fromkeys("“”„‟″", '"')
    | dict.fromkeys("‐‑", "-")
    | dict.fromkeys("\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f", " ")
    | dict.fromkeys("\u00ad\u200b\u200c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufeff\x7f", "")
    | {chr(code): "" for code in range(32) if chr(code) not in "\t\n"}
    | {"\u3000": " ", "\t": "    ", "…": "...", "ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl"}
    | {chr(code): chr(code - 0xFEE0) for code in range(0xFF10, 0xFF5B) if chr(code - 0xFEE0).isalnum()}
)
_FULL_WIDTH = dict(zip("，。！？；：、（）％．", ",.!?;:,()%.", strict=True))
_CJK = "\u3040-\u30ff\u3400-\u9fff"
_ADDRESS = r"(?:https?://|www\.)\S+|\b[\w.-]{1,64}@[\w.-]+|\b\w{1,64}\.(?:com|org|net|edu|gov|cn|io)\b"

Mend = Callable[[re.Match[str]], str]


def _plain_mark(slip: re.Match[str]) -> str:
    return _FULL_WIDTH[slip[0].strip()]


def _space_after(slip: re.Match[str]) -> str:
    return slip[0] if slip["address"] else f"{slip[0]} "


# Slips of the keyboard, in the order in which they are mended. None of them is an error of language.
_TYPING_SLIPS: dict[str, Mend] = {
    r"(?<=[A-Za-z])[´`] ?(?=(?:s|t|re|ve|ll|d|m)\b)|(?<=s)´|(?<=[a-z])' (?=(?:s|t|ll|ve)\b)": lambda _: "'",
    r"(?<=\d)(?:[，．：](?=\d\d\d\b|\d\d?[%％])|％)": _plain_mark,
    rf"(?<![{_CJK}]) ?[，。！？；：、．] ?": lambda slip: f"{_plain_mark(slip)} ",
    rf" ?（([^{_CJK}（）]{{1,200}})） ?": lambda slip: f" ({slip[1]}) ",
    r"(?<=[\w%)\"']) ([,;:!?]|\.(?![.\d]))": lambda slip: slip[1],
    r"(?<=\() | (?=\))|(?<=\d) (?=%)": lambda _: "",
    rf"(?P<address>{_ADDRESS})|(?<=[\w%)\"])(?:[,;!?]|(?<=[a-z]):)(?=[A-Za-z])|(?<=[A-Za-z%]),(?=\d)": _space_after,
    rf"(?P<address>{_ADDRESS})|(?<=\w[\w%)])\.(?=[A-Za-z][a-z]|[IA][ '])": _space_after,
}


class Normalised(NamedTuple):
    text: str
    typing_slips: list[str]  # each as it was typed, with the words beside it


def _noting(mend: Mend, slips: list[str], slip: re.Match[str]) -> str:
    if (mended := mend(slip)) != slip[0]:
        before = slip.string[max(0, slip.start() - 20) : slip.start()].rsplit(" ", 1)[-1]
        slips.append(before + slip[0] + slip.string[slip.end() : slip.end() + 20].split(" ", 1)[0])
    return mended


def _mend_typing(paragraph: str, slips: list[str]) -> str:
    for pattern, mend in _TYPING_SLIPS.items():
        paragraph = re.sub(pattern, partial(_noting, mend, slips), paragraph)
    return paragraph


def normalise(raw: str) -> Normalised:
    """Paragraphs come back parted by a blank line, with single spaces and plain quotation marks."""
    raw = re.sub(r"\x1b\[[\d;]*m", "", raw)  # colours, in text copied from a terminal
    text = "\n".join(raw.replace("\r\r\n", "\n").splitlines()).replace("\u00ad\n", "").replace("\u3000\u3000", "\t")
    text = unicodedata.normalize("NFC", text.translate(_CHARACTERS))
    if len(re.findall(r"(?<=[.!?]) {4,}(?=\S)", text)) * 2 < len(re.findall(r"[.!?]\s", text)):
        text = re.sub(r"(?<=[.!?]) {4,}(?=[A-Z])", "\n    ", text)  # an indent that has lost its line break
    slips: list[str] = []
    paragraphs = [_mend_typing(" ".join(paragraph.split()), slips) for paragraph in unwrap(text)]
    return Normalised("\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs), slips)
