"""Runs the servers and every service as processes of their own, and keeps them running."""

import asyncio
import os
import shutil
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psutil
from bandwise_common.settings import Settings, SetupError

from bandwise_cli import provision
from bandwise_cli.launcher import servers
from bandwise_cli.launcher.child import LOOPBACK, Child, can_listen, free_port, stop
from bandwise_cli.launcher.folder import DataFolder, FolderInUseError, Running
from bandwise_cli.main import STOP_SIGNALS, service_names

START_SECONDS = 180
# glibc reads these as a process starts. It would keep a heap for each thread, and the models' weights in small pages.
TUNING = {"MALLOC_ARENA_MAX": "2", "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}
_HOLD = "starting"


def answers_ready(port: int, host: str = LOOPBACK) -> bool:
    with suppress(httpx.HTTPError):
        return httpx.get(f"{address(host, port)}/readyz", trust_env=False, verify=False).is_success
    return False


def address(host: str, port: int) -> str:
    return str(httpx.URL(scheme="http", host=LOOPBACK if host == "0.0.0.0" else host, port=port))


class Stack:
    """`scale` gives each service's number of replicas, which is one if not given. Port 0 takes a free port.

    The services run in `environment` and `directory`, which by default are this process's own.
    """

    def __init__(
        self,
        settings: Settings,
        scale: Mapping[str, int] | None = None,
        environment: Mapping[str, str] | None = None,
        directory: Path | None = None,
        *,
        temporary: bool = False,
    ) -> None:
        self.settings, self.folder = settings, DataFolder(settings.data_dir)
        self._scale = dict.fromkeys(service_names(), 1) | dict(scale or {})
        self.environment, self._directory = dict(environment or os.environ), directory
        self.state = Running(launcher=os.getpid(), temporary=temporary)
        self.servers: dict[str, Child] = {}
        self.services: dict[str, Child] = {}
        self._stopping = threading.Event()

    @contextmanager
    def running(self) -> Iterator["Stack"]:
        with self.folder.held(), ExitStack() as cleanup:
            if self.settings.port and not can_listen(self.settings.host, self.settings.port):
                raise SetupError(
                    f"Port {self.settings.port} is taken on {self.settings.host}. Give another with --port."
                )
            self._record()
            provision.everything(self.settings)
            keeper = threading.Thread(target=self._keep_running, daemon=True)
            cleanup.callback(self._stop, keeper)
            self._start_servers()
            self._start_services()
            keeper.start()
            yield self

    def _record(self) -> None:
        children = [*self.servers.values(), *self.services.values()]
        self.state.ports = {child.name: child.port for child in self.services.values()}
        self.state.processes = {}
        for pid in [os.getpid(), *(child.process.pid for child in children if child.process)]:
            with suppress(psutil.Error):
                self.state.processes[pid] = psutil.Process(pid).create_time()
        self.folder.record(self.state)

    def _launch(self, child: Child, among: dict[str, Child]) -> None:
        among[child.name] = child
        child.start()
        self._record()

    def _await(self, child: Child, is_ready: Callable[[], bool]) -> None:
        deadline = time.monotonic() + START_SECONDS
        while not is_ready():
            dead = next((each for each in [*self.servers.values(), *self.services.values()] if not each.alive), None)
            if dead or time.monotonic() > deadline:
                failed = dead or child
                raise SetupError(f"{failed.name} did not start. The end of {failed.log}:\n{failed.last_words()}")
            time.sleep(0.1)

    def _start_servers(self) -> None:
        given = self.settings
        self.state.admin_key = (
            given.admin_key.get_secret_value() if given.admin_key else self.folder.secret("admin-key")
        )
        if given.nats_url:
            asyncio.run(servers.check_nats(given))
            self.state.nats_url = given.nats_url.get_secret_value()
        else:
            child, self.state.nats_url = servers.nats(given, self.folder)
            self._launch(child, self.servers)
        if given.mongo_url:
            asyncio.run(servers.check_mongodb(given))
            self.state.mongo_url = given.mongo_url.get_secret_value()
        else:
            mongod, url = servers.mongod(given, self.folder)
            self._launch(mongod, self.servers)
            self._await(mongod, lambda: servers.mongod_accepts_us(mongod, url, self.folder))
            self.state.mongo_url = url

    def _service(self, service: str, replica: int) -> Child:
        public = service == "gateway" and replica == 1
        host, port = (self.settings.host, self.settings.port or free_port()) if public else (LOOPBACK, free_port())
        environment = TUNING | self.environment
        environment |= {
            "BANDWISE_HOST": host,
            "BANDWISE_PORT" if service == "gateway" else "BANDWISE_PROBE_PORT": str(port),
            "BANDWISE_NATS_URL": self.state.nats_url or "",
            "BANDWISE_MONGO_URL": self.state.mongo_url or "",
            "BANDWISE_ADMIN_KEY": self.state.admin_key or "",
        }
        if service == "gateway":
            environment["BANDWISE_HELD_BY"] = str(self.folder.path / _HOLD)
        program = shutil.which(
            "bandwise", path=os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
        )
        name = service if replica == 1 else f"{service}-{replica}"
        log = self.folder.path / f"logs/{name}.log"
        return Child(name, [program or sys.argv[0], "serve", service], log, port, environment, self._directory)

    def _start_services(self) -> None:
        """The gateways are held until last, so that whoever finds one ready finds everything ready."""
        hold = self.folder.write(_HOLD, "")
        for name, replicas in self._scale.items():
            for replica in range(replicas):
                self._launch(self._service(name, replica + 1), self.services)
        gateways = [child for name, child in self.services.items() if name.startswith("gateway")]
        for child in self.services.values():
            if child not in gateways:
                self.await_ready(child)
        hold.unlink()
        for child in gateways:
            self.await_ready(child)
        if gateway := self.services.get("gateway"):
            self.state.url = address(self.settings.host, gateway.port)
        self._record()

    def await_ready(self, service: Child) -> None:
        host = self.settings.host if service.name == "gateway" else LOOPBACK
        self._await(service, lambda: answers_ready(service.port, host))

    def _keep_running(self) -> None:
        while not self._stopping.wait(0.25):
            for child in [*self.servers.values(), *self.services.values()]:
                child.rotate_log()
                if child.revive():
                    self._record()
                    print(f"{child.name} had stopped and was started again; see {child.log}", file=sys.stderr)

    def _stop(self, keeper: threading.Thread) -> None:
        """A second Ctrl-C is ignored, since giving up halfway would leave processes behind."""
        handlers = {number: signal.signal(number, signal.SIG_IGN) for number in STOP_SIGNALS}
        self._stopping.set()
        if keeper.is_alive():
            keeper.join()
        stop(self.services.values())
        stop(self.servers.values())
        for number, handler in handlers.items():
            signal.signal(number, handler)


@contextmanager
def any_stack(settings: Settings, *, services: bool = True) -> Iterator[Running]:
    """The stack that is up, or else one for this command alone. Another command's is waited out."""
    if not services and settings.nats_url and settings.mongo_url:
        yield Running(launcher=os.getpid())
        return
    scale = None if services else dict.fromkeys(service_names(), 0)
    while True:
        if (running := DataFolder(settings.data_dir).running()) and running.url and not running.temporary:
            yield running
            return
        with ExitStack() as cleanup:
            try:
                stack = Stack(settings.model_copy(update={"port": 0, "host": LOOPBACK}), scale, temporary=True)
                cleanup.enter_context(stack.running())
            except FolderInUseError:
                time.sleep(0.25)
                continue
            yield stack.state
            return
