"""How cars move, and what they meet."""
