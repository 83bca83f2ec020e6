"""A tiny search for any game. Try: cardhall arena euchre examples/search_bot.py easy --games 20"""

import random

import cardhall

club = cardhall.bot("club")


def choose(view: cardhall.View) -> str:
    """Play club's best two moves out in some games that fit the view, and keep the best on average."""
    candidates = [move for move, _ in club.rate(view)[:2]]
    if len(candidates) == 1:
        return candidates[0]
    worlds = [view.sample(random.getrandbits(32)) for _ in range(2)]
    return max(candidates, key=lambda move: sum(outcome(world.after(move), view) for world in worlds))


def outcome(game: cardhall.Game, view: cardhall.View) -> int:
    """Our points in this round if club plays the rest of it."""
    while len(game.rounds) == len(view.rounds):
        game.play(club.choose(game.view(game.turn)))
    points = game.rounds[-1].points[view.seat]
    return -points if view.game in ("okey101", "hearts") else points  # there, low is good
