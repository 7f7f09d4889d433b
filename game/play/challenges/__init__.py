"""Challenges: their files, judging a try, and proving the solution."""
