"""The private data folder: its lock, its generated credentials, and the record of what runs from it."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from bandwise_common.settings import Settings, SetupError
from filelock import FileLock, Timeout
from pydantic import BaseModel, SecretStr


class FolderInUseError(SetupError):
    pass


class Running(BaseModel):
    launcher: int
    temporary: bool = False  # started for one command
    url: str | None = None  # set once every service is ready
    admin_key: str | None = None
    nats_url: str | None = None
    mongo_url: str | None = None
    ports: dict[str, int] = {}
    processes: dict[int, float] = {}  # when each started, since an id alone may have been reused

    def applied_to(self, settings: Settings) -> Settings:
        known = {name: getattr(self, name) for name in ("nats_url", "mongo_url", "admin_key")}
        return settings.model_copy(update={name: SecretStr(value) for name, value in known.items() if value})


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path / "stack.lock", timeout=0, thread_local=False)
        self._record = path / "stack.json"

    def write(self, name: str, text: str) -> Path:
        self.path.mkdir(0o700, parents=True, exist_ok=True)
        unfinished = self.path / f"{name}.part"
        unfinished.touch(0o600)
        unfinished.write_text(text, encoding="utf-8")
        return unfinished.replace(self.path / name)

    def secret(self, name: str) -> str:
        if not (self.path / name).exists():
            self.write(name, f"bw{secrets.token_hex(24)}\n")
        return (self.path / name).read_text(encoding="utf-8").strip()

    def record(self, running: Running) -> None:
        self.write(self._record.name, running.model_dump_json())

    def _recorded(self) -> Running | None:
        with suppress(FileNotFoundError, json.JSONDecodeError):
            return Running.model_validate(json.loads(self._record.read_bytes()))
        return None

    def running(self) -> Running | None:
        """The stack that runs from here now. A record that a killed launcher left does not count."""
        recorded = self._recorded()
        return recorded if recorded and _still_running(recorded.launcher, recorded.processes) else None

    @contextmanager
    def held(self) -> Iterator[None]:
        self.path.mkdir(parents=True, exist_ok=True)
        self.path.chmod(0o700)
        try:
            self._lock.acquire()
        except Timeout:
            owner = f" (process {running.launcher})" if (running := self.running()) else ""
            raise FolderInUseError(
                f"The data folder {self.path} is in use by another Bandwise{owner}. Stop it, or use --data-dir."
            ) from None
        try:
            self._end_leftovers()
            yield
        finally:
            self._record.unlink(missing_ok=True)
            self._lock.release()

    def _end_leftovers(self) -> None:
        """Ends what a killed launcher left. MongoDB's journal and the sweep make that safe."""
        if recorded := self._recorded():
            others = [pid for pid in recorded.processes if pid != recorded.launcher]
            for process in filter(None, (_still_running(pid, recorded.processes) for pid in others)):
                with suppress(psutil.Error):
                    process.kill()
                    while _still_running(process.pid, recorded.processes):
                        psutil.wait_procs([process], timeout=0.1)


def _still_running(pid: int, started: dict[int, float]) -> psutil.Process | None:
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        ended = process.status() == psutil.STATUS_ZOMBIE and process.num_threads() <= 1
        if abs(process.create_time() - started.get(pid, 0)) < 2 and not ended:
            return process
    return None
