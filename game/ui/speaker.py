"""Plays sounds. With no audio device, or a broken file, the game goes on in silence."""

import io
import wave
from pathlib import Path

import arcade
from pyglet.media.codecs.wave import WaveDecoder

from game.content import sounds


class DecodedSound(arcade.Sound):
    """pyglet's own decoders differ from system to system, and play few kinds of WAV."""

    def __init__(self, path: Path) -> None:
        with wave.open(file := io.BytesIO(), "wb") as plain:
            plain.setparams((sounds.CHANNELS, sounds.BITS // 8, sounds.RATE, 0, "NONE", ""))
            plain.writeframes(sounds.samples_of(path))
        file.seek(0)
        self.file_name = str(path)
        self.source = WaveDecoder().decode(path.name, file, streaming=False)  # type: ignore[no-untyped-call]


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[Path, arcade.Sound | None] = {}

    def play(self, path: Path, volume: float) -> None:
        try:
            if path not in self._sounds:
                self._sounds[path] = DecodedSound(path)
            if sound := self._sounds[path]:
                sound.play(volume)
        except Exception:
            # Each audio driver fails with a class of its own.
            self._sounds[path] = None
