"""The screens of a match and a replay."""
