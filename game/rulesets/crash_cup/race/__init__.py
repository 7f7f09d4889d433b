"""The HABA Grand Prix, the game of laps."""
