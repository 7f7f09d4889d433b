from collections import Counter
from hashlib import blake2b
from statistics import mean, stdev

import pytest

from game.engine.rules.chance import Chance, ForcedDieError, is_sealed, sealed_seed
from game.play.seats import bot_chance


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


def test_a_sealed_seed_draws_from_blake2b_of_its_key_and_a_counter():
    seed = sealed_seed(7)
    chance = Chance(seed)
    hashes = (blake2b((seed + draw).to_bytes(32), digest_size=8).digest() for draw in (1, 2))
    assert [chance.bits(), chance.copy().bits()] == list(map(int.from_bytes, hashes))
    assert seed == sealed_seed(7) != sealed_seed(8)
    assert sealed_seed() != sealed_seed()


def test_forks_of_a_sealed_stream_are_sealed_with_other_keys():
    chance = Chance(sealed_seed(7))
    seeds = [chance.fork().seed, chance.fork().seed, bot_chance(sealed_seed(7)).seed, chance.seed]
    assert all(map(is_sealed, seeds))
    assert len({seed >> 64 for seed in seeds}) == 4


@pytest.mark.parametrize("seed", [2**64, 2**255, -(2**64)])
def test_any_other_large_seed_is_still_taken_modulo_64_bits(seed):
    assert Chance(seed).bits() == Chance(0).bits()
