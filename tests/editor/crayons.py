"""A drawing of a race track, as if in crayon, for the tutorial to trace."""

import math
import random

from PIL import Image, ImageChops, ImageDraw

from game.engine.geometry import smoothed, towards

SIZE = (1400, 900)
BENDS = [(620, 120), (1330, 90), (1320, 830), (900, 830), (900, 390), (520, 390), (500, 830)]
ROAD = smoothed([*BENDS, (70, 810), (90, 100), (620, 120)], 3)
"""In millimetres on a table of this size."""


def draw_track(path):
    chance, sheet = random.Random(3), Image.new("RGB", SIZE, "white")
    pen = ImageDraw.Draw(sheet)

    def line(points, colour, width=7, shake=2.5):
        shaken = [
            (x + chance.gauss(0, shake), SIZE[1] - y + chance.gauss(0, shake)) for x, y in points
        ]
        pen.line(shaken, colour, width, joint="curve")

    def blob(x, y, wide, high, colour, edge):
        rows = [n / high * 7 for n in range(-high // 7 + 1, high // 7 + 1)]
        line(
            [
                (x + (-1) ** n * wide * math.sqrt(max(0, 1 - up * up)), y + up * high)
                for n, up in enumerate(rows)
            ],
            colour,
            11,
        )
        line(
            [(x + wide * math.cos(n / 4), y + high * math.sin(n / 4)) for n in range(27)],
            edge,
            5,
            1.5,
        )

    line([(n * 13 - 300 * (n % 2), 900 * (n % 2)) for n in range(135)], "#a8dc86", 15, 5)
    line(ROAD, "#fff1c9", 165, 0)
    for _ in range(9):
        line(ROAD, "#ffdf94", 6, 22)
    for n in range(0, len(ROAD) - 1, 2):
        line(ROAD[n : n + 2], "#f08a4b", 5, 1)
    blob(700, 745, 52, 52, "#ffd21f", "#f39a1e")
    for angle in range(0, 360, 36):
        line([towards((700, 745), angle, reach) for reach in (66, 98)], "#f39a1e", 8, 1.5)
    blob(1095, 390, 75, 100, "#6cc0f2", "#2a7cc7")
    line(
        [(1060, 400), (1090, 420), (1130, 380), (1130, 420), (1090, 380), (1060, 400)],
        "#f0592b",
        8,
        1,
    )
    for x, y in ((305, 610), (1110, 610)):
        line([(x, y - 75), (x, y)], "#8a5a2b", 16, 1)
        blob(x, y + 10, 42, 48, "#3da34d", "#1f7a37")
    line([(265 + 100 * (n % 2), 270 + 6 * n) for n in range(15)], "#ffc1d6", 12, 1.5)
    line([(265, 355), (265, 265), (365, 265), (365, 355)], "#7a4bb5", 6, 1)
    line([(250, 355), (315, 425), (380, 355), (250, 355), (315, 405), (350, 365)], "#e23b3b", 14, 1)
    line([(302, 265), (302, 315), (328, 315), (328, 265)], "#7a4bb5", 6, 1)
    for x, colour in ((450, "#e23b3b"), (510, "#b552d6"), (905, "#ff7eb0"), (960, "#e23b3b")):
        line([(x, 235), (x, 280)], "#1f7a37", 5, 1)
        blob(x, 285, 15, 15, colour, colour)
    # Wax takes only on the paper's tooth.
    tooth = Image.frombytes("L", SIZE, chance.randbytes(SIZE[0] * SIZE[1])).point(lambda v: v // 4)
    ImageChops.screen(sheet, tooth.convert("RGB")).save(path, quality=85)
