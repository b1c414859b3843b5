import zipfile

import pytest
from bandwise_cli.files import UnreadableError, read_essay
from support import ESSAY

WESTERN = ESSAY["essay"].replace("my cousin", "my cousin’s “café” friend – Zoë –")
CHINESE = ESSAY["essay"].replace("countryside", "countryside（农村）")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(WESTERN, name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")] + [(CHINESE, "gbk"), (CHINESE, "utf-16")],
    ids=lambda value: value if len(value) < 10 else "",
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    (path := tmp_path / "essay.txt").write_bytes(text.encode(encoding))
    assert read_essay(str(path), 100_000) == text


def test_what_is_not_an_essay_is_refused_by_name(tmp_path):
    with zipfile.ZipFile(tmp_path / "bomb.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("essay.txt", b"a" * 50_000_000)
    (tmp_path / "long.txt").write_text("a" * 100_001)
    for name, cause in {
        "bomb.zip": "zip archive",
        "long.txt": "100000",
        "gone.txt": "No such file",
        ".": "directory",
    }.items():
        with pytest.raises(UnreadableError, match=cause):
            read_essay(str(tmp_path / name), 100_000)
