import pytest

from tests.servers.stack import installed


@pytest.fixture
def nltk_data():
    installed("nltk")
