"""Runs matches: the host, its seats and bots, recordings, cups, lessons and scenarios."""
