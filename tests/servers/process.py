"""A server process that a test can stop, kill, freeze and start again."""

import os
import random
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

HOST = "127.0.0.1"


def wait_for[T](condition: Callable[[], T | None], what: str = "the condition", timeout: float = 120) -> T:
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + timeout
    pause = 0.02
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout:g} s for {what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.5)
    return value


def free_port() -> int:
    """Below the kernel's range for outgoing connections, which could take it while its server is down."""
    while True:
        port = random.SystemRandom().randrange(20000, 32000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind((HOST, port))
            return port


class Server:
    """Runs inside its `with` block. It keeps its port and its folder from one start to the next."""

    def __init__(self, folder: Path, port: int | None = None) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.port = port or free_port()
        self._log = folder / "output.log"
        self._process: subprocess.Popen[bytes] | None = None

    def command(self) -> Sequence[str | Path]:
        raise NotImplementedError

    def environment(self) -> Mapping[str, str]:
        return os.environ

    def ready(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((HOST, self.port)) == 0

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    @property
    def pid(self) -> int:
        assert self._process, "The server is not running"
        return self._process.pid

    @property
    def log(self) -> str:
        """What it has printed since it was last started."""
        return self._log.read_text(errors="replace")

    def children(self) -> list[int]:
        tasks = Path(f"/proc/{self.pid}/task").glob("*/children")
        return [int(child) for task in tasks for child in task.read_text().split()]

    def start(self) -> None:
        """Return once it answers. A running server is left alone."""
        if self._process:
            return
        with self._log.open("wb") as log:
            self._process = process = subprocess.Popen(
                self.command(),
                env=self.environment(),
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        name = type(self).__name__
        try:
            wait_for(lambda: process.poll() is not None or self.ready(), f"{name} to start", timeout=280)
            if process.poll() is not None:
                raise RuntimeError(f"{name} did not start:\n{self.log[-4000:]}")
        except BaseException:
            self.kill()
            raise

    def stop(self) -> int | None:
        """Ask it to end, as systemd would, and give its exit status."""
        if not (process := self._process):
            return None
        try:
            process.terminate()
            return process.wait(60)
        finally:
            self.kill()

    def kill(self) -> None:
        """`kill -9` it and its children."""
        if not self._process:
            return
        with suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        self._process.wait()
        self._process = None
        wait_for(lambda: not Server.ready(self), "the port to close")

    def restart(self) -> None:
        self.stop()
        self.start()

    @contextmanager
    def down(self) -> Iterator[None]:
        """Killed for the length of the block."""
        self.kill()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Hung for the length of the block: it takes connections and answers none."""
        os.killpg(self.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(self.pid, signal.SIGCONT)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *failure: object) -> None:
        self.kill()
