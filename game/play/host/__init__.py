"""The one owner of a match under way. The window is a client of it."""
