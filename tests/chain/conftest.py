import pytest

from tests.chain.desk import Desk


@pytest.fixture(scope="module")
def desk(wiki, tmp_path_factory):
    return Desk(wiki, tmp_path_factory.mktemp("index"))
