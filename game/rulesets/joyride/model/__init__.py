"""What a race is made of: its files, state, actions and events."""
