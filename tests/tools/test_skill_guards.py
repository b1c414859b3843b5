import asyncio
import os
import socket
import stat
import zipfile
from ipaddress import ip_address

import httpx
import psutil
import pytest
import uvloop
from bandwise_cli import provision
from bandwise_common.skill_package import MOST_BYTES, unpack_skill
from bandwise_common.toolbox import ToolboxError
from bandwise_tools.settings import ToolsSettings
from bandwise_tools.skills.download import Downloader, archive_of, is_public
from bandwise_tools.skills.sandbox import Sandbox, find_bubblewrap
from support import eventually
from tool_stand_ins import manifest, web, word_cards, zipped


def refusal(action, *arguments, **options):
    with pytest.raises(ToolboxError) as refused:
        action(*arguments, **options)
    return refused.value.code


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize("name", ["../x.py", "sample/../../x", "/tmp/x", "..\\x", "C:/x", "a/\n", link("sample/x")])
def test_an_archive_that_leads_outside_its_folder_is_refused(name):
    assert refusal(unpack_skill, zipped({"sample/SKILL.md": manifest(), name: "../elsewhere"})) == "unsafe_path"


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"README.md": "Hello"}, "no_manifest"),
        ({"SKILL.md": "No front matter"}, "bad_front_matter"),
        ({"SKILL.md": manifest("Two--Hyphens")}, "bad_name"),
        ({"SKILL.md": manifest(description="x" * 1025)}, "bad_description"),
        ({"other/SKILL.md": manifest()}, "wrong_folder"),
        ({"a/SKILL.md": manifest("a"), "b/SKILL.md": manifest("b")}, "several_skills"),
        ({"SKILL.md": manifest(), "big": bytes(MOST_BYTES)}, "skill_too_large"),
    ],
)
def test_a_skill_that_breaks_the_format_is_refused(files, code):
    assert refusal(unpack_skill, zipped(files)) == code


def test_skills_are_read_as_windows_macos_and_github_pack_them():
    windows = "\ufeff" + manifest().replace("\n", "\r\n")
    skill = unpack_skill(zipped({"sample\\SKILL.md": windows, "sample\\run.py": "", "__MACOSX/sample/._SKILL.md": ""}))
    assert (skill.card.name, skill.card.scripts, skill.instructions) == ("sample", ["run.py"], "Follow these steps.")
    address, folder = archive_of("https://github.com/school/skills/tree/main/all/b")
    assert address == "https://github.com/school/skills/archive/main.zip"
    several = zipped({f"skills-main/all/{name}/SKILL.md": manifest(name) for name in "ab"})
    assert unpack_skill(several, folder).card.name == "b"
    assert refusal(unpack_skill, several[:-30]) == "bad_zip"


def test_only_public_addresses_count_as_public():
    private = """127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.0.7 100.64.0.1 224.0.0.1
    ::1 :: fe80::1 fd00::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: ::10.0.0.1 ff02::1""".split()
    assert [each for each in private if is_public(ip_address(each))] == []
    assert all(is_public(ip_address(each)) for each in ("11.1.1.1", "2400::1", "::ffff:11.1.1.1"))


@pytest.fixture(scope="module")
def host():
    with web() as running:
        yield running


def fetch(url, answers=("127.0.0.1",), most_bytes=100_000):
    async def resolve(_):
        return list(answers)

    return uvloop.run(Downloader(["allowed.test"], most_bytes, resolve).fetch(url))


def test_a_private_host_is_reached_only_if_it_is_allowed_also_by_redirect(host):
    allowed, other = (f"http://{name}.test:{host.port}" for name in ("allowed", "other"))
    assert (
        refusal(fetch, f"{other}/skill.zip")
        == refusal(fetch, f"{allowed}/moved?to={other}/skill.zip")
        == "private_address"
    )
    assert host.hosts == []
    # No other resolver knows the name, so the connection went to the address that was checked.
    assert unpack_skill(fetch(f"{allowed}/moved?to=/skill.zip")).card.name == "word-cards"
    assert host.hosts == [f"allowed.test:{host.port}"]


def test_one_private_answer_among_public_ones_refuses_the_host(monkeypatch):
    monkeypatch.setattr(httpx, "AsyncClient", None)  # should the guard fail, nothing can connect
    assert refusal(fetch, "http://other.test/", ["11.1.1.1", "169.254.0.7"]) == "private_address"


def test_a_download_is_bounded(host):
    allowed = f"http://allowed.test:{host.port}"
    assert refusal(fetch, f"{allowed}/moved") == "too_many_redirects"
    assert refusal(fetch, f"{allowed}/moved?to=ftp://allowed.test/") == "bad_url"
    assert refusal(fetch, f"{allowed}/nothing") == "download_refused"
    assert refusal(fetch, f"{allowed}/skill.zip", most_bytes=len(word_cards()) - 1) == "download_too_large"


@pytest.fixture(scope="module")
def run():
    provision.everything(ToolsSettings())
    if not uvloop.run(Sandbox(ToolsSettings(), program := find_bubblewrap(ToolsSettings())).works()):
        pytest.skip("bubblewrap is missing, or may not make namespaces here")

    def running(code, name="skill/run.py", **limits):
        return uvloop.run(Sandbox(ToolsSettings(**limits), program).run(name, ["a b"], {name: code.encode()}, "given"))

    return running


def test_a_script_gets_its_input_and_its_files_come_back(run):
    outcome = run('echo "$1" $(cat) > made.txt; ln -s /usr/bin/env link; echo fine', "skill/run.sh")
    assert (outcome.status, outcome.printed, outcome.files) == (0, "fine\n", {"made.txt": b"a b given\n"})


def test_a_script_with_no_attachments_finds_an_empty_input_folder(run):
    assert run("import os; print(os.listdir(os.environ['INPUT_DIR']))").printed == "[]\n"


def test_a_script_has_no_network_no_secrets_and_none_of_our_files(run, tmp_path, monkeypatch):
    monkeypatch.setenv("BANDWISE_ADMIN_KEY", "kept-from-scripts")
    (private := tmp_path / "private").write_text("ours")
    with socket.create_server(("127.0.0.1", 0)) as ours:
        code = f"""import os, socket, sys
print(socket.socket().connect_ex({ours.getsockname()}) != 0, os.path.exists({str(private)!r}),
      "kept-from-scripts" in str(os.environ),
      any(os.access(each, os.W_OK) for each in ("/", "/usr", sys.prefix + "/lib")))"""
        assert run(code).printed.split() == ["True", "False", "False", "False"]


def test_a_script_is_stopped_at_its_limits_with_all_that_it_started(run):
    mark = f"600.{os.getpid()}"
    assert refusal(run, f"setsid sleep {mark} & sleep {mark}", "skill/run.sh", skill_seconds=1.5) == "script_too_slow"
    eventually(lambda: not any(mark in (each.info["cmdline"] or ()) for each in psutil.process_iter(["cmdline"])), 10)
    assert "MemoryError" in run("bytearray(300_000_000)", skill_memory_bytes=100_000_000).printed
    together = "import os, time\nos.fork(); os.fork()\nheld = b'x' * 40_000_000\ntime.sleep(15)"
    assert refusal(run, together, skill_memory_bytes=100_000_000) == "script_too_large"
    assert "No space left" in run("head -c 70000000 /dev/zero > /tmp/large", "skill/run.sh").printed


@pytest.mark.parametrize("program", [None, "false"])
def test_with_no_working_sandbox_a_script_is_refused(program, tmp_path):
    files = {"skill/run.sh": f"touch {tmp_path}/ran".encode()}
    assert refusal(uvloop.run, Sandbox(ToolsSettings(), program).run("skill/run.sh", [], files, "")) == "no_sandbox"
    assert list(tmp_path.iterdir()) == []


def test_a_program_that_has_ended_is_left_for_asyncio_to_reap(caplog):
    assert not any(asyncio.run(Sandbox(ToolsSettings(), "false").works()) for _ in range(50))
    assert caplog.messages == []
