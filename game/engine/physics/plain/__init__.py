"""Flicks on a table where things only slide."""
