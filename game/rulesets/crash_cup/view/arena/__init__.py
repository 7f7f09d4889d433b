"""The two games that are played for points."""
