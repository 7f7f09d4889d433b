"""The Hippaboon's attack, at the end of each round."""

from game.api.joyride import events
from game.rulesets.joyride.hazards.beast import beast_node, beast_platform
from game.rulesets.joyride.hazards.explosions import harm
from game.rulesets.joyride.model.dashboard import damage
from game.rulesets.joyride.model.race import Race


def beast_attacks(race: Race) -> None:
    beast, platform = beast_node(race), beast_platform(race)
    if beast is None or platform is None:
        return
    seats = race.cars_on(platform.reach)
    race.emit(events.BeastAttacked(beast.name, tuple(sorted(platform.reach)), tuple(seats)))
    for seat in seats:
        damage(race, seat, race.rules.beast_damage, "beast")
    for token in race.tokens_on(platform.reach):
        if not token.trait("blocks"):
            harm(race, token)
