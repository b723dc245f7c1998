"""What is built and locked works away from this checkout."""

import re
import subprocess
import sys
import tomllib
import venv
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.servers.stack import REPOSITORY

PROJECT = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, text=True, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def needed(requirements, found):
    """Add the distributions that an installation with no extras would bring."""
    for wanted in map(Requirement, requirements):
        if wanted.name not in found and (not wanted.marker or wanted.marker.evaluate({"extra": ""})):
            found[wanted.name] = metadata.distribution(wanted.name)
            needed(found[wanted.name].requires or (), found)
    return found


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """The wheel in a new environment. Links stand for its dependencies, which saves the download."""
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}", cwd=REPOSITORY)
    (wheel,) = folder.glob("*.whl")
    venv.create(folder, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    run(*pip, "install", "--no-deps", "--no-index", wheel, cwd=folder)
    (packages,) = folder.glob("lib/*/site-packages")
    for distribution in needed(PROJECT["dependencies"], {}).values():
        for top in {file.parts[0] for file in distribution.files}:
            if not (packages / top).exists():
                (packages / top).symlink_to(distribution.locate_file(top))
    return folder / "bin"


def test_a_wheel_runs_the_demo_outside_the_checkout(scripts, tmp_path):
    assert "Mills of the valley" in run(scripts / "dejawiki", "demo", cwd=tmp_path)


def test_no_command_needs_a_development_tool(scripts, tmp_path):
    program = """
from dejawiki_service.cli import COMMANDS, main
from dejawiki_workers.delivery.tasks import celery_app
import dejawiki_search.server
for name in COMMANDS:
    main.get_command(None, name)
print(celery_app("redis://127.0.0.1").connection().transport.driver_name, dejawiki_search.__file__)
"""
    assert run(scripts / "python", "-c", program, cwd=tmp_path).startswith(f"redis {scripts.parent}")


def test_the_lock_file_pins_every_requirement_within_its_range():
    pins = dict(re.findall(r"^(\S+)==(\S+)", (REPOSITORY / "requirements.lock").read_text(), re.MULTILINE))
    for wanted in map(Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["dev"]):
        pin = pins.get(canonicalize_name(wanted.name))
        assert pin and pin in wanted.specifier, f"{wanted}: run `make lock`"


def test_no_lock_file_names_a_registry():
    assert "://" not in (REPOSITORY / "requirements.lock").read_text()
    assert '"resolved"' not in (REPOSITORY / "package-lock.json").read_text()
