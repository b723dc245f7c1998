"""What is built and locked works away from this checkout."""

import re
import subprocess
import sys
import sysconfig
import tomllib
import venv

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.servers.stack import REPOSITORY


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, text=True, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_wheel_runs_the_demo_outside_the_checkout(tmp_path):
    run(
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "--target=wheel",
        f"--directory={tmp_path}",
        cwd=REPOSITORY,
    )
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "venv", symlinks=True)
    python = tmp_path / "venv/bin/python"
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-deps",
        "--no-index",
        wheel,
        cwd=tmp_path,
    )
    # This lends the dependencies. Their folder's own .pth file, which leads to the checkout, is not read.
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    assert str(REPOSITORY / "core") not in run(python, "-c", "import sys; print(sys.path)", cwd=tmp_path)
    assert "Mills of the valley" in run(python.with_name("dejawiki"), "demo", cwd=tmp_path)


def test_the_lock_file_pins_every_requirement_within_its_range():
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
    pins = dict(re.findall(r"^(\S+)==(\S+)", (REPOSITORY / "requirements.lock").read_text(), re.MULTILINE))
    for wanted in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        pin = pins.get(canonicalize_name(wanted.name))
        assert pin and pin in wanted.specifier, f"{wanted}: run `make lock`"


def test_no_lock_file_names_a_registry():
    assert "://" not in (REPOSITORY / "requirements.lock").read_text()
    assert '"resolved"' not in (REPOSITORY / "package-lock.json").read_text()
