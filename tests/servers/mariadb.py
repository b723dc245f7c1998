"""MariaDB, whose root signs in from loopback with no password."""

import getpass
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tests.servers.process import HOST, Server
from tests.servers.stack import program


class MariaDb(Server):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._options = ["--no-defaults", f"--datadir={folder}/data", f"--user={getpass.getuser()}"]
        install = [program("mariadb-install-db"), *self._options, "--auth-root-authentication-method=normal"]
        subprocess.run(install, check=True, capture_output=True)

    def command(self) -> Sequence[str]:
        address = [f"--bind-address={HOST}", f"--port={self.port}", "--socket=mariadb.sock"]
        return [program("mariadbd"), *self._options, *address, "--innodb-flush-log-at-trx-commit=0"]

    def ready(self) -> bool:
        return "ready for connections" in self.log
