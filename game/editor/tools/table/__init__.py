"""Tools for the walls and the course of a table."""
