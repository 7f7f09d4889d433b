"""What stands on the board of the open track, and where the pointer meets it."""
