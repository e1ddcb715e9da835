import json
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from game.platform.browser.files import BrowserFiles
from game.platform.browser.link import Link

PATHS = st.sampled_from(["a", "b", "a/b", "a/c", "b/a", "a/b/c"])
CONTENTS = st.binary(max_size=4)
CALLS = st.one_of(
    st.tuples(st.just("write"), PATHS, st.lists(CONTENTS, max_size=2)),
    st.tuples(st.just("append"), PATHS, st.integers(0, 6), CONTENTS),
    st.tuples(st.just("rename"), PATHS, PATHS),
    st.tuples(st.sampled_from(["remove", "make_folder"]), PATHS),
)


@settings(max_examples=150)
@given(st.lists(st.lists(CALLS, max_size=4), max_size=6))
def test_storing_only_what_was_noted_keeps_the_database_equal_to_the_folder(frames):
    with tempfile.TemporaryDirectory() as name:
        folder, link, stored = Path(name), Link('{"size": [1, 1]}'), {}
        files = BrowserFiles(link, folder, folder / "exports")
        for calls in frames:
            for verb, *values in calls:
                with suppress(OSError):
                    getattr(files, verb)(*(folder / one if isinstance(one, str) else one for one in values))
            notes = [(Path(path), offset) for _, path, offset in json.loads(link.take_commands())]
            for path in {path for path, _ in notes}:
                offset, before = min(at for noted, at in notes if noted == path), stored.pop(path, b"")
                if path.is_file():
                    stored[path] = before[:offset] + path.read_bytes()[offset:]
            assert stored == {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
