"""The menu, and the screens that lead from it to a match."""
