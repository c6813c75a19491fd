import pytest

from tests.support import Studio


@pytest.fixture
def studio(tmp_path):
    return Studio(tmp_path)
