"""What is done to many things at once: moving, mirroring, copying, and growing the map."""
