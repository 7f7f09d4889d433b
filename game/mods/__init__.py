"""Finds, orders, trusts, runs and installs mods."""
