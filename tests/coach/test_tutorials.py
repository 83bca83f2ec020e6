"""Each tutorial's round meets its game's main ideas, and its suggestions can be followed to the end."""

import random

import pytest

import cardhall
from cardhall import games
from cardhall.coach.tutorial import guidance
from cardhall.text.catalogues import LANGUAGES
from tests.text.test_wording import faults, said

LONGEST_TIP = 135  # characters, which is four lines on a small phone
MAIN_IDEAS = {
    "euchre": "aim trick trump bowers alone makers follow lead",
    "oh-hell": "aim trick trump hook follow lead",
    "spades": "aim trick trump draw bid nil lead follow bags",
    "hearts": "aim trick queen passing follow first-trick moon",
    "sevens": "aim sevens rows ends passing",
    "okey": "aim melds okey show draw discard pairs finish",
    "okey101": "aim melds okey opening draw discard adding",
}


def rehearse(name, rng=None):
    """Play the round as suggested, or with `rng` at random in every seat. Return all that the learner was told."""
    tutorial = games.find(name).tutorial
    game, told = cardhall.new(name, seed=1, deals=[dict(tutorial.deal)], **tutorial.options), []
    while not game.over:
        view = game.view(game.turn)
        if view.seat == 0:
            told.append(guidance(view))
            ahead = game.copy()
            for move in told[-1].suggestion.moves:
                ahead.play(move)
        if rng:
            game.play(rng.choice(view.legal))
        elif view.seat == 0:
            game = ahead
        else:
            game.play(cardhall.bot("club").choose(view))
    assert len(game.rounds) == 1
    return [*told, guidance(game.view(0))]


@pytest.mark.parametrize("name", cardhall.GAMES)
def test_a_learner_who_follows_the_coach_meets_every_main_idea(name) -> None:
    met = [tip.name for each in rehearse(name) for tip in each.tips]
    assert set(MAIN_IDEAS[name].split()) - set(met) == set()
    assert (met[0], met[-1]) == ("aim", "score")


@pytest.mark.parametrize("name", cardhall.GAMES)
def test_however_the_round_goes_the_coach_is_brief_plain_and_suggests_legal_moves(name) -> None:
    rounds = [rehearse(name), *(rehearse(name, random.Random(seed)) for seed in range(4))]
    assert faults(rounds) == []
    at_the_table = {text for language in LANGUAGES for text in said([told[:-1] for told in rounds], language)}
    assert [text for text in at_the_table if len(text) > LONGEST_TIP] == []
