"""What the editor draws on and over the board."""
