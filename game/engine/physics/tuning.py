"""The table's constants, in millimetres and seconds."""

# The grip sets only the pace: a flick is given as a distance.
GRIP = 1500.0
HARD_FLICK = 2100.0
TOP_KICK = 3000.0
AT_REST = 1.0
LONGEST_SHARED_STRIDE = 1 / 15
# From then on the grip keeps growing, so that even a rally between two bumpers ends.
TIRING_SECONDS = 4.0
# The most that one flick may cost, in the units of `Shot.work`.
MOST_WORK = 400_000.0
# Strides have a limit of their own, which this leaves in force on all but heaps of loose tokens.
MOST_PLAIN_WORK = 2_500_000.0
# How far a move goes past an area's border, to be surely on its other side.
OVERSTEP = 0.01


def grip_at(seconds: float) -> float:
    return GRIP * (1 + 10 * (seconds - TIRING_SECONDS)) if seconds > TIRING_SECONDS else GRIP
