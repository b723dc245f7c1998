"""Write the SQL for SQLite, MySQL and PostgreSQL from the extension's abstract schema."""

import sys
import tempfile
from pathlib import Path

from tests.servers.mediawiki import Wiki
from tests.servers.stack import PLUGIN, REPOSITORY

DATABASES = ("mysql", "postgres", "sqlite")


def generated_sql(wiki: Wiki, schema: Path, database: str) -> str:
    output = wiki.folder / "generated.sql"
    wiki.php(
        f"-dauto_prepend_file={REPOSITORY}/scripts/php/autoload.php",
        wiki.root / "maintenance/run.php",
        "generateSchemaSql",
        f"--json={schema}",
        f"--sql={output}",
        f"--type={database}",
    )
    return output.read_text().replace(f"{PLUGIN}/", "")


def sql_file(schema: Path, database: str) -> Path:
    return schema.parent / database / f"{schema.stem}.sql"


def main() -> None:
    schemas = [Path(name).resolve() for name in sys.argv[1:]] or sorted(PLUGIN.glob("sql/*.json"))
    with tempfile.TemporaryDirectory() as folder:
        wiki = Wiki.install(Path(folder))
        for schema in schemas:
            for database in DATABASES:
                file = sql_file(schema, database)
                file.parent.mkdir(exist_ok=True)
                file.write_text(generated_sql(wiki, schema, database))
                print(file)


if __name__ == "__main__":
    main()
