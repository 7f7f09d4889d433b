"""Sizes past which a Tiled map is refused. Each is far above what people really make."""

BYTES = 8_000_000  # of the map, and again of its tilesets and templates together
ELEMENTS = 100_000  # of XML, or objects of JSON
NESTING = 40
CELLS = 1_000_000  # of all layers together, which also bounds decompression
LAYERS = 1_000
TILESETS = 200
TEMPLATES = 1_000
