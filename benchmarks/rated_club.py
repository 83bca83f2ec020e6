"""Simulates a club whose members are bots of known strength, and rates them as the server would."""

import random

from cardhall import games
from cardhall.ai.selfplay import SelfPlay
from cardhall.bots.instant import policy_for
from cardhall.engine.results import places
from cardhall.server.ratings.model import Rating, after_game, anchors, of_bot

LEVELS = ("random", "easy", "club")  # The weakest comes first.
_BOT_SEATS = 0.25  # This share of the seats goes to the server's own bots.


def final_ratings(game: str, each_level: int, games_each: int) -> dict[str, list[float]]:
    """Seat new members at random, at tables of every size, and return their ratings by level."""
    spec, rng = games.find(game), random.Random(1)
    levels = [level for level in LEVELS for _ in range(each_level)]
    ratings, size, number = [Rating()] * len(levels), spec.rules.size_option, 0
    while sum(rating.games for rating in ratings) < games_each * len(levels):
        players = int(rng.choice(list(anchors(game).leverage)))
        options = spec.rules.options_from({size.name: players} if size else {})
        drawn = rng.sample(range(len(levels)), players)
        members = {seat: member for seat, member in enumerate(drawn) if rng.random() >= _BOT_SEATS}
        bots = [levels[members[seat]] if seat in members else rng.choice(LEVELS[1:]) for seat in range(players)]
        state, policies = spec.rules.new_round(options), [policy_for(bot, spec, options) for bot in bots]
        number += 1
        SelfPlay(state, spec.rules.new_round(options), policies, 1).play_games(number, 1)
        before = [ratings[members[seat]] if seat in members else of_bot(game, bot) for seat, bot in enumerate(bots)]
        after = after_game(game, before, places(state, spec.rules.sign))
        for seat, member in members.items():
            ratings[member] = after[seat]
    return {level: [each.mean for each, own in zip(ratings, levels, strict=True) if own == level] for level in LEVELS}
