"""Crash Cup: three games of flicking cars across a table."""
