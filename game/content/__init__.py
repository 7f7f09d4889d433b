"""Finds content files, and resolves what they refer to into tracks that can be played."""
