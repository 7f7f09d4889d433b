"""Items and abilities."""
