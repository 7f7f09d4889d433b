"""The tree of nodes that stand on a board."""
