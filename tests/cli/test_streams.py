"""Commands among pipes, files and shells that misbehave or speak another encoding."""

import errno
import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main, streams
from game.i18n import messages

MAIN = [sys.executable, str(Path(__file__).parents[2] / "main.py"), "--lang", "en"]
POSITION = "...../...A./...../.a.../..... light 2"
SOLVE = ["solve", "100", "6", "3"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and signals")


class Trickle(io.RawIOBase):
    """A pipe that delivers a byte at a time."""

    def __init__(self, content):
        self.rest = io.BytesIO(content)

    def readable(self):
        return True

    def readinto(self, buffer):
        return self.rest.readinto(memoryview(buffer)[:1])


class Failing(io.StringIO):
    def __init__(self, code):
        super().__init__()
        self.code = code

    def write(self, *_):
        raise OSError(self.code, os.strerror(self.code))

    __next__ = write


@pytest.fixture(autouse=True)
def as_in_a_plain_shell(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(streams, "_console_encoding", lambda: None)


@pytest.fixture
def printed_in(monkeypatch):
    def call(encoding, *arguments):
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
        monkeypatch.setattr(sys, "stderr", sys.stdout)
        main(arguments)
        return sys.stdout.buffer.getvalue().decode(encoding)

    return call


@pytest.fixture
def feed(monkeypatch):
    def connect(content):
        pipe = Trickle(content)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(pipe), "ascii"))
        return pipe

    return connect


@pytest.mark.parametrize("arguments", [SOLVE, ["--help"], ["--version"]])
def test_a_reader_that_has_left_ends_the_command_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run([*MAIN, *arguments], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


@on_linux
@pytest.mark.parametrize(
    ("line", "status", "complaint"),
    [
        ("solve 10 2 3 >/dev/full", 1, "cannot write the output: no space left on the disk"),
        ("--help >/dev/full 2>&1", 1, None),
        ("solve 10 2 3 1</dev/null", 1, "cannot write the output: not open for that"),
        ("solve 10 2 3 <&- >&- 2>&-", 0, None),
        ("solve 11 2>/dev/full", 2, None),
        ("solve 11 2>&-", 2, None),
    ],
)
def test_output_that_cannot_be_written_gives_no_traceback(line, status, complaint):
    done = subprocess.run(["sh", "-c", f'"$@" {line}', "sh", *MAIN], capture_output=True, text=True)
    expected = f"zahlenstein: {complaint}\n" if complaint else ""
    assert (done.returncode, done.stdout, done.stderr) == (status, "", expected)


@pytest.mark.parametrize(
    "line", ["analyse --level 1", "selfplay 10 --games 1", "check-level levels/arena-10.tmx", "solve 10 1 2"]
)
@pytest.mark.parametrize("json_flag", ["", "--json"])
@pytest.mark.parametrize(("code", "status", "lines"), [(errno.EPIPE, 0, 0), (errno.ENOSPC, 1, 1)])
def test_every_command_writes_in_the_same_way(run, monkeypatch, line, json_flag, code, status, lines):
    monkeypatch.setattr(sys, "stdout", Failing(code))
    ended, _, err = run(f"{line} {json_flag}", stdin=POSITION)
    assert (ended, len(err.splitlines())) == (status, lines)


def test_windows_calls_a_broken_pipe_an_invalid_argument(run, monkeypatch):
    monkeypatch.setattr(sys, "stdout", Failing(errno.EINVAL))
    monkeypatch.setattr(sys, "platform", "win32")
    assert run("solve 10 1 2") == (0, "", "")


def test_a_self_test_that_nobody_reads_still_fails(run, monkeypatch, replace_tour):
    replace_tour({"first": lambda _: None, "second": lambda _: 1 / 0})
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, Failing(errno.EPIPE))
    assert run("self-test")[0] == 1


@pytest.mark.parametrize(
    ("encoding", "signs"), [("utf-8", "− × ÷"), ("cp1252", "- × ÷"), ("cp437", "- * ÷"), ("ascii", "- * /")]
)
def test_signs_are_spelt_within_the_outputs_encoding(printed_in, encoding, signs):
    text = printed_in(encoding, "--lang", "en", *SOLVE)
    assert all(f"6 {sign} 3" in text for sign in signs.split())


def test_words_are_too(printed_in):
    text = printed_in("ascii", "--lang", "de", "check-level", "Zoë’s „Größe“ 語.tmx")
    assert 'Zoe\'s "Groesse" \\u8a9e.tmx' in text


@pytest.mark.parametrize("language", ["de", "en", "es", "fr", "tr"])
def test_every_message_in_latin_letters_can_be_spelt_in_ascii(language):
    for key, text in messages(language).items():
        if key.startswith(("cli.", "level.", "cause.", "game.")):
            assert b"\\" not in text.encode("ascii", streams.NEAREST_SPELLING), key


def test_a_pipe_gets_ascii_where_windows_has_two_code_pages(printed_in, monkeypatch):
    monkeypatch.setattr(streams, "_console_encoding", lambda: "cp850")
    assert "Plaettchen" in printed_in("cp1252", "--lang", "de", "solve", "10", "7")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    assert "Plättchen" in printed_in("utf-8", "--lang", "de", "solve", "10", "7")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_input_is_read_in_any_encoding_and_never_ahead(feed, encoding, end):
    pipe = feed(f"Zoë{end}{end} Jörg {end}\x1a".encode(encoding))
    lines = streams.read_lines()
    assert next(lines) == "Zoë"
    assert pipe.rest.tell() <= len("Zoë\n".encode(encoding))
    assert list(lines) == ["Jörg"]


def test_analyse_reads_files_that_powershell_wrote_and_joined(feed, capsys):
    feed(f"{POSITION}\r\n".encode("utf-16") * 2)
    assert main(["analyse", "--level", "1", "--json"]) == 0
    assert [json.loads(line)["position"] for line in capsys.readouterr().out.splitlines()] == [POSITION] * 2


def test_a_line_without_end_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(sys, "stdin", iter(lambda: "x" * 9999, None))
    assert len(next(streams.read_lines())) == streams.LONGEST_LINE


def test_input_that_cannot_be_read_is_bad_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", Failing(errno.EIO))
    assert main(["--lang", "de", "analyse"]) == 2
    assert "Eingabe" in capsys.readouterr().err


def test_no_progress_bar_goes_to_a_file_or_a_pipe(run):
    assert run("selfplay 10 --games 1")[2] == ""


@on_linux
def test_ctrl_c_ends_a_waiting_command_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A shell starts its background jobs with Ctrl-C ignored, and their children inherit that.
    pipes["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*MAIN, "analyse", "--json", "--level", "1"], text=True, **pipes) as process:
        print(POSITION, file=process.stdin, flush=True)
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, "")
