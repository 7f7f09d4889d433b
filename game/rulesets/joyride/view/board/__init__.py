"""What is drawn on the board."""
