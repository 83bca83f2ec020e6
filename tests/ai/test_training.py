"""The networks: their integer arithmetic, their files, and the command that trains them."""

import os
import pickle
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import cardhall
from cardhall import games
from cardhall.ai.policy import RandomPolicy
from cardhall.ai.policy_network import VALUE_ONE, NetworkPolicy, PolicyNetwork
from cardhall.ai.search.determinization import Determinizer
from cardhall.ai.training.learner import Learner
from cardhall.ai.training.trainer import Trainer
from cardhall.ai.weights_file import Layers, Weights
from cardhall.arena import match
from cardhall.engine.rng import Rng
from tests.engine.test_properties import positions
from tests.support.stories import play_out

TRAIN = [sys.executable, "-m", "cardhall", "train"]


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(cardhall.__file__).parent.parent))


def shipped(name):
    return games.find(name).ai.shipped_file().read_bytes()


def reshaped(game):
    layers = [Layers(16, bytes(16), bytes(256))] * 3
    return Weights(game, layers, layers).to_bytes()


@pytest.mark.parametrize("name", cardhall.GAMES)
def test_the_shipped_weights_are_small(name):
    assert len(shipped(name)) < 500_000


@pytest.mark.parametrize("width", [16, 48])
def test_the_integer_network_agrees_with_the_one_that_learns(width):
    spec, rng, checked = games.find("hearts"), np.random.default_rng(1), 0
    features = spec.ai.features()
    for game, _ in positions("hearts", 1, share=0.2):
        state = spec.round_from(game.view(game.turn))
        features.read(state)
        if features.count < 2:
            continue
        learner = Learner.fresh(features.table, width, rng)
        learner.rows.weights *= 5
        policy = NetworkPolicy(features, [PolicyNetwork(*learner.layers())] * features.stages)
        policy.rate(state)
        rows, starts = learner.rows.weights[list(features.inputs)[: features.size]], list(features.starts)
        context = rows[: starts[0]].sum(axis=0).clip(0, 4) @ learner.dense.weights
        for index in range(features.count):
            units = np.abs(context + rows[starts[index] : starts[index + 1]].sum(axis=0))
            assert policy.values.items[index] / VALUE_ONE == pytest.approx(units @ learner.output, abs=0.03)
            checked += 1
    assert checked > 10


@pytest.mark.once
@pytest.mark.parametrize("name", cardhall.GAMES)
def test_every_game_trains_into_weights_that_play(name):
    trainer = Trainer(games.find(name), 0.01, 1)
    list(trainer.run())
    Path("a, b.weights").write_bytes(trainer.weights().to_bytes())
    game = cardhall.new(name, seed=1)
    for spec in ("club:weights=a, b.weights", "expert:weights=a, b.weights,worlds=2"):
        assert cardhall.bot(spec).choose(game.view(game.turn)) in game.legal_moves()


@pytest.mark.once
@pytest.mark.skipif(not cardhall.COMPILED, reason="interpreted, training is a hundred times slower")
def test_a_little_training_beats_random_play():
    trainer = Trainer(games.find("euchre"), 3600, 1)
    for _ in trainer.run():
        if trainer.decisions > 15_000:
            break
    trial = trainer.try_against(RandomPolicy(), 0.2)
    assert trial.margin - trial.error > 0.5


@pytest.mark.once
@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_ctrl_c_keeps_the_work_and_the_same_command_resumes_it():
    line = [*TRAIN, "sevens", "--minutes", "0.06", "--out", "mine.weights"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as process:
        next(text for text in process.stdout if "±" in text)
        process.send_signal(signal.SIGINT)
        assert "The same command resumes" in process.communicate(timeout=60)[1]
    assert play_out(cardhall.new("sevens", seed=1), "club:weights=mine.weights").over
    shown = subprocess.run(line, capture_output=True, encoding="utf-8", check=True).stdout
    assert shown.startswith("Resuming after")
    assert "The learning curve" in shown
    assert list(Path().iterdir()) == [Path("mine.weights")]


@pytest.mark.once
def test_training_replaces_no_other_file_and_names_its_extra():
    Path("notes.txt").write_text("mine", encoding="utf-8")
    done = subprocess.run([*TRAIN, "euchre", "--out", "notes.txt"], capture_output=True, encoding="utf-8")
    assert "is left alone" in done.stderr
    assert Path("notes.txt").read_text(encoding="utf-8") == "mine"
    without_scipy = "import runpy, sys; sys.modules['scipy'] = None; runpy.run_module('cardhall', run_name='__main__')"
    line = [sys.executable, "-c", without_scipy, "train", "euchre", "--out", "w"]
    assert "pip install 'cardhall[train]'" in subprocess.run(line, capture_output=True, encoding="utf-8").stderr


def test_a_copy_of_the_shipped_weights_plays_as_club_does_with_any_number_of_workers():
    Path("copy.weights").write_bytes(shipped("euchre"))
    ours, theirs = (
        match("euchre", [bot, "easy"], games=8, seed=1, jobs=jobs).bots[0]
        for bot, jobs in (("club:weights=copy.weights", 2), ("club", 1))
    )
    assert (ours.win_rate, ours.margin) == (theirs.win_rate, theirs.margin)


@pytest.mark.once
def test_the_terminal_seats_a_bot_with_its_own_weights(monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(Path.cwd()))
    Path("My Own.weights").write_bytes(shipped("sevens"))
    seats = "club:weights=My Own.weights,expert:weights=My Own.weights,worlds=2,easy"
    line = [sys.executable, "-m", "cardhall", "play", "sevens", "-o", "players=3", "--seats", seats]
    done = subprocess.run(line, input="", capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr if cardhall.COMPILED else "") == (0, "")


def test_a_bot_with_its_own_weights_can_be_pickled():
    Path("copy.weights").write_bytes(shipped("euchre"))
    bot, view = cardhall.bot("club:weights=copy.weights"), cardhall.new("euchre", seed=1, deals=[{"dealer": 3}]).view(0)
    assert bot.rate(view) == pickle.loads(pickle.dumps(bot)).rate(view)


@pytest.mark.parametrize(
    ("content", "saying"),
    [
        (None, "Cannot read the weights in w"),
        (lambda good: b"", "not a file of weights"),
        (lambda good: pickle.dumps(good), "not a file of weights"),
        (lambda good: good[:-100], "are damaged"),
        (lambda good: good[:500] + b"x" * 9 + good[509:], "are damaged"),
        (lambda good: good.replace(b"weights 2", b"weights 3", 1), "another format"),
        (lambda good: shipped("sevens"), "are for sevens, not euchre"),
        (lambda good: reshaped("euchre"), "another version of cardhall"),
        (lambda good: reshaped("bridge"), "another version of cardhall"),
    ],
)
@pytest.mark.parametrize("bot", ["club", "expert"])
def test_a_wrong_or_damaged_file_is_named(bot, content, saying):
    if content:
        Path("w").write_bytes(content(shipped("euchre")))
    game = cardhall.new("euchre", seed=1)
    with pytest.raises(cardhall.BadOption, match=saying):
        cardhall.bot(f"{bot}:weights=w").choose(game.view(game.turn))


@pytest.mark.parametrize("name", cardhall.GAMES)
def test_the_features_of_the_real_round_are_those_of_a_view(name):
    """Self-play and the search describe a round with every hand in it, so this shows that they do not peek."""
    spec, compared = games.find(name), 0

    def described(state):
        features = spec.ai.features()
        features.read(state)
        return list(features.inputs)[: features.size], list(features.moves)[: features.count]

    for seed in range(6 if cardhall.COMPILED else 1):
        for game, _ in positions(name, seed, share=0.3 if cardhall.COMPILED else 0.03):
            view = game.view(game.turn)
            if "cut" in view.legal:
                continue
            sampler, world = spec.sampler_from(view), spec.rules.new_round(view.options)
            Determinizer(sampler, world, game.turn, None).draw(Rng(seed))
            assert described(world) == described(spec.round_from(view))
            compared += 1
    assert compared
