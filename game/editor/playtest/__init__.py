"""Races bots on the track that is being edited, and shows what they did on its board."""
