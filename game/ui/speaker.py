"""Plays sounds. With no audio device, or a broken file, the game goes on in silence."""

from pathlib import Path

import arcade


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[Path, arcade.Sound | None] = {}

    def play(self, path: Path, volume: float) -> None:
        try:
            if path not in self._sounds:
                self._sounds[path] = arcade.Sound(path)
            if sound := self._sounds[path]:
                sound.play(volume)
        except Exception:
            # Each audio driver and decoder fails with a class of its own.
            self._sounds[path] = None
