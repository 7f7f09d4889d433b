"""Managing and trusting mods."""
