"""Lessons: their files, and playing them by their own solutions."""
