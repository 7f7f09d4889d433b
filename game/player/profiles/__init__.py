"""The people who play here: their names, faces, help and achievements."""
