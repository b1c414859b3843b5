import subprocess
import sys
from pathlib import Path

import pytest
from chatting import ask
from sample_files import excel_file, pdf_file, photo, scanned_pdf, word_file
from support import SHORT, database, eventually, logs, stopped

from benchmarks.accuracy.retrieval import lessons_found
from benchmarks.libraries import BASES, indexed, upload

LOCKERS = "Lockers are emptied on the last Friday of every term, and whatever is left goes to charity."
FILLER = "\n\n".join(f"Paragraph {number} welcomes our new pupils." for number in range(40))
FILES = {
    "handbook.pdf": pdf_file(f"{FILLER}\n\n{LOCKERS}"),
    "trips.docx": word_file("A parent must sign the consent form a week before any excursion."),
    "rooms.xlsx": excel_file({"Clubs": [["Club", "Room"], ["Origami", "B12"]]}),
    "请假.txt": "学生请病假超过三天，需要提交医院开具的证明。".encode("gbk"),
    "kit.md": b"# Uniform\n\nBlazers are navy.\n\n# Swimming\n\nBring goggles and a towel on Mondays.",
}


def search(client, query, **options):
    return client.call("POST", "/api/knowledge/search", {"query": query, **options})["passages"]


def titles(client, query, **options):
    return [passage["title"] for passage in search(client, query, **options)]


def test_each_format_is_found_cited_previewed_and_downloaded(admin, member, new_base):
    base = new_base(admin, FILES, for_learners=True)
    wanted = {
        "When are lockers cleared out?": ("handbook.pdf", 2, None),
        "permission slip for an excursion": ("trips.docx", None, None),
        "which room is origami in": ("rooms.xlsx", None, "Clubs"),
        "生病请假要什么证明？": ("请假.txt", None, None),
        "what to take to the pool for swimming": ("kit.md", None, "Swimming"),
    }
    for query, place in wanted.items():
        best = search(member, query)[0]
        assert (best["title"], best["page"], best["heading"]) == place
        path = f"{BASES}/{base}/documents/{best['document']}"
        assert admin.http.get(f"{path}/original").content == FILES[best["title"]]
        assert admin.call("GET", f"{path}/preview")["blocks"][-1]["text"] in best["text"]

    answer = member.call("POST", "/api/knowledge/answer", {"query": "When are lockers emptied?", "language": "zh"})
    assert (answer["method"], answer["engine"]) == ("passages", "local")
    assert "**handbook.pdf, 第 2 页** [1]" in answer["text"] and LOCKERS in answer["text"]
    nothing = member.call("POST", "/api/knowledge/answer", {"query": "How do volcanoes erupt?"})
    assert nothing["method"] == "nothing_found" and nothing["citations"] == [] and "nothing" in nothing["text"]


def test_filters_and_deletion(stack, admin, new_base):
    base = new_base(admin, {"old.txt": LOCKERS.encode()})
    newer = upload(admin, base, "new.md", LOCKERS.encode(), "2027")
    assert upload(admin, base, "new.md", LOCKERS.encode(), "2027") == newer and indexed(admin, base)["ready"] == 2
    for filters in ({"tags": ["2027"]}, {"formats": ["markdown"]}, {"documents": [newer]}):
        assert titles(admin, LOCKERS, filters=filters) == ["new.md"]
    assert titles(admin, "articles", filters={"tags": ["06-letters"], "formats": ["pdf"]}) == []
    admin.call("DELETE", f"{BASES}/{base}/documents/{newer}")
    assert titles(admin, LOCKERS, bases=[base], only_relevant=False) == ["old.txt"]
    admin.call("DELETE", f"{BASES}/{base}")
    assert "old.txt" not in titles(admin, LOCKERS)
    stored = database(stack)
    assert [name for name in stored.list_collection_names() if stored[name].find_one({"base": base})] == []
    assert "charity" not in logs(stack)


def test_learners_find_a_base_only_while_the_admin_allows_it(admin, member, new_base):
    base = new_base(admin, {"notes.txt": LOCKERS.encode()}, for_marking=True)

    def shown():
        asked = {"query": LOCKERS, "bases": [base], "only_relevant": False}
        replies = [member.call("POST", f"/api/knowledge/{call}", asked) for call in ("search", "answer")]
        return ["notes.txt" in str(reply) for reply in (*replies, ask(member, "/ask When are lockers emptied?").reply)]

    assert shown() == [False] * 3 and titles(admin, LOCKERS)[0] == "notes.txt"
    assert member.http.post("/api/knowledge/search", json={"query": "a", "audience": "admin"}).status_code == 422
    admin.call("PATCH", f"{BASES}/{base}", {"for_learners": True})
    assert shown() == [True] * 3
    admin.call("PATCH", f"{BASES}/{base}", {"for_learners": False})
    assert shown() == [False] * 3


def test_a_file_that_cannot_be_read_says_why(stack, admin, new_base):
    documents = f"{BASES}/{(base := new_base(admin, {}))}/documents"
    for name, data, code in (("a.jpg", photo(), "not_a_document"), ("a.txt", b"", "empty_file")):
        assert admin.http.post(documents, params={"name": name}, content=data).json()["code"] == code
    upload(admin, base, "scan.pdf", scanned_pdf())
    assert indexed(admin, base)["failed"] == 1
    [english], [chinese] = (admin.call("GET", documents, status="failed", language=each) for each in ("en", "zh"))
    assert "scan" in english["problem"] and "扫描" in chinese["problem"]
    database(stack).knowledge_originals.delete_many({"base": base})
    admin.call("POST", f"{BASES}/{base}/retry")
    assert indexed(admin, base)["failed"] == 1 and "incomplete" in admin.call("GET", documents)[0]["problem"]


def test_with_the_service_killed_essays_are_marked_and_uploads_wait(stack, admin, member, new_base):
    base = new_base(admin, {"kit.md": FILES["kit.md"]})
    with stopped(stack, "knowledge", kill=True):
        marked = member.assess(essay=SHORT["essay"] + " They need many informations.")
        [lesson] = [each["lesson"] for each in marked["report"]["highlights"] if "informations" in each["text"]]
        assert marked["status"] == "complete"
        assert "uncountable" in member.call("GET", f"/api/courses/ielts-writing/lessons/{lesson}")["title"]
        refusal = member.http.post("/api/knowledge/search", json={"query": "articles"})
        assert (refusal.status_code, refusal.json()["code"]) == (503, "knowledge_unavailable")
        upload(admin, base, "later.txt", LOCKERS.encode())
    assert indexed(admin, base)["ready"] == 2
    assert titles(admin, LOCKERS)[0] == "later.txt" and titles(admin, "goggles")[0] == "kit.md"


def test_the_command_adds_replaces_lists_and_removes_a_course(stack, admin, member, tmp_path):
    def course(*arguments):
        command = [Path(sys.executable).with_name("bandwise"), "course", *arguments, "--data-dir", stack.folder.path]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)

    (chapter := tmp_path / "Bee Keeping/1-hives").mkdir(parents=True)
    (chapter / "1-queens.md").write_text("# Queens\n\nA queen bee lays two thousand eggs a day.")
    assert "Lessons that can be searched: 1" in course("add", "Bee Keeping").stdout
    assert search(member, "queen bee eggs")[0]["lesson"] == "queens"
    (chapter / "1-queens.md").write_text("---\nprerequisites: [smoke]\n---\nText.")
    assert "1-queens.md: the prerequisite smoke" in course("add", "Bee Keeping").stderr
    files = {"1-hives/1-drones.md": "# Drones\n\nA drone is a male bee, and has no sting."}
    admin.call("PUT", "/api/admin/courses/bee-keeping", {"files": files}, wait=30)
    assert [each["lesson"] for each in search(member, "bee", bases=["bee-keeping"])] == ["drones"]
    assert "bee-keeping" in course("list").stdout and course("remove", "bee-keeping").returncode == 0
    assert member.http.get("/api/courses/bee-keeping").status_code == 404 and titles(member, "male bee sting") == []
    assert admin.http.delete("/api/admin/courses/ielts-writing").json()["code"] == "shipped_course"


def test_learners_questions_find_their_lessons(member):
    found = lessons_found(member)
    assert len(outcomes := found["en"] + found["zh"]) == 50 and sum(outcomes) >= 0.85 * 50


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What happens if I write under 250 words?", "no fixed penalty"),
        ("How do I use a semicolon?", "semicolon"),
        ("What is the difference between affect and effect?", '"Affect" is the verb'),
        ("Does Task 1 need a conclusion?", "conclusion"),
        ("正式信件的落款是什么？", "Dear Sir or Madam 配"),
    ],
)
def test_an_answer_leads_with_the_passage_that_answers(admin, question, answer):
    assert answer in admin.call("POST", "/api/knowledge/answer", {"query": question})["citations"][0]["text"]


def test_the_chat_answers_from_the_course_with_a_link_and_in_one_trace(member, collector):
    run = ask(member, "/ask 定语从句是什么？")
    assert (
        run.experts == ["knowledge"] and run.reply["citations"][0]["url"] == "/courses/ielts-writing/relative-clauses"
    )
    trace_id = "ab" * 16
    member.http.post(
        "/api/knowledge/search", json={"query": "a"}, headers={"traceparent": f"00-{trace_id}-{'1' * 16}-01"}
    )
    services = {"bandwise-gateway", "bandwise-knowledge"}
    eventually(lambda: {name for name, span in collector.spans if span.trace_id.hex() == trace_id} == services)
