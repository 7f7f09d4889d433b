"""Playing a challenge: its referee, its screen and its panels."""
