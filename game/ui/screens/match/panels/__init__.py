"""The panels around the board, and those that lie over it."""
