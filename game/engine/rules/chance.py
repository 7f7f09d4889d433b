"""The one source of chance in a match."""

import math
import os
from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, TypeVar

from game.formats.problems import BadInput
from game.words import listed

T = TypeVar("T")
_MASK = 2**64 - 1
# A sealed seed is this mark, then a key of 128 bits, then a count of the draws in 64 bits.
_SEAL = int.from_bytes(b"hairpin1")


class ForcedDieError(BadInput):
    """A scenario forced a result that the die does not have."""


@dataclass(slots=True)
class Chance:
    """Its whole state is one integer, so copying or saving a match stays cheap.

    It is SplitMix64, which can be run backwards from its output; or, with a `sealed_seed`,
    BLAKE2b of a key and a counter, which cannot.
    """

    seed: int
    forced: list[Any] = field(default_factory=list)

    def bits(self) -> int:
        if self.seed > _MASK and is_sealed(self.seed):
            return int.from_bytes(self._sealed_bytes(8))
        self.seed = z = (self.seed + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def _sealed_bytes(self, count: int) -> bytes:
        self.seed += 1
        return blake2b(self.seed.to_bytes(32), digest_size=count).digest()

    def below(self, count: int) -> int:
        return self.bits() % count

    def uniform(self, low: float = 0, high: float = 1) -> float:
        return low + (high - low) * (self.bits() >> 11) / 2**53

    def gauss(self, spread: float = 1) -> float:
        radius = math.sqrt(-2 * math.log(1 - self.uniform()))
        return spread * radius * math.cos(self.uniform(0, math.tau))

    def choice(self, items: Sequence[T]) -> T:
        return items[self.bits() % len(items)]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def roll(self, faces: Sequence[T]) -> T:
        """Throw a die. This is the only draw that a scenario's `dice` can force."""
        if not self.forced:
            return self.choice(faces)
        wanted = str(self.forced[0]).strip().lower()
        for face in faces:
            if str(face) == wanted:
                del self.forced[0]
                return face
        choices = listed(dict.fromkeys(faces), "or")
        raise ForcedDieError(f'this die cannot show "{wanted}"; use {choices}')

    def fork(self) -> "Chance":
        """A separate stream, with nothing forced."""
        return Chance(_seal(self._sealed_bytes(16)) if is_sealed(self.seed) else self.bits())

    def copy(self) -> "Chance":
        return Chance(self.seed, self.forced.copy())


def sealed_seed(number: int | None = None) -> int:
    """A seed for a match with guests. It is as hard to guess as the number, if one is given."""
    source = os.urandom(32) if number is None else str(number).encode()
    return _seal(blake2b(source, digest_size=16).digest())


def is_sealed(seed: int) -> bool:
    return seed >> 192 == _SEAL


def _seal(key: bytes) -> int:
    return _SEAL << 192 | int.from_bytes(key) << 64
