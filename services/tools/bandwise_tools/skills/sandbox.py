"""Runs a skill's script under bubblewrap: no network, no secrets, and limits on time, memory, processes and disk."""

import asyncio
import base64
import json
import shutil
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil
from bandwise_common.toolbox import ToolboxError
from pydantic import Base64Bytes, BaseModel, ValidationError

from bandwise_tools.settings import ToolsSettings

AT_ONCE, MOST_PROCESSES, MOST_MADE_FILES = 2, 32, 20
DISK_BYTES, MOST_REPLY_BYTES = 64_000_000, 30_000_000
_SYSTEM = ("/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives")
_ENVIRONMENT = {
    "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin",
    "HOME": "/tmp",
    "LANG": "C.UTF-8",
    "SKILL_DIR": "/work/skill",
    "INPUT_DIR": "/work/input",
    "OUTPUT_DIR": "/work/output",
    "OPENBLAS_NUM_THREADS": "1",  # each thread reserves address space, which counts against the limit
}


class Outcome(BaseModel):
    status: int
    printed: str
    files: dict[str, Base64Bytes]


def find_bubblewrap(settings: ToolsSettings) -> str | None:
    return shutil.which("bwrap") or shutil.which("bwrap", path=settings.cache_dir / "bubblewrap/bin")


def _confinement() -> list[str]:
    options = ["--unshare-all", "--unshare-user", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]
    options += ["--dev", "/dev", "--remount-ro", "/dev"]
    for folder in ("/tmp", "/work"):
        options += ["--size", str(DISK_BYTES), "--tmpfs", folder]
    # Only Python's programs and libraries: its prefix may be a folder such as ~/.local, which holds the data too.
    prefixes = dict.fromkeys((sys.base_prefix, str(Path(sys.base_prefix).resolve()), sys.prefix))
    python = [f"{prefix}/{part}" for prefix in prefixes for part in ("bin", "lib", "lib64", "pyvenv.cfg")]
    for path in (*_SYSTEM, *(path for path in python if not path.startswith("/usr/"))):
        options += ["--ro-bind-try", path, path]
    return [*options, "--remount-ro", "/", "--chdir", "/work"]


class Sandbox:
    def __init__(self, settings: ToolsSettings, program: str | None) -> None:
        self._settings, self._program, self._turns = settings, program, asyncio.Semaphore(AT_ONCE)
        self._works = False

    async def works(self) -> bool:
        """Bubblewrap may be installed and yet be denied its namespaces, as in most containers."""
        if self._program and not self._works:
            with suppress(ToolboxError, OSError):
                self._works = (await self._confined(self._program, ["true"], {}, "")).status == 0
        return self._works

    async def run(self, script: str, arguments: Sequence[str], files: Mapping[str, bytes], stdin: str) -> Outcome:
        """`script` and the keys of `files` are paths under /work."""
        if not self._program or not await self.works():
            raise ToolboxError("no_sandbox")
        interpreter = sys.executable if script.endswith(".py") else "bash"
        return await self._confined(self._program, [interpreter, f"/work/{script}", *arguments], files, stdin)

    async def _confined(self, program: str, command: list[str], files: Mapping[str, bytes], stdin: str) -> Outcome:
        encoded = {path: base64.b64encode(data).decode() for path, data in files.items()}
        job = {"command": command, "files": encoded, "stdin": stdin, "memory": self._settings.skill_memory_bytes}
        first = (sys.executable, "-I", "-S", "-c", Path(__file__).with_name("inside.py").read_text())
        pipe, nowhere = asyncio.subprocess.PIPE, asyncio.subprocess.DEVNULL
        async with self._turns:
            process = await asyncio.create_subprocess_exec(
                program, *_confinement(), *first, stdin=pipe, stdout=pipe, stderr=nowhere, env=_ENVIRONMENT
            )
            exchange = asyncio.create_task(_exchange(process, json.dumps(job).encode()))
            try:
                async with asyncio.timeout(self._settings.skill_seconds):
                    while not (await asyncio.wait([exchange], timeout=0.05))[0]:
                        self._check_usage(process.pid)
                outcome = Outcome.model_validate_json(exchange.result())
            except TimeoutError:
                raise ToolboxError("script_too_slow", seconds=self._settings.skill_seconds) from None
            except ValidationError:
                raise ToolboxError("script_broke") from None
            finally:
                exchange.cancel()
                if process.returncode is None:
                    process.kill()  # and with it everything in its namespace
                await asyncio.wait([exchange])
                await process.communicate()
        if len(outcome.files) > MOST_MADE_FILES:
            raise ToolboxError("script_made_too_much", files=MOST_MADE_FILES)
        return outcome

    def _check_usage(self, pid: int) -> None:
        """The kernel's limit is for each process, and a script may start several."""
        processes, memory = [], 0
        with suppress(psutil.Error):
            processes = psutil.Process(pid).children(recursive=True)
        for process in processes:
            with suppress(psutil.Error):
                memory += process.memory_info().rss
        if len(processes) > MOST_PROCESSES or memory > self._settings.skill_memory_bytes:
            raise ToolboxError("script_too_large", most=self._settings.skill_memory_bytes, processes=MOST_PROCESSES)


async def _exchange(process: asyncio.subprocess.Process, job: bytes) -> bytes:
    assert process.stdin and process.stdout
    with suppress(ConnectionError):  # it ended without reading its job, and so gives no outcome
        process.stdin.write(job)
        await process.stdin.drain()
    process.stdin.close()
    try:
        await process.stdout.readexactly(MOST_REPLY_BYTES)
    except asyncio.IncompleteReadError as ended:
        await process.wait()  # so that one which has just ended is not killed
        return ended.partial
    raise ToolboxError("script_made_too_much", files=MOST_MADE_FILES)
