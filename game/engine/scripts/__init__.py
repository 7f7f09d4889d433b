"""Python that content attaches to tokens and tracks."""
