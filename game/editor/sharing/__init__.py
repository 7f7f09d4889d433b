"""Makes a track fit to give away: with all that it takes from its author's folders."""
