"""Generates tracks for many seeds, and measures them: python tools/generated.py RULESET...

For each ruleset it prints a row of docs/generating.md. The races here use other seeds than
those that chose the track. With --sheet, it also draws the tracks beside the shipped ones.
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from statistics import fmean, median

from PIL import Image, ImageDraw

from game.art.raster import Painter
from game.art.raster.photograph import photograph
from game.authoring.generate.proving import track_in
from game.authoring.generate.search import generate
from game.authoring.generate.wishes import DIFFICULTIES, LENGTHS, Wishes, brief_for, ruleset_for
from game.authoring.playtest.figures import Figures, figures_of
from game.authoring.playtest.races import Races
from game.cli.arguments import open_loader
from game.content.loader import Loader
from game.engine.rules.generating import ImpossibleBrief, chance_for
from game.engine.rules.track import Track
from game.formats.problems import Problems
from game.play.simulation import Simulation, full_field

CELL, CAPTION, COLUMNS = (384, 240), 16, 5


@dataclass(frozen=True)
class Sample:
    wishes: Wishes
    track: Track
    shape: str
    problems: int
    figures: Figures
    making: float
    """Seconds of processor time."""
    playtest: float
    """The same for 100 games, scaled from those that were raced."""


def wishes_for(ruleset: str, seed: int, loader: Loader) -> Wishes:
    """Each length and difficulty in turn. Every other seed asks for two token types."""
    plain = Wishes(ruleset, seed)
    found, generator = ruleset_for(plain, loader)
    brief = brief_for(plain, found, loader)

    def can_be_asked_for(id: str) -> bool:
        try:
            generator.propose(replace(brief, tokens=(id,)), chance_for(seed, id))
        except ImpossibleBrief:
            return False
        return True

    ids = [id for id, kind in brief.token_types.items() if kind.placeable]
    chance_for(seed, "tokens").shuffle(ids)
    asked = tuple(islice(filter(can_be_asked_for, ids), 2 * (seed % 2)))
    return Wishes(ruleset, seed, LENGTHS[seed % 3], DIFFICULTIES[seed // 3 % 3], None, asked)


def sampled(wishes: Wishes, games: int, loader: Loader, keep: Path | None) -> Sample:
    began = time.process_time()
    best = generate(wishes, lambda: loader)
    making, problems = time.process_time() - began, Problems()
    if keep:
        keep.mkdir(parents=True, exist_ok=True)
        (keep / f"{wishes.ruleset}-{wishes.seed}.yaml").write_text(best.text, "utf-8")
    track = track_in(best.text, loader, problems)
    assert track is not None
    players, began = full_field(track), time.process_time()
    races = Races([0] * len(players))
    Simulation(lambda: track, players).fill(races, games, wishes.seed, 1, lambda done: None)
    playtest = (time.process_time() - began) * 100 / games
    figures = figures_of(track, players, wishes.seed, races, races.seen)
    return Sample(wishes, track, best.shape, len(problems), figures, making, playtest)


def row_of(ruleset: str, samples: Sequence[Sample], refused: int) -> str:
    games = [sample.figures for sample in samples]
    asked = [
        [use for use in sample.figures.tokens if id in (use.type, _prefab_of(use.node, sample))]
        for sample in samples
        for id in sample.wishes.tokens
    ]
    rounds = (
        [s.figures.length.mean for s in samples if s.wishes.length == length and s.figures.length]
        for length in LENGTHS
    )
    shares = [sample.making / sample.playtest for sample in samples]
    cells = [
        ruleset,
        f"{sum(not sample.problems for sample in samples)} of {len(samples) + refused}",
        f"{sum(f.finished for f in games)} of {sum(f.games for f in games)}",
        f"{sum(any(use.mattered for use in uses) for uses in asked)} and "
        f"{sum(any(use.games_touched for use in uses) for uses in asked)} of {len(asked)}",
        ", ".join(f"{fmean(means):.1f}" if means else "none" for means in rounds),
        f"{median(sample.making for sample in samples):.1f} s",
        f"{median(shares):.2f}, {max(shares):.2f}",
    ]
    return f"| {' | '.join(cells)} |"


def _prefab_of(node: str, sample: Sample) -> str:
    return sample.track.scene()[node.partition("/")[0]].type


def draw_sheet(tracks: Sequence[tuple[str, Track]], loader: Loader, path: Path) -> None:
    painter, (width, height) = Painter(loader.library), CELL
    rows = -(-len(tracks) // COLUMNS)
    sheet = Image.new("RGB", (COLUMNS * width, rows * (height + CAPTION)), "white")
    for index, (caption, track) in enumerate(tracks):
        picture = photograph(track, painter, 2 * width)
        picture.thumbnail((width - 8, height - 4), Image.Resampling.LANCZOS)
        x, y = index % COLUMNS * width, index // COLUMNS * (height + CAPTION)
        corner = (x + (width - picture.width) // 2, y + (height - picture.height) // 2)
        sheet.paste(picture, corner)
        ImageDraw.Draw(sheet).text((x + width / 2, y + height), caption, "black", anchor="ma")
    sheet.save(path, quality=80)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="+")
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--games", type=int, default=10, help="raced on each track")
    parser.add_argument("--sheet", type=Path, help="a picture to write")
    parser.add_argument("--shipped", type=int, default=5, help="of each ruleset, on the sheet")
    parser.add_argument("--keep", type=Path, help="a folder for the tracks' files")
    given, loader = parser.parse_args(), open_loader()
    drawn: list[tuple[str, Track]] = []
    print("| Game | Pass | Finished | Asked for: near, touched | Rounds | Making | Of a playtest |")
    for ruleset in given.rulesets:
        samples = []
        for seed in range(given.first, given.first + given.seeds):
            wishes = wishes_for(ruleset, seed, loader)
            try:
                samples.append(sampled(wishes, given.games, loader, given.keep))
            except ImpossibleBrief as error:
                print(f"Refused {wishes}: {error}", flush=True)
            if samples and len(samples) % 10 == 0 and len(samples) < given.seeds:
                print("So far:", row_of(ruleset, samples, 0), flush=True)
        print(row_of(ruleset, samples, given.seeds - len(samples)))
        print("Shapes:", dict(Counter(sample.shape for sample in samples)), flush=True)
        if given.sheet:
            drawn += [(f"{s.track.name}, seed {s.wishes.seed}", s.track) for s in samples]
            ours = [e.track for e in loader.entries() if e.track and e.track.ruleset.id == ruleset]
            drawn += [(f"{track.name} (shipped)", track) for track in ours[: given.shipped]]
    if given.sheet:
        draw_sheet(drawn, loader, given.sheet)


if __name__ == "__main__":
    main()
