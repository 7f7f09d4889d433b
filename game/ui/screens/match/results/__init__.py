"""What follows a match: its results and story, a cup's standings, and the profiles' records."""

from game.ui.screens.match.results.race import Results

__all__ = ["Results"]
