"""Sizes past which input is refused. Each is far above what people really make."""

FILE_BYTES = 2_000_000
NESTING = 40
VALUES = 100_000  # counted after aliases are expanded
SQUARES = 1_000
TABLE_MILLIMETRES = 10_000
TOKENS = 2_000
LAPS = 99
