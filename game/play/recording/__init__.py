"""A match's past, in memory and on disk."""
