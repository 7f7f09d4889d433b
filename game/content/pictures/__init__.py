"""Reads picture files. It needs no display, so that `check` sees just what a painter will."""
