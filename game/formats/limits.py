"""Sizes past which input is refused. Each is far above what people really make."""

FILE_BYTES = 2_000_000
NESTING = 40
VALUES = 100_000  # counted after aliases are expanded
SQUARES = 1_000
TABLE_MILLIMETRES = 10_000
TOKENS = 2_000
LAPS = 99
SAVE_BYTES = 32_000_000  # of a save or a replay, unpacked
SAVE_VALUES = 2_000_000
SAVE_BYTES_PER_BYTE = 100  # of its size on disk, for a file past those two
SAVE_VALUES_PER_BYTE = 16
IMAGE_BYTES = 8_000_000
IMAGE_PIXELS = 4096 * 4096
MOD_BYTES = 100_000_000  # unpacked
MOD_FILES = 5_000
