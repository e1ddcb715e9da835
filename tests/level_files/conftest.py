import pytest

from game.level_files import read_level
from game.resources import LEVELS


@pytest.fixture(scope="session")
def clean():
    return (LEVELS / "arena-20.tmx").read_text("utf-8")


@pytest.fixture
def read(tmp_path):
    """Reads text or bytes as a map that lies away from its tileset."""

    def read_as_map(content):
        path = tmp_path / "Klasse 2ä.tmx"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_level(path)

    return read_as_map
