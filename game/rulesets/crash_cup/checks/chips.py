"""What makes an action chip unusable."""

from game.api import Problems, Track, suggestion


def check_chips(track: Track, problems: Problems) -> bool:
    rules, sound = track.rules, True
    for chip in rules.chips:
        if chip not in rules.chip_types:
            hint = suggestion(chip, rules.chip_types)
            message = f'no chip "{chip}" is defined in "chip_types"; {hint}'
            problems.error(rules.place("chips", chip), message)
            sound = False
    for chip, entry in rules.chip_types.items():
        place = rules.place("chip_types", chip)
        if entry.script is None:
            problems.error(place, f'the chip "{chip}" does nothing; give it a "script"')
            sound = False
        elif chip not in rules.chips and "chip_types" in rules.model_fields_set:
            problems.warning(place, f'the chip "{chip}" is in no pile; give it copies in "chips"')
    return sound
