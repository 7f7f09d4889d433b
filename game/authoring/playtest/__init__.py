"""Races bots on a track, and tells its author what happened."""
