"""Finds sounds, and decodes WAV, Ogg Vorbis and MP3, whatever the system has installed."""

from pathlib import Path

from game.content.library import Library
from game.formats import limits
from game.formats.problems import Place, Problems

RATE, CHANNELS, BITS = 44_100, 2, 16
_RIGHT = "save it again as WAV, Ogg Vorbis or MP3"


class BadSound(Exception):
    """Its message says what is wrong, and what would be right."""


def sound_file(library: Library, name: str, track: str | None = None) -> Path | None:
    """One in a folder that is named after a track's id is heard on that track alone."""
    sounds = library.files("sounds")
    return (sounds.get(f"{track}/{name}") if track else None) or sounds.get(name)


def samples_of(path: Path) -> bytes:
    """At `RATE`, in `CHANNELS` of `BITS`. Raises `BadSound`."""
    import miniaudio  # type: ignore[import-untyped]  # not needed for the first frame

    data, samples = _read(path), bytearray()
    try:
        for chunk in miniaudio.stream_memory(data, nchannels=CHANNELS, sample_rate=RATE):
            samples += chunk
            if len(samples) > limits.SOUND_SECONDS * RATE * CHANNELS * BITS // 8:
                raise BadSound(f"this sound lasts over {limits.SOUND_SECONDS} seconds; shorten it")
    except miniaudio.MiniaudioError:
        cause = "is Opus" if b"OpusHead" in data[:100] else "is damaged, or of another kind"
        raise BadSound(f"this sound cannot be played: it {cause}; {_RIGHT}") from None
    if not samples:
        raise BadSound(f"this sound is empty; {_RIGHT}")
    return bytes(samples)


def check_sound(path: Path, problems: Problems) -> None:
    try:
        samples_of(path)
    except BadSound as fault:
        problems.error(Place(str(path)), str(fault))


def _read(path: Path) -> bytes:
    try:
        if not path.is_file() or path.stat().st_size > limits.MOD_BYTES:
            raise BadSound(f"this is no file of up to {limits.MOD_BYTES:,} bytes; {_RIGHT}")
        return path.read_bytes()
    except OSError as error:
        raise BadSound(f"cannot read this file: {error.strerror}; check its rights") from None
