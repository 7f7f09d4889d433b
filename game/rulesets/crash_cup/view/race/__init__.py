"""The race: its course, gates and chips."""
