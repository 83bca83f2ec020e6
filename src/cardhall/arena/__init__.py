"""Matches between bots on duplicate deals, with honest intervals."""

from cardhall.arena.match import match
from cardhall.arena.result import BotResult, Comparison, FirstFault, Result, Sprt

__all__ = ["BotResult", "Comparison", "FirstFault", "Result", "Sprt", "match"]
