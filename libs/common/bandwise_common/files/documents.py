"""Reads a document for a knowledge base. Each reader is imported only when a file needs it."""

from bandwise_common.files.archives import Unpacker
from bandwise_common.files.blocks import Block, table_row
from bandwise_common.files.formats import Format, format_of
from bandwise_common.files.plain import decode
from bandwise_common.files.problems import check_size, explaining_failures, unreadable
from bandwise_common.files.tables import read_csv, read_workbook
from bandwise_common.settings import Settings
from bandwise_common.text.lines import unwrap

__all__ = ["Block", "read_document"]


def read_formatted(kind: Format, data: bytes, *, prose: bool) -> list[Block]:
    """Word, PDF or Markdown."""
    if kind == "word":
        from bandwise_common.files.word import read_word

        return read_word(data)
    if kind == "pdf":
        from bandwise_common.files.pdf import read_pdf

        return read_pdf(data)
    from bandwise_common.files.markdown import read_markdown

    return read_markdown(decode(data), prose=prose)


def _blocks(kind: Format, data: bytes) -> list[Block]:
    if kind in ("word", "pdf", "markdown"):
        return read_formatted(kind, data, prose=False)
    if kind in ("csv", "workbook"):
        sheets = read_workbook(data) if kind == "workbook" else [read_csv(decode(data))]
        return [table_row(row.cells, sheet.name) for sheet in sheets for row in sheet.rows]
    if kind in ("zip", "photo"):
        raise unreadable("not_a_document")
    return [Block(kind="paragraph", text=text) for text in unwrap("\n".join(decode(data).splitlines()))]


def read_document(name: str, data: bytes, settings: Settings) -> list[Block]:
    """In reading order, and never empty. Raises UnreadableError."""
    check_size(len(data), settings)
    with explaining_failures():
        blocks = [block for block in _blocks(format_of(name, data, Unpacker(settings)), data) if block.text.strip()]
    if not blocks:
        raise unreadable("empty_file")
    heading = None
    for block in blocks:
        block.text = block.text.strip()
        heading = block.text if block.kind == "heading" else heading
        block.heading = block.heading or heading
    return blocks
