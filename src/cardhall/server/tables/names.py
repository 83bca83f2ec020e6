"""The names at a table. No two are alike, and nobody's reads as "You"."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from http import HTTPStatus
from itertools import count

from cardhall.bots import HUMAN
from cardhall.server.refusals import Refusal
from cardhall.server.storage.seats import Seat
from cardhall.text.catalogues import LANGUAGES, translated
from cardhall.text.phrases import Phrase

LONGEST_NAME = 20
_MOST_CACHED = 10_000

_Given = tuple[str | None, ...]  # This holds each person's stored name, and None for each bot.

_YOU = Phrase("You")
_BOT_NAMES = (
    Phrase("Wolf"),
    Phrase("Fox"),
    Phrase("Owl"),
    Phrase("Lynx"),
    Phrase("Hare"),
    Phrase("Otter"),
    Phrase("Crow"),
    Phrase("Bear"),
)
# A name loses control characters, lone surrogates, and marks that change the direction of the text around it.
_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_TELLING_CATEGORIES = "LNS"  # Letters, numbers and symbols tell names apart. Accents, spaces and punctuation do not.
_PUNCTUATION = "P"  # It counts only in a name that has nothing else.


def cleaned(name: str) -> str:
    """Return a name as it is stored, or refuse one that is too long."""
    safe = "".join(
        c
        for c in name
        if c.isspace() or (unicodedata.category(c) not in _UNSAFE_CATEGORIES and c not in _DIRECTION_MARKS)
    )
    clean = unicodedata.normalize("NFC", " ".join(safe.split()))
    if len(clean) > LONGEST_NAME:
        message = Phrase("A name has at most {most} characters: shorten it.", most=LONGEST_NAME)
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "name-too-long", message)
    return clean


def checked(name: str) -> str:
    """Return a player's name as it is stored, or refuse one that no table could show. It may be empty."""
    clean = cleaned(name)
    if clean and not _usable(clean):
        message = Phrase("Your friends could not tell who {name} is: choose another name.", name=clean)
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "bad-name", message)
    return clean


def for_seat(seats: Sequence[Seat], number: int, name: str) -> str:
    """Return the name that a person gets in this seat. If another seat has one like it, a number is added."""
    others = [shown for each, shown in enumerate(_distinct(_given(seats))) if each != number]
    return _numbered(name, {each for other in others for each in _spellings(other)}) if _usable(name) else ""


def shown(seats: Sequence[Seat], you: int | None, language: str) -> list[str]:
    """Return the name to show for each seat, to the viewer in seat `you`."""
    return list(_shown(_given(seats), you, language))


def _given(seats: Sequence[Seat]) -> _Given:
    return tuple(seat.name if seat.player == HUMAN else None for seat in seats)


@lru_cache(_MOST_CACHED)
def _shown(given: _Given, you: int | None, language: str) -> tuple[str, ...]:
    names = list(_distinct(given))
    if you is not None and (own := given[you]) is not None and not _usable(own):
        names[you] = _YOU
    return tuple(translated(name, language) for name in names)


@lru_cache(_MOST_CACHED)
def _distinct(seats: _Given) -> tuple[str, ...]:
    """Name every seat. Stored names can still be alike, at a table that an older release saved."""
    names: dict[int, str] = {}
    used: set[str] = set()

    def give(number: int, name: str) -> None:
        names[number] = name
        used.update(_spellings(name))

    people = {number: name for number, name in enumerate(seats) if name is not None}
    for number, name in people.items():
        if not _usable(name):
            give(number, Phrase("Player {number}", number=number + 1))
    for number, name in people.items():
        if number not in names:
            give(number, _numbered(name, used))
    # Each bot has its seat's own name. Those whose names people have taken then get the first that are left.
    for number, name in enumerate(_BOT_NAMES[: len(seats)]):
        if number not in names and used.isdisjoint(_spellings(name)):
            give(number, name)
    for number in range(len(seats)):
        if number not in names:
            give(number, next(name for name in _BOT_NAMES if used.isdisjoint(_spellings(name))))
    return tuple(names[number] for number in range(len(seats)))


def _numbered(name: str, used: set[str]) -> str:
    def candidates() -> Iterator[str]:
        yield name
        for number in count(2):
            suffix = f" {number}"
            yield name[: LONGEST_NAME - len(suffix)].rstrip() + suffix

    return next(candidate for candidate in candidates() if folded(candidate) not in used)


def _usable(name: str) -> bool:
    return folded(name) not in _unusable()


@cache
def _unusable() -> frozenset[str]:
    return frozenset({"", *_spellings(_YOU)})


def _spellings(name: str) -> set[str]:
    """Return a name as it is compared, in every language."""
    return {folded(translated(name, language)) for language in LANGUAGES}


@lru_cache(_MOST_CACHED)
def folded(name: str) -> str:
    """Return what is left of a name without its case and accents, so that names that look alike are equal."""
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", name).casefold()).replace("ı", "i")
    return _only(letters, _TELLING_CATEGORIES) or _only(letters, _PUNCTUATION)


def _only(text: str, categories: str) -> str:
    return "".join(c for c in text if unicodedata.category(c)[0] in categories)
