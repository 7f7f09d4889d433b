"""Makes a track to a brief: a ruleset proposes, `check` proves, bots race, and the best is kept."""
