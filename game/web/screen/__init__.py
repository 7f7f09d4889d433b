"""Runs a view for each guest, and turns what it draws into frames for the page."""
