"""The order of play: rounds, turns, and the steps that need no decision."""

from functools import cache

from game.api.joyride import events
from game.rulesets.joyride.hazards.beast import beast_node, pass_control
from game.rulesets.joyride.hazards.beast_attack import beast_attacks
from game.rulesets.joyride.hazards.explosions import burn_fuses
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.state import Turn
from game.rulesets.joyride.model.steps import Choice, Routine, Step
from game.rulesets.joyride.movement.jumps import swing_off_jump
from game.rulesets.joyride.movement.moves import opening_move
from game.rulesets.joyride.movement.rescue import rescue_if_trapped


def begin_race(race: Race) -> None:
    waiting = [seat for seat in race.state.initiative if not race.is_placed(seat)]
    steps: list[Step] = [Choice("grid", seat) for seat in waiting]
    steps += [*(Routine("opening", seat) for seat in waiting), Routine("start-round")]
    # What scripts began as they were made ready comes first.
    race.state.pending[:0] = reversed(steps)


def carry_out(race: Race, step: Routine) -> None:
    state, seat = race.state, step.seat
    match step.kind:
        case "opening":
            opening_move(race, seat)
        case "start-round":
            _start_round(race)
        case "start-turn":
            _start_turn(race, seat)
        case "fuses":
            burn_fuses(race, seat)
        case "swing" | "swing-again":
            swing_off_jump(race, seat, again=step.kind == "swing-again")
        case "rescue":
            rescue_if_trapped(race, seat)
        case "end-turn":
            state.turn = None
        case "beast-attack":
            _beast_turn(race)
        case "pass-control":
            pass_control(race)
        case "end-round":
            state.initiative.sort(key=lambda each: -race.car(each).gear)
            state.round += 1
            race.push(Routine("start-round"))


def _start_round(race: Race) -> None:
    state = race.state
    state.turn = None
    # Pushed first, so that what a script begins at the signal happens before these.
    turns = (Routine("start-turn", seat) for seat in state.initiative)
    race.push(*turns, Routine("beast-attack"), Routine("end-round"))
    race.emit(events.RoundStarted(state.round, tuple(state.initiative)))


def _start_turn(race: Race, seat: int) -> None:
    car = race.car(seat)
    if car.turns_to_skip:
        car.turns_to_skip -= 1
        race.emit(events.TurnSkipped(seat))
        return
    race.state.turn, car.shielded = Turn(seat), False
    race.push(*_steps_of_turn(seat))
    race.emit(events.TurnStarted(seat))


@cache
def _steps_of_turn(seat: int) -> tuple[Step, ...]:
    return (
        Routine("fuses", seat),
        Routine("swing-again", seat),
        Routine("rescue", seat),
        *(Choice(kind, seat) for kind in ("damage", "keep")),
        *(Choice(kind, seat) for kind in ("lock", "roll", "end")),
        *(Choice(kind, seat) for kind in ("damage", "keep")),
        Routine("end-turn", seat),
    )


def _beast_turn(race: Race) -> None:
    if beast_node(race):
        control = race.state.control
        drip = [Choice("drip", control)] if race.options.beast_drips_lava else []
        race.push(*drip, Choice("beast", control), Routine("pass-control"))
        beast_attacks(race)
