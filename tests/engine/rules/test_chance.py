from collections import Counter
from statistics import mean, stdev

import pytest

from game.engine.rules.chance import Chance, ForcedDieError


def test_the_generator_is_splitmix64():
    assert Chance(0).bits() == 0xE220A8397B1DCDAF


def test_forced_dice_come_first_and_then_the_seed_decides():
    forced, free = Chance(5, [3, "1"]), Chance(5)
    rolls = [forced.roll((1, 2, 3)) for _ in range(12)]
    assert rolls == [3, 1, *(free.roll((1, 2, 3)) for _ in range(10))]


def test_a_die_cannot_be_forced_to_a_face_that_it_lacks():
    with pytest.raises(ForcedDieError, match="use 1, 2 or 3"):
        Chance(0, [6]).roll((1, 2, 3))


def test_shuffles_and_wobbles_are_fair():
    chance, orders = Chance(1), Counter()
    for _ in range(6000):
        chance.shuffle(items := [0, 1, 2])
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert min(orders.values()) > 900
    wobbles = [chance.gauss(2) for _ in range(6000)]
    assert (mean(wobbles), stdev(wobbles)) == pytest.approx((0, 2), abs=0.1)
