"""A game's trained networks as a file. It holds only numbers, so reading one never runs code.

The first line is `cardhall weights 2`. The rest is a zlib stream: one line of JSON with the game's name and each
network's width and height, and then each network's rows and its dense layer, with a byte for each weight.
"""

import json
import zlib
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from cardhall.ai.policy_network import BYTE_ZERO, WIDTH_STEP, PolicyNetwork
from cardhall.text.errors import BadOption
from cardhall.text.phrases import Phrase

_MARK = b"cardhall weights "
_FIRST_LINE = _MARK + b"2\n"
_MOST_BYTES = 20_000_000


class Layers(NamedTuple):
    width: int
    rows: bytes
    dense: bytes


def _split(weights: bytes, width: int) -> list[bytes]:
    return [weights[first : first + width] for first in range(0, len(weights), width)]


def _side_by_side(left: Layers, right: Layers) -> Layers:
    """Return one network whose values are the sums of those of two. Its dense layer is block-diagonal."""
    rows = zip(_split(left.rows, left.width), _split(right.rows, right.width), strict=True)
    zero = bytes([BYTE_ZERO])
    dense = [row + zero * right.width for row in _split(left.dense, left.width)]
    dense += [zero * left.width + row for row in _split(right.dense, right.width)]
    return Layers(left.width + right.width, b"".join(one + other for one, other in rows), b"".join(dense))


class Weights:
    """Two networks for each stage of a game. The search uses the narrow one, and `club` the sum of both.

    The wide one knows more of rare positions, and the narrow one has less of the training's noise.
    """

    def __init__(self, game: str, wide: list[Layers], narrow: list[Layers]) -> None:
        self.game = game
        self._wide, self._narrow = wide, narrow

    def __reduce__(self) -> tuple[type["Weights"], tuple[str, list[Layers], list[Layers]]]:
        return Weights, (self.game, self._wide, self._narrow)  # The unpacked networks cannot be pickled.

    @cached_property
    def wide(self) -> list[PolicyNetwork]:
        return [PolicyNetwork(*layers) for layers in self._wide]

    @cached_property
    def narrow(self) -> list[PolicyNetwork]:
        return [PolicyNetwork(*layers) for layers in self._narrow]

    @cached_property
    def both(self) -> list[PolicyNetwork]:
        return [PolicyNetwork(*_side_by_side(*pair)) for pair in zip(self._wide, self._narrow, strict=True)]

    def fits(self, heights: tuple[int, ...]) -> bool:
        return tuple(len(each.rows) // each.width for each in self._wide + self._narrow) == 2 * heights

    def to_bytes(self) -> bytes:
        networks = self._wide + self._narrow
        header = {"game": self.game, "shapes": [[each.width, len(each.rows) // each.width] for each in networks]}
        body = b"".join(each.rows + each.dense for each in networks)
        stream = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY)  # Weights seldom repeat, so matches would only cost.
        return _FIRST_LINE + stream.compress(json.dumps(header).encode() + b"\n" + body) + stream.flush()


def read_weights(path: Path) -> Weights:
    """Read a file of weights.

    Raises:
        BadOption: It cannot be read, is something else, or is damaged.
    """
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        message = Phrase("Cannot read the weights in {file}: {reason}. Check the path.", file=str(path), reason=reason)
        raise BadOption("bad-weights", message) from None
    if not data.startswith(_MARK):
        message = Phrase("{file} is not a file of weights. Make one with cardhall train.", file=str(path))
    elif not data.startswith(_FIRST_LINE):
        message = Phrase("The weights in {file} are in another format. Upgrade, or train anew.", file=str(path))
    else:
        try:
            return _parse(data[len(_FIRST_LINE) :])
        except (zlib.error, ValueError, LookupError, TypeError, RecursionError):
            message = Phrase("The weights in {file} are damaged. Copy the file again, or train anew.", file=str(path))
    raise BadOption("bad-weights", message)


@lru_cache(maxsize=8)  # A bot is often made anew from the same file, and unpacking it takes far longer than reading it.
def _parse(packed: bytes) -> Weights:
    stream = zlib.decompressobj()
    line, _, body = stream.decompress(packed, _MOST_BYTES).partition(b"\n")
    header = json.loads(line)
    networks, start = [], 0
    for width, height in header["shapes"]:
        if width <= 0 or width % WIDTH_STEP or height <= 0:
            raise ValueError
        middle, end = start + width * height, start + width * (height + width)
        networks.append(Layers(width, body[start:middle], body[middle:end]))
        start = end
    if not stream.eof or start != len(body) or not networks or len(networks) % 2:
        raise ValueError
    return Weights(str(header["game"]), networks[: len(networks) // 2], networks[len(networks) // 2 :])
