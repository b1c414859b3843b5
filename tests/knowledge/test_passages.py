import asyncio

import pytest
from bandwise_cli import provision
from bandwise_common.files.blocks import Block, table_row
from bandwise_common.knowledge.records import Chunk
from bandwise_common.knowledge.search import Passage
from bandwise_common.settings import Settings
from bandwise_knowledge.chunking import LONGEST, chunks_of_file, size
from bandwise_knowledge.composing import cited, composed, nothing_found, quoting
from bandwise_knowledge.index import Hit
from bandwise_knowledge.reranker import Reranker


def passages(count, text="Some words. " * 50):
    return [
        Passage(base="b", document=str(n), title=f"{n}.pdf", format="pdf", page=n + 1, text=text) for n in range(count)
    ]


def test_a_passage_stays_on_its_page_and_a_table_repeats_its_header():
    pages = [Block(kind="paragraph", text=f"On page {page}.", page=page) for page in (1, 1, 2)]
    assert [(c.page, c.text) for c in chunks_of_file("a.pdf", pages)] == [
        (1, "On page 1.\n\nOn page 1."),
        (2, "On page 2."),
    ]
    rows = [table_row(["Room", "Teacher"], "Rooms"), *(table_row([f"R{n}", "Somebody"], "Rooms") for n in range(200))]
    chunks = chunks_of_file("a.xlsx", rows)
    assert len(chunks) > 2 and all(c.text.startswith("Room | Teacher\n") and c.heading == "Rooms" for c in chunks)
    assert sum(c.text.count("Somebody") for c in chunks) == 200


@pytest.mark.parametrize("sentence", ["This is sentence {}. ", "这是第{}句话。", "{}x"])
def test_a_long_paragraph_is_cut_and_loses_nothing(sentence):
    text = "".join(sentence.format(n) for n in range(1500))
    chunks = chunks_of_file("a.txt", [Block(kind="paragraph", text=text)])
    assert len(chunks) > 1 and max(size(chunk.text) for chunk in chunks) <= LONGEST
    assert all(any(sentence.format(n).strip() in chunk.text for chunk in chunks) for n in range(1500))


@pytest.mark.parametrize(("count", "method", "calls"), [(3, "stuff", 1), (7, "refine", 3), (12, "map_reduce", 5)])
def test_the_size_of_the_passages_chooses_the_method(count, method, calls):
    asked = []

    async def ask(instructions, data, *, last):
        asked.append((data, last))
        return f"Reply {len(asked)} [1]."

    assert asyncio.run(composed(ask, passages(count), 2000, "en")) == (method, f"Reply {calls} [1].")
    assert [last for _, last in asked] == [False] * (calls - 1) + [True]
    read = [data.get("passages", "") for data, _ in asked]
    assert max(map(len, read)) <= 2000 and all(
        f"[{n + 1}] {n}.pdf, page {n + 1}" in "".join(read) for n in range(count)
    )
    assert calls == 1 or f"Reply {calls - 1}" in str(asked[-1][0])


def test_map_reduce_says_so_when_no_part_bears_on_the_question():
    async def ask(instructions, data, *, last):
        assert not last
        return nothing_found("zh")

    assert asyncio.run(composed(ask, passages(12), 2000, "zh"))[1] == nothing_found("zh")


def test_only_real_passages_are_cited_and_code_is_left_alone():
    text, used = cited("First [3]. Then [1, 3] and [9]; see `a[2]`.", found := passages(3))
    assert (text, used) == ("First [1]. Then [2][1] and ; see `a[2]`.", [found[2], found[0]])


def test_a_quoted_file_stays_text():
    shown = quoting(passages(1, "# ![x](http://a) <b> [2]"), "zh")
    assert "**0.pdf, 第 1 页** [1]" in shown and r"> \# !\[x\](http://a) \<b\> \[2\]" in shown
    assert quoting(passages(1, "Fees\n---\n7. $5 or $6"), "en").endswith("> Fees  \n> \\---  \n> 7\\. \\$5 or \\$6")


def test_the_reranker_gives_the_scores_that_its_makers_publish_and_reorders():
    provision.reranker(Settings())
    reranker, question = Reranker(), "How many people live in Berlin?"
    right = "Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square kilometers."
    wrong = "Berlin is well known for its museums."
    assert [reranker.logit(question, text) for text in (right, wrong)] == pytest.approx([8.607, -4.320], abs=0.05)
    ranked = [(score, Hit(None, Chunk(text=text), 0, 0, 0)) for score, text in ((0.6, wrong), (0.55, right))]
    assert [hit.chunk.text for _, hit in reranker.rerank(question, ranked)] == [right, wrong]
