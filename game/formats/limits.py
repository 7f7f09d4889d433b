"""Sizes past which input is refused. Each is far above what people really make."""

FILE_BYTES = 2_000_000
NESTING = 40
VALUES = 100_000  # counted after aliases are expanded
SQUARES = 1_000
TABLE_MILLIMETRES = 10_000
TOKENS = 2_000
SCENERY = 2_000
LAPS = 99
SAVE_BYTES = 32_000_000  # of a save or a replay, unpacked
SAVE_VALUES = 2_000_000
SAVE_BYTES_PER_BYTE = 100  # of its size on disk, for a file past those two
SAVE_VALUES_PER_BYTE = 16
IMAGE_BYTES = 20_000_000
IMAGE_PIXELS = 52_000_000  # a telephone's photograph
SVG_ELEMENTS = 200_000  # counted after copies are expanded
SVG_NESTING = 100
SVG_SECONDS = 3  # of processor time, for each million pixels or part of one
SVG_MEMORY = 1_500_000_000
SOUND_SECONDS = 300
MOD_BYTES = 100_000_000  # unpacked
MOD_FILES = 5_000
