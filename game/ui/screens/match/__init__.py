"""The screens of a match, a lesson and a replay."""
