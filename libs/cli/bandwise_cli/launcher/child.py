"""One process of the local stack."""

import os
import random
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

LOOPBACK = "127.0.0.1"
LONGEST_LOG = 20_000_000
STOP_SECONDS = 12
_STEADY_SECONDS = 10


def can_listen(host: str, port: int) -> bool:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError:
        return False
    return True


_handed_out: set[int] = set()


def free_port() -> int:
    """Below the range of outgoing connections, one of which could take the port while its server restarts."""
    while (port := random.SystemRandom().randrange(15_000, 32_000)) in _handed_out or not can_listen(LOOPBACK, port):
        pass
    _handed_out.add(port)
    return port


@dataclass
class Child:
    name: str
    command: list[str]
    log: Path
    port: int
    environment: dict[str, str] | None = None
    directory: Path | None = None
    wanted: bool = True  # whether to restart it
    process: subprocess.Popen[bytes] | None = None
    _started_at: float = 0
    _pause: float = 0

    def start(self) -> None:
        self.log.parent.mkdir(exist_ok=True)
        with self.log.open("ab") as log:
            # In a session of its own, so that Ctrl-C reaches the launcher alone, which stops things in order.
            self.process = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self.environment,
                cwd=self.directory,
                start_new_session=True,
            )
        self._started_at = time.monotonic()

    @property
    def alive(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def send(self, number: signal.Signals) -> None:
        if self.process:
            self.process.send_signal(number)

    def revive(self) -> bool:
        """Restarts it if it has died, after a pause that grows while it keeps dying."""
        lived = time.monotonic() - self._started_at
        if self.alive or not self.wanted or lived < self._pause:
            return False
        self._pause = min(2 * self._pause + 0.5, _STEADY_SECONDS) if lived < _STEADY_SECONDS + 1 else 0
        self.start()
        return True

    def rotate_log(self) -> None:
        if self.log.exists() and self.log.stat().st_size > LONGEST_LOG:
            shutil.copy(self.log, self.log.with_suffix(".old"))
            os.truncate(self.log, 0)

    def last_words(self) -> str:
        return "\n".join(self.log.read_text(errors="replace").splitlines()[-3:])


def stop(children: Iterable[Child]) -> None:
    processes = [child.process for child in children if child.process]
    for process in processes:
        process.terminate()
        process.send_signal(signal.SIGCONT)
    deadline = time.monotonic() + STOP_SECONDS
    for process in processes:
        try:
            process.wait(max(0, deadline - time.monotonic()))
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()
