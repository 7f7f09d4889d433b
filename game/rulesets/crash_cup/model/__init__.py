"""What the three games are made of: their files, state, actions, events and pieces."""
