import base64
import json
import textwrap
import time
from io import BytesIO

import pytest
from bandwise_common.files.essays import find_essays
from bandwise_common.files.learners import learner_of
from bandwise_common.messages import catalogue
from bandwise_common.settings import Settings
from bandwise_common.text.normalise import normalise
from PIL import Image
from sample_files import (
    CLASS,
    ESSAYS,
    MIDDLING,
    STRONG,
    WEAK,
    class_zip,
    csv_file,
    excel_file,
    pdf_file,
    photo,
    scanned_pdf,
    word_file,
    word_file_of_xml,
    zip_file,
)

WESTERN = MIDDLING.replace("my cousin", "my cousin’s “café” friend – Zoë –")
CHINESE = MIDDLING.replace("countryside", "countryside（农村）")


def found(name, data, **limits):
    return find_essays(name, data, Settings(_env_file=None, **limits))


def essay_in(name, data):
    (only,) = found(name, data)
    assert only.problem is None, only.problem
    return only.essay


def same(first, second):
    return normalise(first).text == normalise(second).text


def outcomes(name, data, **limits):
    return [(each.learner, each.problem.code if each.problem else each.essay) for each in found(name, data, **limits)]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(WESTERN, name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")]
    + [(CHINESE, "gbk"), (CHINESE, "utf-16"), (MIDDLING.replace("my cousin", "my cousin’s son"), "cp1252")],
    ids=lambda value: value if len(value) < 10 else "",
)
def test_text_reads_the_same_however_it_was_saved(text, encoding):
    assert essay_in("essay.txt", text.encode(encoding)) == text


@pytest.mark.parametrize("name", ESSAYS)
def test_every_format_gives_the_same_essay(name):
    essay = ESSAYS[name]
    for file, data in {"a.MD": essay.encode(), "a.DOCX": word_file(essay), "a.pdf": pdf_file(essay)}.items():
        assert normalise(essay_in(file, data)).text == normalise(essay).text, file


def test_markdown_loses_its_marks_and_keeps_its_words():
    marked = "---\ntitle: Cities\n---\n# Cities\n\nIt is **very** [big](http://a.b)~~ger~~ &amp; <u>old</u>.\n\n- one"
    assert essay_in("a.md", marked.encode()) == "Cities\n\nIt is very big & old.\n\n- one"
    indented = "\n".join(textwrap.fill(each, 70, initial_indent="    ") for each in MIDDLING.split("\n\n"))
    for typed in (indented, MIDDLING.replace("\n\n", "\n"), "\t" + MIDDLING.replace("\n\n", "\n\n\t")):
        assert same(essay_in("a.md", typed.encode()), MIDDLING)


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t xml:space='preserve'>{text}</w:t></w:r>"


def test_word_gives_what_is_seen_with_changes_accepted():
    box = f"<w:txbxContent><w:p>{run('In a box.')}</w:p></w:txbxContent>"
    body = f"""
        <w:p>{run("Bold", "<w:b/>")}{run(" ")}{run("italic", "<w:i/>")}<w:hyperlink>{run(" link")}</w:hyperlink>
          <w:del><w:r><w:delText> gone</w:delText><w:tab/></w:r></w:del><w:ins>{run(" added")}</w:ins>
          <w:moveFrom>{run(" moved")}</w:moveFrom>{run(" band 9", "<w:vanish/>")}
          {run(".", "<w:strike w:val='0'/>")}</w:p>
        <w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run("One ")}</w:p><w:p>{run("paragraph.")}</w:p>
        <w:p><w:r><mc:AlternateContent><mc:Choice><w:drawing><wps:txbx>{box}</wps:txbx></w:drawing></mc:Choice>
          <mc:Fallback><w:pict><v:textbox>{box}</v:textbox></w:pict></mc:Fallback></mc:AlternateContent></w:r></w:p>
        <w:sdt><w:sdtContent><w:p>{run("In a form.")}</w:p></w:sdtContent></w:sdt>
        <w:tbl><w:tr><w:tc><w:p>{run("In a table.")}</w:p></w:tc></w:tr></w:tbl>
        <w:p><w:pPr><w:pStyle w:val='ListBullet'/></w:pPr>{run("a note")}</w:p>"""
    seen = ["Bold italic link added.", "One paragraph.", "In a box.", "In a form.", "In a table.", "- a note"]
    assert essay_in("a.docx", word_file_of_xml(body)).split("\n\n") == seen


@pytest.mark.parametrize(
    "style",
    [
        {"leading": 36},
        {"leading": 30, "spaceAfter": 0, "firstLineIndent": 24},
        {"spaceAfter": 0, "fontSize": 11},
        {"alignment": 4, "fontName": "Times-Roman", "fontSize": 20, "leading": 28},
    ],
    ids=["over pages", "indented", "unspaced", "justified"],
)
def test_a_pdf_keeps_its_paragraphs_and_loses_its_headers(style):
    assert essay_in("a.pdf", pdf_file(STRONG, **style)) == STRONG


def test_a_word_split_at_the_end_of_a_pdf_line_is_mended():
    line = "Many believe that the first and greatest duty of any modern govern-\nment is to keep them safe and well-"
    assert "government is to keep them safe and well-paid" in essay_in("a.pdf", pdf_file(f"{line}\npaid at all times."))


ROWS = [["Name", "Essay", "Student ID"], ["Li Wei", MIDDLING, 2024001], ["王芳", WEAK, 2024002]]
TITLED = [
    ["Essays"],
    ["Class 3B, week 2"],
    [],
    ["学生姓名", " 作文 (250 words)", "学号"],
    ROWS[1],
    ["", "", ""],
    ROWS[2],
]
SHEETS = {
    "clean.csv": csv_file(ROWS),
    "semicolons.CSV": csv_file(ROWS, "utf-8-sig", delimiter=";"),
    "hinted.csv": b"sep=;\r\n" + csv_file(ROWS, delimiter=";"),
    "unicode.tsv": csv_file(ROWS, "utf-16", delimiter="\t"),
    "totalled.csv": csv_file([ROWS[0], ["", "", "-"], ["\u200bLi\xa0Wei", *ROWS[1][1:]], ROWS[2], ["Total", "", 2]]),
    "gbk.csv": csv_file(ROWS, "gbk"),
    "titled.csv": csv_file(TITLED, "gbk"),
    "titled.xlsx": excel_file({"Notes": [["Due on Friday"]], "3B": TITLED}),
    "lines.jsonl": "\n\n".join(json.dumps(dict(zip(ROWS[0], row, strict=True))) for row in ROWS[1:]).encode(),
}


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_reads_the_same_however_it_was_saved(name):
    essays = [(each.learner, each.essay, each.reference, each.problem) for each in found(name, SHEETS[name])]
    assert essays == [("Li Wei", MIDDLING, "2024001", None), ("王芳", WEAK, "2024002", None)]


def test_a_row_is_named_as_the_spreadsheet_shows_it():
    assert [each.source for each in found("a.xlsx", SHEETS["titled.xlsx"])] == ["a.xlsx, row 5", "a.xlsx, row 7"]
    assert found("a.xlsx", excel_file({"3A": ROWS, "3B": ROWS}))[2].source == "a.xlsx, 3B, row 2"


def test_rows_give_their_own_prompt_and_task():
    rows = [["First name", "Surname", "Question", "Task", "Answer"]]
    rows += [
        ["Li", "Wei", "", task, essay] for task, essay in [(2, WEAK), ("Task 1", ESSAYS["letter"]), ("小作文", "A")]
    ]
    rows += [["Ana", "", "", "speaking", WEAK]]
    essays = found("a.xlsx", excel_file({"A": rows}, lambda book: book.worksheets()[0].merge_range("C2:C3", "Why?")))
    assert [(each.learner, each.prompt, each.task) for each in essays[:3]] == [
        ("Li Wei", "Why?", "task2"),
        ("Li Wei", "Why?", "task1_general"),
        ("Li Wei", None, "task1_academic"),
    ]
    assert "“speaking” is not a task" in essays[3].problem.message.render("en")


def test_a_bad_row_fails_alone():
    typed = b'name,essay\nA,Fine.\nB,\nC,Cut, at a comma\nD,"Never closed\nE,Lost.'
    expected = [("A", "Fine."), ("B", "empty_essay"), ("C", "extra_cells"), (None, "broken_quotes")]
    assert outcomes("a.csv", typed) == expected
    lines = b'{"essay": "Fine."}\n{"essay": \n{"essay": "\\ud83d"}\n{"name": "A"}'
    assert [each for _, each in outcomes("a.jsonl", lines)] == ["Fine.", "not_json", "not_json", "no_essay_column"]


def test_a_zip_of_mixed_files_loses_only_the_bad_one():
    essays = found("class.zip", class_zip())
    assert [each.learner for each in essays] == list(CLASS)
    assert all(same(each.essay, CLASS[each.learner]) for each in essays[:-1])
    assert (essays[-1].source, essays[-1].problem.code) == ("Omar.pdf", "scanned")


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
@pytest.mark.parametrize("names", [["王芳"], ["李伟", "Ana"], ["李玥", "陈静", "欧阳娜娜"]])
def test_chinese_names_survive_a_zip_that_does_not_mark_them(names, encoding):
    archive = zip_file({f"{name}.txt": "Text." for name in names}, encoding)
    assert [each.learner for each in found("a.zip", archive)] == names


def test_folders_and_inner_zips_name_their_learners():
    files = {"3B/Li Wei/cities.txt": "A", "3B/Ana/Cities.txt": "B", "3B/Omar.zip": zip_file({"essay.txt": "C"})}
    assert outcomes("a.zip", zip_file(files)) == [("Li Wei", "A"), ("Ana", "B"), ("Omar", "C")]


@pytest.mark.parametrize(
    ("path", "learner"),
    [
        ("Li Wei - Task 2 (1).docx", "Li Wei"),
        ("IELTS_essay_Mary-Jane_O'Neil_final.pdf", "Mary-Jane O'Neil"),
        ("Class 3B/week 2/Li Wei's essay.docx", "Li Wei"),
        ("Li Wei/Task 2/IMG_2041.jpg", "Li Wei"),
        ("Li Wei_88213_assignsubmission_file_/Cities.docx", "Li Wei"),
        ("李伟-雅思大作文2.docx", "李伟"),
        ("student07.txt", "student07"),
        ("essay_2024001.txt", "2024001"),
        ("=SUM(A1).txt", "=SUM(A1)"),
        ("Class 3B/New Microsoft Word Document.docx", None),
    ],
)
def test_the_learner_is_taken_from_the_path(path, learner):
    assert learner_of(path) == learner


def test_a_photo_is_turned_upright_and_made_small():
    exif = Image.Exif()
    exif[0x0112] = 6
    (only,) = found("Li Wei.jpg", photo(size=(4000, 3000), exif=exif))
    image = Image.open(BytesIO(base64.b64decode(only.image.removeprefix("data:image/jpeg;base64,"))))
    assert (only.learner, only.problem, image.size, dict(image.getexif())) == ("Li Wei", None, (1500, 2000), {})


def locked_zip():
    archive = bytearray(zip_file({"a.txt": "Text."}))
    archive[archive.index(b"PK\1\2") + 8] |= 1
    return bytes(archive)


@pytest.mark.parametrize(
    ("name", "make", "code"),
    [
        ("a.pdf", scanned_pdf, "scanned"),
        ("a.pdf", lambda: pdf_file(WEAK, password="secret"), "encrypted"),
        ("a.zip", locked_zip, "encrypted"),
        ("a.docx", lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        ("a.pdf", lambda: pdf_file(WEAK)[:300], "damaged"),
        ("a.docx", lambda: word_file(WEAK)[:3000], "damaged"),
        ("a.docx", lambda: b"Not Word.", "damaged"),
        ("a.jpg", lambda: photo()[:200], "damaged"),
        ("a.docx", lambda: word_file_of_xml("<w:p><w:r><w:drawing/></w:r></w:p>"), "picture_only"),
        ("a.doc", lambda: b"\xd0\xcf\x11\xe0", "unsupported"),
        ("a.txt", lambda: b"{\\rtf1 Text}", "unsupported"),
        ("a.heic", lambda: b"\0\0\0\x18ftypheic", "heic_photo"),
        ("a.txt", lambda: b"\x7fELF\2\1\1" + bytes(90), "not_text"),
        ("a.txt", lambda: WEAK.encode("utf-16-le"), "not_text"),
        ("a.csv", lambda: "name,essay\n王芳,A\n李玥,B".encode("gbk"), "unclear_encoding"),
        ("a.csv", lambda: "name,essay\nConceição,A".encode("cp1252"), "unclear_encoding"),
        ("a.csv", lambda: "name,essay\nGößl,A".encode("cp1252"), "unclear_encoding"),
        ("a.csv", lambda: "name,essay\nKivipää,A".encode("cp1252"), "unclear_encoding"),
        ("a.txt", lambda: b"", "empty_file"),
        ("a.txt", lambda: b" \n", "empty_essay"),
        ("a.zip", lambda: zip_file({".DS_Store": "x"}), "no_essays"),
        ("a.zip", lambda: zip_file({"b.zip": zip_file({"c.zip": zip_file({"d.zip": locked_zip()})})}), "nested_zip"),
        ("a.csv", lambda: b"Name,Mark\nLi,6", "no_essay_column"),
        ("a.csv", lambda: b"Essay 1,Essay 2\nA,B", "ambiguous_columns"),
    ],
)
def test_what_cannot_be_read_says_why(name, make, code):
    (only,) = found(name, make())
    assert (only.problem.code, only.essay) == (code, None)
    assert only.problem.message.render("zh") != only.problem.message.render("en")


@pytest.mark.parametrize(
    ("name", "make", "limit"),
    [
        ("a.txt", lambda: b"a" * 1001, "max_file_bytes"),
        ("a.txt", lambda: b"a" * 1001, "max_essay_characters"),
        ("a.zip", lambda: zip_file({"a.txt": bytes(5_000_000)}), "max_unpacked_bytes"),
        ("a.docx", lambda: word_file(WEAK), "max_unpacked_bytes"),
        ("a.zip", lambda: zip_file({f"{n}.zip": zip_file({"a.txt": "a" * 400}) for n in "abc"}), "max_unpacked_bytes"),
        ("a.zip", lambda: zip_file({f"{n}.txt": "a" for n in range(1001)}), "max_batch_essays"),
        ("a.csv", lambda: b"essay\n" + b"One.\n" * 1_000_000, "max_batch_essays"),
    ],
)
def test_a_limit_is_refused_quickly_by_name_and_number(name, make, limit):
    data, started = make(), time.process_time()
    (only,) = found(name, data, **{limit: 1000})
    assert time.process_time() - started < 3
    assert only.problem.code == limit and f"BANDWISE_{limit.upper()}, is 1000" in only.problem.message.render("en")


def test_the_manual_lists_every_problem(pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "files.md").read_text()
    codes = [code.removeprefix("file.") for code in catalogue() if code.startswith("file.")]
    assert codes and [code for code in codes if f"`{code}`" not in manual] == []
