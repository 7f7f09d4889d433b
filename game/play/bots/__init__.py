"""Where bots think: in the caller's process, or in one of their own."""
