"""Turns bytes into text. Beautiful Soup is imported on use, since services that never read a file import this."""

import re

from bandwise_common.files.problems import unreadable

# The first that fits is taken, after any BOM. Detectors that weigh statistics misread English with a few Chinese names.
# GBK's everyday part comes before Windows-1252, and the rest after, since the whole of it also fits "don’t".
_ENCODINGS = ["utf-8", "gb2312", "windows-1252", "gb18030"]
# How each reads when the file was in the other. Such a file is refused, since it would misname a learner.
_HAN = "[\u4e00-\u9fff]"
_GARBLED = {
    "windows-1252": r"[\xb0-\xff][^\0-\x7f\xa0’”…–—][^\0-\x7f]",
    # Two accented letters read as one character. It touches Latin letters, and no two stand together as in Chinese.
    "gb2312": rf"(?s)[a-z]{_HAN}[a-z]|\A(?!.*{_HAN}{{2}}).*(?:[A-Za-z]{_HAN}|{_HAN}[A-Za-z])",
}


def decode(data: bytes) -> str:
    from bs4 import UnicodeDammit

    read = UnicodeDammit(data, user_encodings=_ENCODINGS)
    if read.unicode_markup is None or read.contains_replacement_characters or "\0" in read.unicode_markup:
        raise unreadable("not_text")
    if (garbled := _GARBLED.get(read.original_encoding or "")) and re.search(garbled, read.unicode_markup):
        raise unreadable("unclear_encoding")
    return read.unicode_markup


def decode_name(name: bytes) -> str:
    """A file's name, in a zip or on a disk that does not say how it is encoded."""
    from bs4 import UnicodeDammit

    return UnicodeDammit(name, user_encodings=["utf-8", "gb18030", "cp437"]).unicode_markup or ""
