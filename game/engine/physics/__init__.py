"""Flat bodies that slide on a table. Only this package imports pymunk."""
