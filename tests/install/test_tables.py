"""The extension added to a wiki that already has pages, on each database that can be run here."""

import json

import pytest

from dejawiki_service import sample
from scripts.schema import DATABASES, generated_sql, sql_file
from tests.servers.chain import Chain
from tests.servers.mediawiki import Wiki
from tests.servers.stack import PLUGIN
from tests.servers.wiki_api import Api

SCHEMAS = sorted(PLUGIN.glob("sql/*.json"))
TABLES = [table["name"] for schema in SCHEMAS for table in json.loads(schema.read_text())]
TITLE = "Mühle 🌊"


@pytest.mark.parametrize("database", DATABASES)
@pytest.mark.parametrize("schema", SCHEMAS, ids=lambda schema: schema.stem)
def test_the_sql_is_what_the_abstract_schema_gives(wiki_template, schema, database):
    assert sql_file(schema, database).read_text() == generated_sql(wiki_template, schema, database)


@pytest.mark.parametrize("database", ["sqlite", "mariadb"])
def test_the_update_script_makes_tables_that_carry_a_copy_to_its_case(request, database, tmp_path):
    server = request.getfixturevalue("mariadb") if database == "mariadb" else None
    with Wiki.install(tmp_path, server) as wiki:
        wiki.configure("$wgDBStrictWarnings = true; $wgSQLMode = 'STRICT_ALL_TABLES,ONLY_FULL_GROUP_BY';")
        wiki.script("importDump", sample.WIKI)

        wiki.load("DejaWiki")
        wiki.admin.edit("Before the update", "A save needs none of the tables.")
        wiki.take_errors()
        wiki.update()
        assert [wiki.sql(f"SELECT * FROM {table}") for table in TABLES] == [[]] * len(TABLES)

        with Chain(wiki) as chain:
            wiki.user("Ann").edit(TITLE, sample.DRAFT.read_text())
            chain.settle()
            wiki.update()
            admin = Api(wiki.url, "Admin")  # On MariaDB, the update signs everyone out.
            queue = admin.html("Special:DuplicateQueue")
            assert TITLE in queue and "Mills of the valley" in queue

            admin.delete(TITLE)
            chain.settle()
            assert chain.index().titled([TITLE]) == {}
            queue = admin.html("Special:DuplicateQueue")
            assert "Permission error" not in queue and TITLE not in queue
        assert wiki.take_errors() == ""
