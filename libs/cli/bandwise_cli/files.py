"""Reads an essay from a file."""

import sys
from pathlib import Path

import charset_normalizer

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "gb18030"]
_NOT_PLAIN_TEXT = {
    b"PK\x03\x04": "a Word file or another zip archive",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\xd0\xcf\x11\xe0": "an old Word file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file",
}


class UnreadableError(Exception):
    pass


def read_essay(name: str, most_bytes: int) -> str:
    """The name "-" is standard input."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise UnreadableError(f"{error.strerror}.") from None
    if len(data) > most_bytes:
        raise UnreadableError(f"The file has too many bytes. The limit, BANDWISE_MAX_FILE_BYTES, is {most_bytes}.")
    for signature, kind in _NOT_PLAIN_TEXT.items():
        if data.startswith(signature):
            raise UnreadableError(f"This is {kind}. Save the essay as plain text (.txt).")
    text = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if text is None or "\0" in str(text):
        raise UnreadableError(
            "This holds NUL or other bytes that are not text. Save the essay as plain text, in UTF-8."
        )
    return str(text)
