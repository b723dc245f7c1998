"""MediaWiki under PHP's own web server, with this checkout's extension linked in."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from tests.servers.mariadb import MariaDb
from tests.servers.process import HOST, Server
from tests.servers.stack import PLUGIN, REPOSITORY, installed, program
from tests.servers.wiki_api import PASSWORD, Api

# The folder and the address come from the environment, so that a copy of a wiki needs no change.
_SETTINGS = """
$wgServer = getenv( 'WIKI_SERVER' );
$wgCacheDirectory = "$IP/../cache";
$wgPingback = $wgUseInstantCommons = $wgEnableEmail = false;
$wgMainCacheType = CACHE_ACCEL;
$wgSessionCacheType = CACHE_DB;
$wgJobRunRate = 0;
$wgRateLimits['edit'] = $wgRateLimits['move'] = [];
$wgDevelopmentWarnings = $wgShowExceptionDetails = true;
$wgDebugLogGroups = array_fill_keys( [ 'error', 'exception', 'deprecated' ], "$IP/../errors.log" );
$wgDebugLogGroups['DejaWiki'] = "$IP/../dejawiki.log";
require "$IP/../settings.php";
"""


class Wiki(Server):
    """Make one with `install`, or far more cheaply with `copy`."""

    def __init__(self, folder: Path, compiled: Path, port: int | None = None) -> None:
        core = installed("mediawiki")
        super().__init__(folder, port)
        self.root = folder / "root"
        self._compiled = compiled
        self._settings = folder / "settings.php"
        self._users: dict[str, Api] = {}
        (self.root / "extensions").mkdir(parents=True)
        for source in [*core.iterdir(), *(core / "extensions").iterdir()]:
            if source.name != "extensions":
                (self.root / source.relative_to(core)).symlink_to(source)

    @classmethod
    def install(cls, folder: Path, database: MariaDb | None = None, port: int | None = None) -> Self:
        """A wiki with no extension, on SQLite unless a database is given."""
        wiki = cls(folder, folder / "compiled", port)
        wiki._compiled.mkdir()
        storage = ["--dbtype=sqlite", f"--dbpath={folder}/data"]
        if database:
            storage = ["--dbtype=mysql", f"--dbserver={HOST}:{database.port}", "--dbuser=root"]
        site = [f"--server={wiki.url}", "--scriptpath=", "--skins=Vector", f"--confpath={wiki.root}"]
        wiki.script("install", *storage, *site, "--dbname=wiki", f"--pass={PASSWORD}", "TestWiki", "Admin")
        local = wiki.root / "LocalSettings.php"
        local.write_text(local.read_text().replace(f"{folder}/data", "$IP/../data") + _SETTINGS)
        wiki._settings.write_text("<?php\n")
        return wiki

    def copy(self, folder: Path) -> Wiki:
        """Another wiki with this one's SQLite data and settings. It is not yet started."""
        wiki = Wiki(folder, self._compiled)
        shutil.copytree(self.folder / "data", folder / "data")
        shutil.copy(self.root / "LocalSettings.php", wiki.root)
        shutil.copy(self._settings, folder)
        if (self.root / "extensions/DejaWiki").exists():
            (wiki.root / "extensions/DejaWiki").symlink_to(PLUGIN)
        return wiki

    def load(self, *extensions: str) -> None:
        """Add extensions to the settings. Their tables need `update`."""
        if "DejaWiki" in extensions:
            (self.root / "extensions/DejaWiki").symlink_to(PLUGIN)
        self.configure(f"wfLoadExtensions( {json.dumps(extensions)} );")

    def update(self) -> str:
        return self.script("update", "--quick", "--skip-external-dependencies")

    def configure(self, php: str) -> None:
        """Append to LocalSettings.php; the next request sees it."""
        self._settings.write_text(f"{self._settings.read_text()}{php}\n")

    @contextmanager
    def configured(self, php: str) -> Iterator[None]:
        before = self._settings.read_text()
        self.configure(php)
        try:
            yield
        finally:
            self._settings.write_text(before)

    @cached_property
    def admin(self) -> Api:
        """A sysop and bureaucrat."""
        return Api(self.url, "Admin")

    @cached_property
    def anonymous(self) -> Api:
        return Api(self.url)

    def user(self, name: str, *groups: str) -> Api:
        """Signed in. The first call for a name creates the account, in those groups."""
        if name not in self._users:
            account = {"username": name, "password": PASSWORD, "retype": PASSWORD}
            token = self.admin.token("createaccount")
            self.admin.post("createaccount", **account, createtoken=token, createreturnurl=self.url)
            if groups:
                self.admin.post("userrights", user=name, add=groups, token=self.admin.token("userrights"))
            self._users[name] = Api(self.url, name)
        return self._users[name]

    @property
    def api_url(self) -> str:
        return f"{self.url}/api.php"

    def script(self, name: str, *arguments: str | Path, stdin: str = "") -> str:
        """What a maintenance script prints. The extension's are named `DejaWiki:script`."""
        return self.php(self.root / "maintenance/run.php", name, *arguments, stdin=stdin)

    def sql(self, query: str) -> Any:
        """The rows of a SELECT, as dictionaries."""
        output = self.script("sql", "--json", "--query", query)
        return json.loads(output) if output.startswith("[") else []

    def php(self, *arguments: str | Path, stdin: str = "") -> str:
        done = subprocess.run(
            [*self._interpreter(file_cache=self._compiled, file_cache_only=1), *arguments],
            env=self.environment(),
            cwd=self.root,
            input=stdin,
            text=True,
            capture_output=True,
        )
        if done.returncode:
            raise RuntimeError(f"PHP ended with status {done.returncode}:\n{done.stdout}{done.stderr}")
        return done.stdout

    def phpunit(self, *arguments: str | Path) -> str:
        return self.php(
            f"-dauto_prepend_file={REPOSITORY}/scripts/php/autoload.php",
            program("phpunit"),
            f"--configuration={REPOSITORY}/tests/phpunit.xml",
            f"--bootstrap={self.root}/tests/phpunit/bootstrap.php",
            *arguments,
        )

    def take_errors(self) -> str:
        """PHP's warnings, deprecations and uncaught exceptions since the last call."""
        log = self.folder / "errors.log"
        errors = log.read_text(errors="replace") if log.exists() else ""
        log.unlink(missing_ok=True)
        return errors

    def _interpreter(self, **opcache: object) -> list[str]:
        """Scripts keep compiled code in files, the server in memory. With both at once, PHP crashed."""
        options = {
            "opcache.enable_cli": 1,
            "opcache.revalidate_freq": 0,
            **{f"opcache.{name}": value for name, value in opcache.items()},
            "error_reporting": -1,
            "log_errors": 1,
            "error_log": self.folder / "errors.log",
            "post_max_size": "32M",
            "upload_max_filesize": "32M",
        }
        return [program("php"), *(f"-d{name}={value}" for name, value in options.items())]

    def command(self) -> Sequence[str | Path]:
        php = self._interpreter(memory_consumption=256, interned_strings_buffer=32)
        return [*php, "-S", f"{HOST}:{self.port}", "-t", self.root]

    def environment(self) -> Mapping[str, str]:
        return {
            **os.environ,
            "MW_INSTALL_PATH": str(self.root),
            "MW_SKIP_EXTERNAL_DEPENDENCIES": "1",
            "PHP_CLI_SERVER_WORKERS": "4",
            "WIKI_SERVER": self.url,
        }
