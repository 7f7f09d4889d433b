"""The order of play, and each seat's choices in it."""
