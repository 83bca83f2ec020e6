"""The command line, driven as a user drives it: the real program, through pipes."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import cardhall
from cardhall.coach.positions import EnteredPosition, read_position
from cardhall.records.reading import LARGEST_RECORD

PROGRAM = [sys.executable, "-m", "cardhall"]
HOME_OF_PACKAGE = str(Path(cardhall.__file__).parent.parent)
EUCHRE_DEAL = {
    "dealer": 0,
    "hands": ["JD AH 9D TC KS", "9C QC KC AC JC", "9S TS JS QS AS", "TD QD KD AD TH"],
    "stock": "9H",
}
OPENING_RACK = "r11 r12 r13 l11 l12 l13 g11 g12 g13 r1 r3 r5 r7 l1 l3 l5 l7 g1 g3 g5 g8 b9"


@pytest.fixture(autouse=True)
def _own_folders(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("PYTHONPATH", HOME_OF_PACKAGE)
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")


def run(line: str, *typed: str, status: int = 0, **environment: str) -> subprocess.CompletedProcess[str]:
    result = subprocess.run(
        [*PROGRAM, *shlex.split(line)],
        input="".join(f"{each}\n" for each in typed),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
        timeout=120,
    )
    assert "Traceback" not in result.stderr
    assert result.returncode == status, result.stderr
    return result


def start(line: str) -> subprocess.Popen[bytes]:
    """A game that is waiting for its first move."""
    pipe = subprocess.PIPE
    process = subprocess.Popen([*PROGRAM, *shlex.split(line)], stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0)
    seen = b""
    while not re.search(rb"\nMoves .*\n> $", seen, re.DOTALL):
        chunk = process.stdout.read(4096)
        assert chunk, process.stderr.read()
        seen += chunk
    return process


def saved_path(output: str) -> Path:
    return Path(shlex.split(output.splitlines()[-1])[-1])


def saved(output: str) -> cardhall.Game:
    return cardhall.load(saved_path(output).read_bytes())


def moves_of(game: cardhall.Game, seat: int = 0) -> list[str]:
    return [play.move for play in game.view(seat).moves if play.seat == seat]


def write_record(game: cardhall.Game, *moves: str, **notes: object) -> None:
    for move in moves:
        game.play(move)
    game.notes = notes
    Path("game.toml").write_text(game.record(), encoding="utf-8")


def dealer_to_discard(**notes: object) -> None:
    write_record(cardhall.new("euchre", seed=1, deals=[EUCHRE_DEAL]), "order", **notes)


def about_to_end(name: str) -> cardhall.Game:
    game, bot = cardhall.new(name, seed=2), cardhall.bot("club", seed=2)
    while not game.over:
        game.play(bot.choose(game.view(game.turn)))
    for _ in range(12):
        game.undo()
    return game


@pytest.mark.parametrize("name", cardhall.GAMES)
def test_every_game_is_played_to_its_end(name: str) -> None:
    game = about_to_end(name)
    write_record(game, seats=["human"] * game.players)
    moves = []
    bot = cardhall.bot("club", seed=1)
    while not game.over:
        moves.append(bot.choose(game.view(game.turn)))
        game.play(moves[-1])
    output = run("play --resume game.toml", "help", "score", "moves", "table", "rules", *moves).stdout
    assert re.search(r"Game over: .* (won|tied)\.", output)
    assert saved(output).scores == game.scores


@pytest.mark.parametrize("name", cardhall.GAMES)
def test_a_seeded_game_goes_the_same_way_with_or_without_a_break(name: str) -> None:
    straight = run(f"play {name} --seed 5 --bot easy", *"121212").stdout
    paused = run(f"play {name} --seed 5 --bot easy", *"121", "quit").stdout
    resumed = run(f"play --resume {saved_path(paused)}", *"212").stdout
    assert saved_path(resumed) == saved_path(paused) != saved_path(straight)
    assert moves_of(saved(straight))
    assert saved(resumed).record() == saved(straight).record()
    assert max(map(len, straight.splitlines()[:-1])) <= 80


@pytest.mark.parametrize("name", cardhall.GAMES)
def test_ctrl_c_saves_and_prints_a_command_that_resumes(name: str) -> None:
    with start(f"play {name} --names Ann --bot club") as process:
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
        assert process.stderr.read() == b""
        command = process.stdout.read().decode().splitlines()[-1]
    again = subprocess.run(command, shell=True, input="", capture_output=True, encoding="utf-8", check=True)
    assert "> Ann" in again.stdout


def test_ctrl_c_saves_while_bots_are_playing() -> None:
    line = "play euchre -o target=100 --seats club,club,club,club"
    with subprocess.Popen([*PROGRAM, *line.split()], stdout=subprocess.PIPE, encoding="utf-8") as process:
        next(line for line in process.stdout if "Round 2 is over" in line)
        process.send_signal(signal.SIGINT)
        assert len(saved(process.stdout.read()).rounds) >= 2


def test_a_broken_pipe_saves_the_game() -> None:
    with start("play euchre --bot club") as process:
        process.stdout.close()
        process.stdin.write(b"1\n")
        assert process.wait(30) == 1
        (line,) = process.stderr.read().decode().splitlines()
    assert saved(line).name == "euchre"


def test_the_menu_offers_the_games() -> None:
    output = run("play", "chess", "1").stdout
    assert all(name in output for name in cardhall.GAMES)
    assert "There is no game 'chess'" in output
    assert saved(output).name == cardhall.GAMES[0]


@pytest.mark.parametrize("typed", ["discard 9D", "9d", " Discard  9♦ "])
def test_a_move_is_typed_loosely(typed: str) -> None:
    dealer_to_discard()
    assert moves_of(saved(run("play --resume game.toml", typed).stdout)) == ["discard 9D"]


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-32", "\n"), ("utf-8", "\r")]
)
def test_moves_are_piped_however_they_were_saved(encoding: str, end: str) -> None:
    typed = f"pass 5♦{end}PASS 10s{end}".encode(encoding)
    locale = {"PYTHONIOENCODING": "utf-8" if encoding == "utf-8" else "cp1252"}
    command = [*PROGRAM, "play", "hearts", "--seed", "1", "--save", "game.toml"]
    subprocess.run(command, input=typed, capture_output=True, env=os.environ | locale, timeout=120, check=True)
    assert cardhall.load(Path("game.toml").read_bytes()).view(0).passed == ("5D", "TS")


def test_a_number_picks_from_the_list() -> None:
    dealer_to_discard()
    output = run("play --resume game.toml", "7", "3").stdout
    assert "3) discard 10♣" in output
    assert "There is no move 7" in output
    assert moves_of(saved(output)) == ["discard TC"]


@pytest.mark.parametrize("line", ["oh-hell -o rounds=[7]", "spades -o players=4"])
def test_a_number_is_a_bid_while_bidding(line: str) -> None:
    output = run(f"play {line} --seats human,human,human,human --seed 1", "3").stdout
    assert [play.move for play in saved(output).view(None).moves] == ["bid 3"]


def test_a_wrong_move_explains_itself_and_asks_again() -> None:
    dealer_to_discard()
    output = run("play --resume game.toml", "discard as", "discard", "[bold]\x1b[2J", "", "9d").stdout
    assert "You do not hold A♠" in output
    assert "fits more than one move" in output
    assert "[bold]" in output
    assert "\x1b" not in output
    assert moves_of(saved(output)) == ["discard 9D"]


def test_undo_goes_back_past_the_bots_to_the_persons_own_decision() -> None:
    dealer_to_discard()
    output = run("play --resume game.toml", "undo", "9d", "undo", "ks").stdout
    assert "no move to take back" in output
    assert moves_of(saved(output)) == ["discard KS"]


def test_a_shortcut_makes_several_moves_and_one_undo_takes_them_back() -> None:
    write_record(
        cardhall.new("okey101", seed=1, deals=[{"dealer": 3, "hands": [OPENING_RACK, "", "", ""], "stock": "b1"}])
    )
    assert len(moves_of(saved(run("play --resume game.toml", "open").stdout))) >= 3
    output = run("play --resume game.toml", "open", "undo", "b9", "draw").stdout
    assert moves_of(saved(output)) == ["discard b9", "draw"]
    assert "You got " in output


def test_people_at_one_keyboard_do_not_see_each_others_cards() -> None:
    dealer_to_discard()
    output = run("play --resume game.toml --seats human,human --names Ann,Bob", "", "ks", "").stdout
    anns, bobs = output.split("Pass the keyboard to Bob")
    assert "K♠" in anns
    assert "Q♣" not in anns
    assert "Ann: discard ??" in bobs
    assert "Q♣" in bobs
    assert "K♠" not in bobs


def test_names_stay_text() -> None:
    output = run("play euchre --seats human,human --names '[red]x[/b],AS' --seed 1", "", "score").stdout
    assert "[red]x[/b] and " in output
    assert "AS and " in output
    dealer_to_discard(seats=["human", "club", "club", "club"], names=["\x1b[2J", "b", "c", "d"])
    assert "\x1b" not in run("play --resume game.toml").stdout


def test_only_built_in_bots_come_from_a_file() -> None:
    dealer_to_discard(seats=["human", "cmd:./program", "club", "club"])
    assert "no built-in bot" in run("play --resume game.toml", status=1).stderr
    run("play --resume game.toml --seats human")


def test_a_save_never_overwrites_another_file() -> None:
    dealer_to_discard()
    before = Path("game.toml").read_text()
    output = run("play --resume game.toml", "save game.toml", "save My Game.toml", "9d").stdout
    assert "is not this game" in output
    assert Path("game.toml").read_text() == before
    assert saved_path(output).name == "My Game.toml"
    assert moves_of(saved(output)) == ["discard 9D"]


def test_a_failed_save_falls_back_to_the_working_folder(tmp_path: Path) -> None:
    for blocked in ("data", "Library"):
        Path(blocked).write_text("a file where the folder should be")
    result = run("play euchre")
    assert "Cannot save" in result.stderr
    assert saved_path(result.stdout).parent == tmp_path


def test_colour_and_symbols_suit_the_output() -> None:
    line = "play euchre --seed 3"
    assert "\x1b[1;31m" in run(line, "1", FORCE_COLOR="1", TERM="xterm").stdout
    assert "\x1b" not in run(line, "1", FORCE_COLOR="1", TERM="xterm", NO_COLOR="1").stdout
    plain = run(line, "1", "score", PYTHONIOENCODING="ascii").stdout
    assert "10D" in plain
    assert "?" not in plain.replace("??", "")


def test_signs_are_spelt_plainly_where_the_output_lacks_them() -> None:
    output = run("arena sevens club random --games 40 --seed 1 --jobs 1", PYTHONIOENCODING="ascii").stdout
    assert " +- " in output
    assert "?" not in output


@pytest.mark.skipif(sys.platform != "linux", reason="needs file names that are only bytes")
def test_a_game_is_saved_although_a_bots_path_is_not_in_the_locales_encoding() -> None:
    Path("çok.py").write_text("def choose(view): return view.legal[0]")
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run("play hearts --seed 1 --bot çok.py --save game.toml", "save", "1", **ascii_locale)
    assert cardhall.load(Path("game.toml").read_bytes()).view(0).passed


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("plya", "plya"),
        ("play --sede 1", "--sede"),
        ("play euchre --seed x", "--seed"),
        ("play eucher", "Did you mean euchre?"),
        ("play euchre -o taget=5", "Did you mean target?"),
        ("play euchre -o target=lots", "a whole number"),
        ("play euchre -o target", "target=VALUE"),
        ("play euchre --preset canada", "canadian"),
        ("play euchre --seats human,clbu", "club"),
        ("play euchre --seats human,club,club,club,club", "4 seats"),
        ("play euchre --bot classic", "does not play"),
        ("play euchre --names 'a\x1b'", "cannot be a name"),
        ("play euchre --save nowhere/game.toml", "no folder"),
        ("play --resume game.toml --seed 1", "leave out"),
        ("rules chess", "no game"),
        ("verify", "FILE"),
        ("rack r1 r2", "--sign"),
        ("rack r1 x2 --sign b3", "'x2'"),
    ],
)
def test_a_bad_command_line_gets_one_line(line: str, cause: str) -> None:
    (message,) = run(line, status=2).stderr.splitlines()
    assert cause in message


def test_version_says_whether_the_engine_is_compiled() -> None:
    assert ("(compiled engine)" if cardhall.COMPILED else "slower") in run("--version").stdout


@pytest.mark.parametrize("name", cardhall.GAMES)
def test_rules_list_every_option(name: str) -> None:
    options = list(cardhall.new(name).options)
    assert [option["name"] for option in json.loads(run(f"rules {name} --json").stdout)["options"]] == options
    assert set(options) <= set(run(f"rules {name}").stdout.split())


def test_rules_list_the_games() -> None:
    assert tuple(game["name"] for game in json.loads(run("rules --json").stdout)) == cardhall.GAMES


def test_verify_goes_on_after_a_bad_file() -> None:
    dealer_to_discard()
    Path("bad.toml").write_text(Path("game.toml").read_text().replace('"order"', '"AS"'))
    with Path("huge.toml").open("wb") as huge:
        huge.truncate(3 * LARGEST_RECORD)
    Path("empty").mkdir()
    line = "verify bad.toml 'missing\n.toml' huge.toml empty game.toml"
    result = run(line, status=1)
    assert result.stdout == "game.toml: ok, euchre, 0 rounds finished, 1 move, scores 0 0 0 0, seat 0 to move\n"
    assert len(result.stderr.splitlines()) == 4
    assert "bad.toml: Round 1, move 1" in result.stderr
    reports = json.loads(run(f"{line} --json", status=1).stdout)
    assert [report["ok"] for report in reports] == [False, False, False, False, True]
    assert reports[2]["code"] == "too-large"


def test_rack_shows_the_melds_and_how_far_it_is_from_opening() -> None:
    output = run("rack r11r12r13 g5, g6 b4 l1 --sign b3").stdout
    assert "g5 g6 b4*" in output
    assert "54 points: 47 short of the 101 needed to open." in output
    report = json.loads(run("rack r1 r1 l2 --sign b3 --pairs --game okey --json").stdout)
    assert (report["melds"], report["rest"], report["short"]) == ([["r1", "r1"]], ["l2"], 6)


@pytest.mark.parametrize(
    ("rack", "verdict"),
    [
        ("r1 r1 r2 r2 b5 b5 g7 g7 l9 l9 r13", "Only 0 points in melds, but 5 pairs: enough to open."),
        (
            "r11 r12 r13 g11 g12 g13 l11 l12 l13 r1 --pairs",
            "Only 0 pairs in all, but 108 points in melds: enough to open.",
        ),
        ("r1 r1 r2 r2 b5 b5 g7 g7 l9 l9 g2 g2 l5 l5 r13 --game okey", "but 7 pairs: enough to finish."),
    ],
)
def test_rack_says_when_the_other_way_is_enough(rack, verdict) -> None:
    assert verdict in run(f"rack {rack} --sign b3").stdout
    assert json.loads(run(f"rack {rack} --sign b3 --json").stdout)["enough"]


def test_a_rack_may_be_copied_from_the_output() -> None:
    assert json.loads(run("rack g5 g6 b4* --sign b3 --json").stdout)["value"] == 18


def test_a_position_line_may_be_pasted() -> None:
    line = "\ufeffR4R11R12L10L11L12B11/l9 g1r2  b13/r1r2r3 b7b8b9//12g6\u200b".replace(" ", "\N{NO-BREAK SPACE}")
    position = EnteredPosition(game="okey101", line=line, opened=["melds"])
    assert read_position(position).view.piles == (("l9",), ("g1", "r2"), (), ("b13",))


@pytest.mark.parametrize(
    ("line", "unused"),
    [
        ("okey r1 --sign b3 --line r1 --moves draw --seat 1", ["--moves", "--seat", "HAND", "--sign"]),
        ("hearts 2C --up 9H --opened no", ["--opened", "--up"]),
        ("euchre JH --up 9H --seat 1", []),
    ],
)
def test_advise_names_what_it_does_not_use(line: str, unused: list[str]) -> None:
    assert re.findall(r"(\S+) is not used", run(f"advise {line} --language en", status=1).stderr) == unused


@pytest.mark.parametrize(
    ("arguments", "partner"), [("", "expert"), ("--seed 1", "expert:worlds=200"), ("--bot easy", "easy")]
)
def test_the_expert_is_the_usual_partner(arguments: str, partner: str) -> None:
    assert saved(run(f"play spades --preset partners {arguments}").stdout).notes["seats"][2] == partner


@pytest.mark.skipif(sys.platform == "win32", reason="has no such modes")
def test_only_its_owner_can_read_a_saved_game(tmp_path):
    command = [sys.executable, "-m", "cardhall", "play", "sevens", "--seed", "1", "--save", tmp_path / "game.toml"]
    subprocess.run(command, input=b"1\n", capture_output=True, check=True)
    assert (tmp_path / "game.toml").stat().st_mode & 0o777 == 0o600
