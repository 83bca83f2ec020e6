"""The coach: hints, and reviews of finished rounds."""

from cardhall.coach.hints import Hint, hint
from cardhall.coach.reviews import Summary, Verdict, review, summarise

__all__ = ["Hint", "Summary", "Verdict", "hint", "review", "summarise"]
