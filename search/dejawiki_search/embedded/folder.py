"""The index's folder: a manifest that names the generation in use, and that generation's files."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec
lazy from filelock import FileLock

from dejawiki.errors import UnavailableError
from dejawiki.index import FORMAT
from dejawiki.wiki import Site
from dejawiki_search.formats import require_format

LOCK_POLL = 0.01
_GENERATION = "generation-"


@dataclass(frozen=True)
class _Versioned:
    format: int


@dataclass(frozen=True)
class Manifest(_Versioned):
    site: Site
    generation: str


class Folder:
    def __init__(self, path: Path, manifest: str = "index.json") -> None:
        self.path = path
        self.manifest_path = path / manifest

    @contextmanager
    def failures(self) -> Iterator[None]:
        """tantivy reports a full disk or a damaged file as a ValueError."""
        try:
            yield
        except (OSError, ValueError) as error:
            raise UnavailableError(f"The index in {self.path} cannot be used: {error}") from error

    def read(self) -> Manifest | None:
        try:
            written = self.manifest_path.read_bytes()
        except FileNotFoundError:
            return None
        require_format(msgspec.json.decode(written, type=_Versioned).format, f"in {self.path}")
        return msgspec.json.decode(written, type=Manifest)

    def write(self, site: Site, generation: str) -> None:
        draft = self.manifest_path.with_suffix(".new")
        draft.write_bytes(msgspec.json.encode(Manifest(FORMAT, site, generation)))
        draft.replace(self.manifest_path)

    def new_generation(self) -> str:
        path = Path(tempfile.mkdtemp(prefix=_GENERATION, dir=self.path))
        shutil.copymode(self.path, path)
        return path.name

    def keep_only(self, generation: str) -> None:
        for path in self.path.glob(f"{_GENERATION}*"):
            if path.name != generation:
                shutil.rmtree(path)

    @contextmanager
    def locked(self, purpose: str) -> Iterator[None]:
        """Held against other threads and processes, and released by the system if the holder dies."""
        with self.failures():
            # The index holds the text of restricted pages too.
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = FileLock(self.path / f"{self.manifest_path.stem}.{purpose}.lock")
            lock.acquire(poll_interval=LOCK_POLL)
        try:
            yield
        finally:
            lock.release()
