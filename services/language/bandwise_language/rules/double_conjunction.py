""" "Although …, but …" and "Because …, so …": Chinese pairs these conjunctions, and English takes one."""

from collections.abc import Iterator

from bandwise_common.messages import quoted, say

from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence

_PAIRS = {"although": "but", "though": "but", "because": "so", "since": "so"}


def check(sentence: Sentence) -> Iterator[Edit]:
    opener = 1 if sentence.lower(0) == "even" else 2 if sentence.lower(1) == "," else 0
    if not (partner := _PAIRS.get(sentence.lower(opener))):
        return
    commas = [at for at in range(opener + 1, len(sentence.words)) if sentence.lower(at) == ","]
    for index in range(opener + 4, len(sentence.words) - 2):
        if sentence.lower(index) != partner:
            continue
        has_comma = index - 1 in commas
        # With a main clause already between them, the second conjunction joins a third clause, and is right.
        between = range(commas[0] + 1, index - 1) if commas else range(0)
        main_clause_came = any(sentence.words[at].dep in ("nsubj", "nsubjpass", "expl") for at in between) and not any(
            sentence.tag(at) in ("CC", "WDT", "WP") for at in between[:1]
        )
        subject_follows = sentence.tag(index + 1) in ("PRP", "EX", "DT", "NN", "NNS", "PRP$", "NNP")
        later_main_clause = any(at > index for at in commas) and not has_comma
        if not main_clause_came and not later_main_clause and (subject_follows or (has_comma and partner == "but")):
            message = say("error.double_conjunction", first=quoted(sentence.lower(opener)), second=quoted(partner))
            yield Edit(index, index + 1, [] if has_comma else [","], "conjunction", message)
        return
