import bz2
import gzip
import io
import lzma
import tracemalloc
from compression import zstd

import pytest

from dejawiki.errors import InputError
from dejawiki.wiki import Page, Revision, Site
from dejawiki_workers.dumps import open_dump
from dejawiki_workers.dumps.export import LONGEST_REVISION
from tests.workers.exports import export, export_of, page, revision

MILL = export(page(7, "Talk:Mühle", revision(3, "a <b> & 🌊")), language="de")
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "dump"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def long_zstd(data):
    """As `zstd --long=31` packs a stream of unknown length."""
    packer = zstd.ZstdCompressor(options={zstd.CompressionParameter.window_log: 31})
    return packer.compress(data) + packer.flush()


def newest(path, encoding=None):
    with open_dump(path, encoding) as dump:
        return list(dump.newest())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "compress", [bytes, gzip.compress, bz2.compress, lzma.compress, zstd.compress, long_zstd]
)
def test_a_dump_is_read_however_it_is_packed(saved, encoding, compress):
    path = saved(compress(MILL.encode(encoding)))
    with open_dump(path) as dump:
        assert dump.site == Site(
            "de", (("Talk", 1), ("User", 2)), "Mills", "https://mills.example/wiki/Main_Page"
        )
        assert list(dump.newest()) == [
            Revision(Page(7, 3, "Talk:Mühle", 1, "2003-01-01T00:00:00Z"), "a <b> & 🌊")
        ]
        assert dump.position == dump.size == path.stat().st_size


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-32", "gb18030"])
def test_a_named_encoding_overrides_the_declared_one(saved, encoding):
    path = saved((DECLARATION + export_of({"Mühle": "Café"})).encode(encoding))
    assert [(found.page.title, found.text) for found in newest(path, encoding)] == [("Mühle", "Café")]


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("klingon", "no known text"), ("zlib", "no known text"), ("ascii", "is not ascii")],
)
def test_a_wrong_encoding_is_named(saved, encoding, cause):
    with pytest.raises(InputError, match=cause):
        newest(saved(MILL), encoding)


def test_a_multistream_dump_is_read_from_standard_input(monkeypatch):
    streams = bz2.compress(MILL[:200].encode()) + bz2.compress(MILL[200:].encode())
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(streams)))
    assert [found.text for found in newest("-")] == ["a <b> & 🌊"]


def test_a_full_history_gives_its_newest_revision_or_all(saved):
    path = saved(
        export(page(1, "Mill", revision(1, "#REDIRECT [[A]]"), revision(5, "last"), revision(2, "b")))
    )
    assert [(found.text, found.page.redirect) for found in newest(path)] == [("last", None)]
    with open_dump(path) as dump:
        assert [found.page.redirect for found in dump.revisions()] == ["A", None, None]


def test_hidden_text_and_other_content_models_are_empty(saved):
    hidden = revision(2, "").replace("<text>", '<text deleted="deleted" bytes="9">')
    slot = "<content><role>data</role><model>json</model><text>{}</text></content>"
    pages = (
        page(1, "Hidden", revision(1, "older"), hidden),
        page(2, "Module", revision(3, "return 1", "<model>Scribunto</model>")),
        page(3, "User:A/common.js", revision(4, "alert(1)")),
        page(4, "Slots", revision(5, "main", slot)),
    )
    assert [found.text for found in newest(saved(export(*pages)))] == ["", "", "", "main"]


def test_pages_without_ids_stay_apart(saved):
    pages = "".join(f"<page><title>{name}</title><revision><text>a</text></revision></page>" for name in "AB")
    assert len({found.page.page_id for found in newest(saved(f"<mediawiki>{pages}</mediawiki>"))}) == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("PHP Deprecated: x\n" + MILL, "is not a MediaWiki XML export: it starts with 'PHP Deprecated"),
        ("<html></html>", "is not a MediaWiki XML export: its root is <html>"),
        (MILL + MILL, "goes on after its export ends, at line 7"),
        (MILL.encode("cp1252", "ignore"), "line 5, column 20.*--encoding"),
        ((DECLARATION + MILL).encode("utf-16"), "not in the encoding that it declares.*--encoding"),
        (MILL[:-40], "is cut off at line 5"),
        (gzip.compress(MILL.encode(), mtime=0)[:-30], "is cut off"),
        (zstd.compress(MILL.encode())[:-30], "is cut off"),
        (b"\x28\xb5\x2f\xfd damaged data", "cannot be read"),
        (b"BZh9 damaged data", "cannot be read"),
        (MILL.replace("</title>", "</titel>"), "is not well-formed XML: mismatched tag: line 5"),
        (MILL.replace("<id>7", "<id>x"), "has 'x' where a number belongs"),
        ('<?xml version="1.0" encoding="klingon"?>' + MILL, "declares an encoding"),
        (b"7z\xbc\xaf\x27\x1c", r"7z x -so \S+ \| dejawiki"),
        (export(page(1, "A", '<revision><text bytes="9" id="1"/></revision>')), "is a stub dump"),
        ('<!DOCTYPE m [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><mediawiki>&b;</mediawiki>', "DOCTYPE"),
        ("<mediawiki>" + "<a>" * 100, "nests elements"),
    ],
    ids=lambda value: "",
)
def test_a_bad_dump_gets_one_line_that_names_the_cause(saved, content, cause):
    path = saved(content)
    with pytest.raises(InputError, match=cause) as refusal:
        newest(path)
    assert str(refusal.value).startswith(str(path))
    assert "\n" not in str(refusal.value)


def test_a_missing_dump_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.xml cannot be read: No such file"):
        newest(tmp_path / "gone.xml")


def test_the_pages_before_a_cut_are_read(saved):
    titles = []
    whole = export_of({"A": "a", "B": "b", "C": "c"})
    with pytest.raises(InputError, match="cut off"), open_dump(saved(whole[:-40])) as dump:
        for found in dump.revisions():
            titles.append(found.page.title)
    assert titles == ["A", "B"]


def test_a_compression_bomb_is_refused_before_it_fills_memory(saved):
    ten_gigabytes = bz2.compress(b"a" * 10_000_000) * 1000
    path = saved(bz2.compress(b"<mediawiki><page><revision><text>") + ten_gigabytes)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="more than 32 MB"):
            newest(path)
        assert tracemalloc.get_traced_memory()[1] < 2 * LONGEST_REVISION
    finally:
        tracemalloc.stop()
