"""Builds the word list: wordfreq's words that a British or an American dictionary accepts, with CEFR levels."""

import csv
import gzip
import re
from pathlib import Path

import wordfreq
from bandwise_common.lexicon import LEVELS, LEXICON_FILE
from lemminflect import getAllInflections
from spylls.hunspell import Dictionary

# In everyday use, but newer than the dictionaries or left out of them.
NEWER_WORDS = """covid wifi smartphone smartphones cyberbullying cybercrime cybercrimes cybersecurity ebook ebooks
vlog vlogs vlogger vloggers influencer influencers livestream livestreaming ecotourism homeschooling microplastics
upskill upskilling reskill reskilling chatbot chatbots cryptocurrency cryptocurrencies lockdowns workplaces""".split()


def levels(shared: Path) -> dict[str, int]:
    found: dict[str, int] = {}
    for name in ("cefrj-vocabulary-a1-b2.csv", "octanove-vocabulary-c1-c2.csv"):
        with (shared / "data/words" / name).open(encoding="utf-8-sig") as rows:
            for row in csv.DictReader(rows):
                level = LEVELS.index(row["CEFR"].strip()) + 1
                for headword in row["headword"].lower().split("/"):
                    inflected = [form for forms in getAllInflections(headword).values() for form in forms]
                    for form in [headword, *inflected]:
                        found[form] = min(level, found.get(form, level))
    return found


def build(shared: Path, dictionaries: list[Path]) -> None:
    spellers = [Dictionary.from_files(str(path.with_suffix(""))) for path in dictionaries]
    level_of = levels(shared)
    lines = []
    for word in wordfreq.iter_wordlist("en", "large"):
        if not re.fullmatch(r"[a-zé]+", word):
            continue
        casings = (word, word.capitalize(), word.upper())
        accepted = (casing for casing in casings if any(speller.lookup(casing) for speller in spellers))
        if spelling := word if word in NEWER_WORDS else next(accepted, None):
            lines.append(f"{spelling}\t{wordfreq.zipf_frequency(word, 'en')}\t{level_of.get(word, 0)}\n")
    LEXICON_FILE.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
