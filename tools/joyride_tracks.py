"""Prints the figures of docs/joyride-tracks.md, and can draw its pictures."""

import argparse
from pathlib import Path

from joyride_comparisons import route_figures
from joyride_races import race_figures, run_races
from joyride_routes import NoWay
from joyride_traffic import HEADINGS, traffic_figures

from game.art.raster import Painter
from game.art.raster.photograph import photograph
from game.content.loader import Loader
from game.formats.problems import BadInput
from game.rulesets import register_shipped

PICTURE_WIDTH = 900


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", help="ids or paths; by default, all of Joyride's")
    parser.add_argument("--races", type=int, default=50, help="bot races on each; 0 for none")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="also draw each track")
    arguments = parser.parse_args()
    register_shipped()
    loader = Loader()
    shipped = sorted(id for id in loader.library.files("tracks") if id.startswith("joyride/"))
    for reference in arguments.tracks or shipped:
        try:
            track = loader.track(reference)
        except BadInput as error:
            parser.exit(1, f"{error}\n")
        if track.ruleset.id != "joyride":
            parser.error(f'"{reference}" is not a Joyride track')
        try:
            figures = list(route_figures(track))
        except NoWay:
            figures = [("Plain lap", "none")]
        if arguments.races > 0:
            races = run_races(track, arguments.races)
            figures += race_figures(track, races)
            figures += zip(HEADINGS, traffic_figures(track, races), strict=True)
        rows = "".join(f"| {measure} | {value} |\n" for measure, value in figures)
        print(f"### {track.name}\n\n| Measure | Value |\n|---|---|\n{rows}", flush=True)
        if arguments.pictures:
            picture = photograph(track, Painter(loader.library), PICTURE_WIDTH).convert("RGB")
            arguments.pictures.mkdir(parents=True, exist_ok=True)
            name = f"{track.id.replace('/', '-')}.jpg"
            picture.save(arguments.pictures / name, quality=72, optimize=True)


if __name__ == "__main__":
    main()
