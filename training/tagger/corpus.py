"""The sentences that the tagger learns from: correct prose to put errors into, and real errors."""

import random
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import spacy
from bandwise_common.assets import spacy_model_dir
from bandwise_common.lexicon import is_word, zipf
from bandwise_language import tags
from bandwise_language.pieces import spaced
from spacy.language import Language
from spacy.tokens import Doc

from training.datasets import read_jsonl, read_m2, read_token_labels
from training.tagger.labels import Example, label, label_detection, respelt
from training.tagger.noise import Tagged, corrupt

_OPENER_WITHOUT_COMMA = re.compile(
    r"^(However|Moreover|Furthermore|Therefore|Firstly|Secondly|Thirdly|Finally|Unfortunately|Nowadays|Also|Overall"
    r"|For example|For instance|In addition|In conclusion|In fact|In my opinion|Of course|On the other hand"
    r"|As a result|Nevertheless|Consequently|Personally|Actually|First of all) (?!,|to |of |much|many)"
)
_PLAIN_TOKEN = re.compile(r"[A-Za-z]+|\d[\d,.]*|[,.?!;:%$£'-]|n't|'(s|re|ve|ll|d|m)")


def is_held_out(index: int) -> bool:
    """These sentences of each real corpus set the thresholds, and are not trained on."""
    return index % 5 == 0


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[a-z%][.?!])\s+(?=[A-Z])|\s*\n\s*", text)


def _untokenised(words: Iterable[str]) -> str:
    return "".join(spaced(list(words)))


def _published_prose(corpora: Path) -> Iterator[str]:
    def text(pattern: str) -> str:
        return "\n".join(path.read_text(encoding="latin-1") for path in sorted(corpora.glob(pattern)))

    yield from _sentences(re.sub(r'," (\w+ ){1,2}(says|said)\.', ".", text("abc/*.txt")).replace('"', ""))
    yield from _sentences(text("state_union/*.txt"))
    debates = text("europarl_raw/english/*.en").replace(" ' s ", " 's ").splitlines()
    yield from (_untokenised(line.split()) for line in debates)
    for pattern, separator in (("masc_tagged/written/*.txt", "_"), ("brown/c[befgklp][0-9]*", "/")):
        for line in text(pattern).splitlines():
            yield _untokenised(token.rpartition(separator)[0] for token in line.split())
    examples = re.findall(r'"((?:[A-Z]|he |she |they |we |it )[^"]+)"', text("wordnet/data.[va]*"))
    yield from (example[0].upper() + example[1:] + "." * example[-1].isalpha() for example in examples)


def _reads_like_an_essay(words: list[str]) -> bool:
    if not (6 <= len(words) <= 36 and words[0].istitle() and words[-1] in ".?!"):
        return False
    ordinary = [word for word in words if word.isalpha() and word.islower()]
    return (
        all(_PLAIN_TOKEN.fullmatch(word) for word in words)
        and sum(word[0].isupper() and word != "I" for word in words[1:]) <= 2
        and all(map(is_word, ordinary))
        and sum(zipf(word) < 3.3 for word in ordinary) <= 2
    )


@cache
def _nlp() -> Language:
    return spacy.load(spacy_model_dir(), enable=["tok2vec", "tagger"])


def _tagged(words: list[str]) -> Tagged:
    return [(token.text, token.tag_) for token in _nlp()(Doc(_nlp().vocab, words))]


def tag_sentences(sentences: Iterable[str]) -> list[Tagged]:
    nlp = _nlp()
    texts = dict.fromkeys(_OPENER_WITHOUT_COMMA.sub(r"\1, ", " ".join(text.split())) for text in sentences)
    docs: Iterator[Doc] = (doc for doc in map(nlp.make_doc, texts) if _reads_like_an_essay([t.text for t in doc]))
    tagged = ([(token.text, token.tag_) for token in doc] for doc in nlp.pipe(docs, batch_size=128))
    return [sentence for sentence in tagged if any(tag in ("VBZ", "VBP", "VBD", "MD") for _, tag in sentence)]


def edited_prose(shared: Path, corpora: Path) -> list[Tagged]:
    return tag_sentences(_published_prose(corpora)) + tag_sentences(
        _untokenised(sentence.corrected())
        for path in sorted((shared / "data/grammar/train").glob("cweb-*.m2"))
        for index, sentence in enumerate(read_m2(path))
        if not is_held_out(index)
    )


def corrected_learner_prose(shared: Path) -> list[Tagged]:
    folder = shared / "data/grammar/train"
    pairs = [row for index, row in enumerate(read_jsonl(folder / "jfleg.jsonl")) if not is_held_out(index)]
    realec = [words for words, wrong in realec_sentences(shared, held_out=False) if not any(wrong)]
    return tag_sentences(
        map(_untokenised, [*realec, *(fix.split() for row in pairs for fix in row["corrections"][:2])])
    )


def able_learner_prose(shared: Path) -> list[Tagged]:
    """Sentences of the most accurate school essays. Many still hold errors, so they need sifting."""
    essays = read_jsonl(shared / "data/scoring/ellipse_train.jsonl.gz")
    able = (essay["essay"] for essay in essays if essay["grammar"] >= 3.5 and essay["conventions"] >= 3.5)
    return tag_sentences(sentence for essay in able for sentence in _sentences(essay))


def realec_sentences(shared: Path, *, held_out: bool) -> list[tuple[list[str], list[bool]]]:
    sentences = enumerate(read_token_labels(shared / "data/grammar/train/realec.tsv"))
    # Some rows of the file repeat every token.
    return [
        (words, wrong)
        for index, (words, wrong) in sentences
        if is_held_out(index) == held_out and words[0:4:2] != words[1:4:2] and len(words) <= 70
    ]


def real_errors(shared: Path, round_number: int) -> list[Example]:
    """Each round takes other annotators' corrections. REALEC misses many errors, so its silence counts for less."""
    folder = shared / "data/grammar/train"
    examples = [label_detection(words, wrong, 0.5) for words, wrong in realec_sentences(shared, held_out=False)]
    for index, row in enumerate(read_jsonl(folder / "jfleg.jsonl")):
        if not is_held_out(index):
            words = respelt(row["source"].split())
            fixes = [label(words, _tagged(fix.split())) for fix in row["corrections"]]
            fixes.sort(key=lambda fix: sum(tag != tags.KEEP for tag in fix.word_tags + fix.gap_tags))
            examples += [fixes[round_number % 3], fixes[(round_number + 1) % 3]]
    for path in sorted(folder.glob("cweb-*.m2")):
        for index, sentence in enumerate(read_m2(path)):
            wanted = not sentence.error_free or index % 10 == round_number + 1
            if wanted and not is_held_out(index) and len(sentence.words) <= 45:
                examples.append(label(sentence.words, _tagged(sentence.corrected(round_number % 2))))
    return examples


def synthetic_errors(sentences: list[Tagged], rng: random.Random) -> list[Example]:
    examples = []
    for index, sentence in enumerate(sentences):
        following = sentences[(index + 1) % len(sentences)]
        can_run_on = sentence[-1][0] == "." and following[0][1] in ("PRP", "EX", "DT", "RB")
        if can_run_on and len(sentence) + len(following) <= 38 and rng.random() < 0.2:
            sentence = sentence + following
        # Writers differ: errors come together, and a clean context is evidence of a clean word.
        wrong = corrupt(sentence, rng.choice((0.0, 0.6, 1.0, 1.0, 1.5, 2.0)), rng)
        examples.append(label(wrong, sentence))
    return examples
