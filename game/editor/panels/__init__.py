"""The parts of the editor's screen: the board, the palette, the settings and the problems."""
