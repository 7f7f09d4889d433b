"""Synthesises the files in content/sounds: python tools/make_sounds.py"""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 22_050
FOLDER = Path(__file__).resolve().parent.parent / "content" / "sounds"
Samples = list[float]


def tone(start: float, end: float, seconds: float, decay: float, overtones: int = 1) -> Samples:
    """A note that slides between two pitches and dies away."""
    samples, phase, count = [], 0.0, int(seconds * RATE)
    for index in range(count):
        phase += math.tau * (start + (end - start) * index / count) / RATE
        loudness = math.exp(-decay * index / RATE) * min(1, index / 40, (count - index) / 400)
        samples.append(loudness * sum(math.sin(n * phase) / n for n in range(1, overtones + 1)))
    return samples


def noise(seconds: float, decay: float, brightness: float) -> Samples:
    hiss, level, samples, count = random.Random(1), 0.0, [], int(seconds * RATE)
    for index in range(count):
        level += (hiss.uniform(-1, 1) - level) * brightness
        loudness = math.exp(-decay * index / RATE) * min(1, (count - index) / 400)
        samples.append(level * loudness / math.sqrt(brightness))
    return samples


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part starts at its own time."""
    samples = [0.0] * max(int(start * RATE) + len(part) for start, part in parts)
    for start, part in parts:
        for index, sample in enumerate(part, int(start * RATE)):
            samples[index] += sample
    return samples


def knock(pitch: float) -> Samples:
    """Wood on wood."""
    modes = (tone(pitch * ratio, pitch * ratio, 0.12, 45 * ratio) for ratio in (1, 2.3, 3.9))
    return mix(*((0, mode) for mode in modes), (0, noise(0.03, 200, 0.6)))


def chime(*pitches: float, gap: float = 0.09) -> Samples:
    return mix(*((i * gap, tone(pitch, pitch, 0.45, 8, 2)) for i, pitch in enumerate(pitches)))


SOUNDS: dict[str, Callable[[], Samples]] = {
    "hit": lambda: knock(820),
    "wall": lambda: knock(310),
    "flick": lambda: mix((0, tone(240, 130, 0.12, 30, 3)), (0, noise(0.08, 50, 0.4))),
    "dice": lambda: mix(*((t, knock(1100 + 900 * t)) for t in (0, 0.07, 0.16, 0.22, 0.31))),
    "card": lambda: noise(0.14, 28, 0.7),
    "engine": lambda: tone(70, 125, 0.45, 4, 8),
    "crash": lambda: mix((0, noise(0.35, 13, 0.35)), (0, knock(180)), (0.09, knock(520))),
    "blast": lambda: mix((0, noise(0.7, 6, 0.06)), (0, tone(110, 40, 0.5, 7))),
    "jump": lambda: tone(260, 720, 0.3, 6, 2),
    "splash": lambda: mix((0, noise(0.35, 11, 0.2)), (0.03, tone(300, 900, 0.09, 20))),
    "roar": lambda: mix((0, tone(105, 62, 0.7, 3, 9)), (0, tone(98, 66, 0.7, 3, 6))),
    "pickup": lambda: chime(784, 1175),
    "score": lambda: chime(523, 659, 784),
    "fail": lambda: mix((0, tone(330, 311, 0.16, 8, 3)), (0.15, tone(262, 220, 0.3, 7, 3))),
    "win": lambda: chime(523, 659, 784, 1047, 784, 1047, 1319, gap=0.13),
}


def write(name: str, samples: Samples) -> None:
    gain = 0.6 * 32767 / max(map(abs, samples))
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(sample * gain)) for sample in samples))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, make in SOUNDS.items():
        write(name, make())
