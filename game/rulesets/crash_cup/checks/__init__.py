"""What makes a track or a scenario unplayable."""
