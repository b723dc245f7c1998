"""Where `make stack` put things."""

import os
import shutil
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
PLUGIN = REPOSITORY / "plugin"
STACK = Path(os.environ.get("DEJAWIKI_STACK", "/opt/dejawiki-stack"))


class StackMissingError(Exception):
    def __init__(self, name: str) -> None:
        super().__init__(f"{name} is not installed: run `make stack`")


def installed(part: str) -> Path:
    if not (STACK / f"{part}.installed").exists():
        raise StackMissingError(part)
    return STACK / part


def program(name: str) -> str:
    # Debian keeps daemons in /usr/sbin, which is on root's PATH alone.
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if path is None:
        raise StackMissingError(name)
    return path


def node_module(path: str) -> Path:
    file = REPOSITORY / "node_modules" / path
    if not file.exists():
        raise StackMissingError(path)
    return file
