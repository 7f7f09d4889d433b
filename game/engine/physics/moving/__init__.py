"""Flicks among things that turn, swing, push and pull."""
