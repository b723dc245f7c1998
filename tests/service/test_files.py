import pytest

from dejawiki.errors import InputError
from dejawiki_service.files import LARGEST_FILE, read_text

TEXT = "Café\r\nmill\n"


@pytest.mark.parametrize(
    ("saved_as", "flag"), [("utf-8", None), ("utf-8-sig", None), ("cp1252", "cp1252"), ("utf-16", "utf-16")]
)
def test_a_file_is_read_with_its_newlines_and_without_its_mark(tmp_path, saved_as, flag):
    (tmp_path / "draft").write_bytes(TEXT.encode(saved_as))
    assert read_text(tmp_path / "draft", flag) == TEXT


@pytest.mark.parametrize(
    ("content", "flag", "cause"),
    [
        (TEXT.encode("cp1252"), None, "is not UTF-8 text.*--encoding"),
        (TEXT.encode("utf-16"), None, "is not UTF-8 text.*--encoding"),
        ("mill".encode("utf-16-le"), None, "NUL bytes.*--encoding"),
        (b"mill", "klingon", "--encoding klingon"),
        (b"a" * (LARGEST_FILE + 1), None, "larger than 16 MB"),
    ],
    ids=["cp1252", "utf-16", "utf-16 without a mark", "unknown encoding", "too large"],
)
def test_a_file_that_cannot_be_read_gets_its_cause(tmp_path, content, flag, cause):
    (tmp_path / "draft").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_text(tmp_path / "draft", flag)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match="gone cannot be read: No such file"):
        read_text(tmp_path / "gone")
