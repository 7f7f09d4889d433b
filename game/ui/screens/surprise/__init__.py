"""Generated tracks in the window: Surprise me, and today's race."""
