"""The extension's PHPUnit suite. `PHPUNIT_FILTER` narrows it, as PHPUnit's `--filter` does."""

import os

from tests.servers.stack import PLUGIN


def test_the_extension_passes_its_phpunit_suite(wiki_template, tmp_path):
    wiki = wiki_template.copy(tmp_path)
    report = wiki.phpunit("--filter", os.environ.get("PHPUNIT_FILTER", "."), PLUGIN / "tests/phpunit")
    assert "OK (" in report
