import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.cli import main
from game.cli.arguments import parse
from game.i18n import Translator
from game.play.game import Game

ROOT = Path(__file__).parents[2]
OPENING = "..bed/...cf/E...a/AB.../CFD.. light 3"
WIN_IN_ONE = "...../...A./...../.a.../..... light 2"
GERMAN = ("DE", "de_DE", "de-AT", "de_CH.UTF-8", "German_Germany.1252", "Deutsch")
BOARDS = json.loads((ROOT / "tests" / "data" / "boards.json").read_text("utf-8"))


@pytest.mark.parametrize("level", range(1, 6))
def test_analyse_rates_every_legal_move(output, level):
    answer = json.loads(output(f"analyse --json --level {level} '{OPENING}'"))
    assert list(answer) == ["position", "move", "chances"]
    assert answer["position"] == OPENING
    assert answer["move"] in answer["chances"].keys() == {"a1a2", "a1b1", "a1b2"}
    assert all(0 <= chance <= 1 for chance in answer["chances"].values())


@pytest.mark.parametrize(
    ("position", "move"), [(WIN_IN_ONE, "d4e5"), (WIN_IN_ONE.replace("light", "dark"), "b2a1")]
)
def test_analyse_gives_the_movers_chance(output, position, move):
    answer = json.loads(output(f"--json analyse '{position}'"))
    assert (answer["move"], sorted(answer["chances"].values())) == (move, [0, 0, 1])


def test_analyse_is_readable_by_default(output):
    lines = output(f"analyse '{WIN_IN_ONE}'").splitlines()
    assert (lines[0], lines[1].split(), lines[-1]) == (WIN_IN_ONE, ["d4e5", "100.0%"], "Level 5 plays d4e5.")


def test_analyse_takes_positions_quoted_unquoted_or_piped(output):
    quoted = output(f"analyse --json --level 2 '{OPENING}' '{WIN_IN_ONE}'")
    assert len(quoted.splitlines()) == 2
    assert output(f"analyse --json --level 2 {OPENING} {WIN_IN_ONE}") == quoted
    assert output("analyse --json --level 2", stdin=f"\ufeff{OPENING}\r\n\n{WIN_IN_ONE}") == quoted
    assert output("analyse --json") == ""


def test_analyse_stops_at_a_bad_line_and_keeps_the_answers_so_far(run):
    status, out, err = run("analyse --json", stdin=f"{WIN_IN_ONE}\nrubbish\n{WIN_IN_ONE}\n")
    assert (status, json.loads(out)["move"]) == (2, "d4e5")
    assert "rubbish" in err


def test_analyse_answers_each_line_before_the_next_is_sent(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = [sys.executable, str(ROOT / "main.py"), "analyse", "--json", "--level", "2"]
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process,
        ThreadPoolExecutor(1) as reader,
    ):
        try:
            for position in (OPENING, WIN_IN_ONE):
                print(position, file=process.stdin, flush=True)
                # The timeout only turns a missing flush from a hang into a failure.
                assert json.loads(reader.submit(process.stdout.readline).result(300))["position"] == position
        finally:
            process.stdin.close()
        assert process.stdout.read() == ""
    assert process.returncode == 0


def test_solve_gives_every_number_in_range(output):
    sums = json.loads(output("solve 10 2 3 9 --json"))["sums"]
    assert list(sums) == ["1", "4", "5", "6", "7", "8", "10"]
    assert json.loads(output("solve 10 7 --json")) == {"sums": {}}


@pytest.mark.parametrize(
    ("hand", "number", "digits"),
    [("100 2 3 4", "14", "2 3 4"), ("dezi 4 7", "33", "40 7"), ("profi 900 joker", "225", "4 900")],
)
def test_solve_writes_plain_arithmetic(output, hand, number, digits):
    sums = json.loads(output(f"solve --json {hand}"))["sums"]
    assert sorted(re.findall(r"\d+", sums[number])) == digits.split()
    for target, text in sums.items():
        assert re.fullmatch(r"[\d+\-*/()]+", text)
        assert eval(text) == int(target)


def test_solve_uses_the_school_signs_of_the_language(output):
    assert "2 = 6 ÷ 3" in output("solve 100 6 3")
    assert "2 = 6 : 3" in output("solve 100 6 3 --lang de")
    assert output("solve 10 7") == "These tiles reach no number.\n"


@pytest.mark.parametrize(("game", "seats"), [("einstein", "1,3"), ("20", "1,3"), ("dezi", "1,1,2,2")])
def test_selfplay_accounts_for_every_game_and_repeats_with_a_seed(output, game, seats):
    line = f"--seed 4 selfplay {game} --seats {seats} --games 3 --json"
    tally = json.loads(output(line))
    assert list(tally) == ["wins", "no_winner"]
    assert (len(tally["wins"]), sum(tally["wins"]) + tally["no_winner"]) == (len(seats.split(",")), 3)
    assert json.loads(output(line)) == tally


def test_selfplay_rotates_who_starts_and_shows_its_progress(run, monkeypatch):
    first_movers, play_out = [], Game.play_out

    def watch(game):
        first_movers.append(game.match.seat_to_act)
        return play_out(game)

    monkeypatch.setattr(Game, "play_out", watch)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    status, out, err = run("--seed 1 selfplay 10 --seats 1,2,3 --games 4")
    assert (status, first_movers) == (0, [0, 1, 2, 0])
    labels = [line.split(":")[0] for line in out.splitlines()]
    assert labels == ["Seat 1, level 1", "Seat 2, level 2", "Seat 3, level 3", "No winner"]
    assert "/4" in err


@pytest.mark.parametrize("arena", BOARDS)
def test_check_level_prints_the_board(output, arena):
    line = f"check-level levels/arena-{arena}.tmx"
    assert json.loads(output(f"{line} --json")) == {"arena": arena, "numbers": BOARDS[arena]}
    assert " ".join(map(str, BOARDS[arena][0])) in " ".join(output(line).split())


def test_check_level_knows_einsteins_board(output):
    assert json.loads(output("check-level levels/einstein.tmx --json")) == {"game": "einstein"}


def test_check_level_describes_party_maps(output):
    assert output("check-level levels/dragon.tmx").splitlines()[1:4] == ["..DDD..", "..DDD..", ".1...2."]
    assert json.loads(output("check-level levels/race.tmx --json"))["lanes"] == 3


BAD_INPUT = [
    ("dance", "dance"),
    ("--lang xx", "xx"),
    ("--size big", "big"),
    ("--size 1x1", "1x1"),
    ("--seed x", "--seed"),
    ("--data-dir main.py", "main.py"),
    ("play", "game"),
    ("play chess", "chess"),
    ("play einstein --seats human,1,2", "2 seats"),
    ("play 10 --seats human", "2 to 4"),
    ("play 10 --seats human,6", "'6'"),
    ("play 10 --board missing.tmx", "missing.tmx"),
    ("play 10 --board levels/arena-20.tmx", "arena-20.tmx"),
    ("play rush --seats 1,1,1,1,1", "1 to 4"),
    ("play race --board levels/race.tmx", "--board"),
    ("selfplay rush", "rush"),
    ("analyse --level 6", "--level"),
    ("analyse ''", "five ranks"),
    (f"analyse '{OPENING}' 'two\nlines/'", "two"),
    (f"analyse '{OPENING[:-2]}'", "roll"),
    (f"analyse '{OPENING[:-1]}7'", "'7'"),
    ("analyse '....A/...../..a../...../..... dark 1'", "over"),
    ("solve einstein 1 2", "einstein"),
    ("solve 10", "TILE"),
    ("solve 10 0 1", "'0'"),
    ("solve 10 -1 1", "'-1'"),
    ("solve dezi 40 1", "'40'"),
    ("solve profi 150 1", "'150'"),
    ("solve 10 1 2 3 4 5 6", "at most 5"),
    ("solve 100 1 joker", "no joker"),
    ("solve dezi 1 200", "no hundred"),
    ("solve profi 100 200", "at most 1"),
    ("selfplay 10 --seats human,1", "human"),
    ("selfplay 10 --seats 1,1,1,1,1", "not 5"),
    ("selfplay 10 --games 0", "--games"),
    ("check-level missing.tmx", "missing.tmx"),
    ("check-level levels", "levels"),
    ("check-level main.py", "main.py"),
    ("check-level main.py/a.tmx", "a.tmx"),
    ("--data-dir '' solve 10 1", "--data-dir"),
    ("solve 10 1 --seed", "--seed"),
    ("solve 10 1 --json=yes", "yes"),
    ("solve 10 1 --s 1", "--size"),
    ("solve 10 1 --fast", "--fast"),
    ("check-level 'red\x1b[31m.tmx'", "red [31m.tmx"),
    ("self-test --screenshots main.py/pictures", "pictures"),
    (f"analyse '{OPENING.replace('light', 'white')}'", "white"),
    (f"analyse '{OPENING.replace('bed', 'be')}'", "rank 5"),
    (f"analyse '{OPENING.replace('bed', 'bee')}'", "twice"),
    (f"analyse '{OPENING.replace('bed', 'be{')}'", "'{'"),
]


@pytest.mark.parametrize("json_flag", ["", "--json"])
@pytest.mark.parametrize(("line", "cause"), BAD_INPUT)
def test_bad_input_gets_one_line_that_names_the_cause(run, line, cause, json_flag):
    status, out, err = run(f"{json_flag} {line}")
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("line", [line for line, _ in BAD_INPUT if "--lang" not in line])
def test_bad_input_is_refused_in_the_chosen_language(run, line):
    english, german = (run(f"{line} --lang {language}")[2] for language in ("en", "de"))
    assert english != german
    assert not re.search(r"\b(the|is|not|argument|of|or|to|from)\b", german)


@pytest.mark.parametrize("command", ["", "play", "analyse", "solve", "selfplay", "check-level", "self-test"])
@pytest.mark.parametrize("flag", ["--help", "/?"])
def test_the_help_is_in_the_chosen_language(run, capsys, command, flag):
    with pytest.raises(SystemExit, match="0"):
        run(f"{command} {flag} --lang=de")
    text = capsys.readouterr().out
    assert text.startswith(f"Aufruf: zahlenstein {command}")
    assert not re.search(r"\b(the|show|usage|options|arguments)\b", text)


def test_without_a_choice_errors_follow_the_system(monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "de_AT")
    assert main(["--lang", "xx"]) == 2
    assert "gibt es nicht" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("solve Dezi 4 JOKER", "solve dezi 4 joker"),
        ("SOLVE 20 3 4 --JSON", "solve 20 3 4 --json"),
        (
            "--seed 1 Selfplay EinStein --seats '1 2' --Games=2",
            "--seed 1 selfplay einstein --seats 1,2 --games 2",
        ),
        *((f"solve 100 6 3 --lang {name}", "solve 100 6 3 --lang de") for name in GERMAN),
        ("solve 20 3 '4\r'", "solve 20 3 4"),
        (f"analyse --level 1 {WIN_IN_ONE.replace('light', 'Light')}", f"analyse --level 1 {WIN_IN_ONE}"),
        (f"analyse --level 1 \"'{WIN_IN_ONE}'\"", f"analyse --level 1 {WIN_IN_ONE}"),
    ],
)
def test_other_spellings_mean_the_same(output, typed, meant):
    assert output(typed) == output(meant)


def test_paths_keep_their_letter_case_and_lose_what_the_shell_left(monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    say = Translator("en")
    args = parse(["--Data-Dir", "Play", "Play", "10", "--board=~/My.TMX"], say)
    assert (args.command, args.data_dir, args.board) == ("play", Path("Play"), tmp_path / "My.TMX")
    monkeypatch.setattr(sys, "platform", "win32")
    assert parse(["--data-dir", 'My games"'], say).data_dir == Path("My games")


def test_german_figures_have_a_decimal_comma(output):
    assert "100,0%" in output(f"analyse --level 1 --lang de {WIN_IN_ONE}")


def test_the_manuals_python_example_runs(capsys):
    manual = (ROOT / "docs" / "commands.md").read_text("utf-8")
    example, printed = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", manual, re.DOTALL).groups()
    exec(example.replace("zahlenstein.", "game."), {})
    assert capsys.readouterr().out == printed
