"""What every game's rules are made of: a track, a match, actions, events and chance."""
