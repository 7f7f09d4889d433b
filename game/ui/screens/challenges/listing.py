"""Every challenge in the library. Each is read, and its picture painted, only when it is shown."""

from dataclasses import dataclass, field
from pathlib import Path

from game.art.boards import backdrop
from game.art.canvas import Canvas
from game.art.pieces import bottom_up
from game.art.raster import Painter
from game.art.raster.photograph import thumbnail_of
from game.content.documents import choice_of, follow, open_document, value_of
from game.content.loader import Loader
from game.engine.faults import cause_of
from game.engine.rules.ruleset import RULESETS, Ruleset
from game.formats.kinds.looks import Look
from game.formats.problems import ContentError, Place, Problems
from game.formats.tree import Mapping, inferred
from game.play.challenges.challenge import USUAL_ORDER, Challenge, read_challenge
from game.ui.screens.challenges.referee import Referee
from game.ui.screens.challenges.targets import mark_targets

THUMBNAIL = (440, 300)


@dataclass(eq=False)
class Listed:
    id: str
    path: Path
    tree: Mapping | None
    problems: Problems
    name: str
    ruleset: Ruleset | None = None
    order: int = USUAL_ORDER
    most_stars: int = 3
    is_read: bool = False
    challenge: Challenge | None = None
    """None until it has been read, and if it has errors."""
    thumbnail: Look | None = field(default=None, repr=False)

    def read(self, loader: Loader, painter: Painter) -> None:
        """Whatever a file makes go wrong, the list must still open."""
        if self.is_read or self.tree is None:
            return
        self.is_read = True
        try:
            challenge = read_challenge(self.tree, loader, self.problems)
            if challenge and not challenge.track.waiting:
                self.thumbnail = painter.adopt(
                    f"challenge:{self.id}", _picture_of(challenge, painter)
                )
            self.challenge = challenge
        except ContentError as error:
            self.problems.extend(error.problems)
        except Exception as error:
            message = f"Hairpin failed on this challenge with {cause_of(error)}"
            self.problems.error(Place(str(self.path)), message)


def list_challenges(loader: Loader) -> list[Listed]:
    """By game, in the games' order, and then in their own."""
    found = []
    for id, path in loader.library.files("challenges").items():
        tree = open_document(path, "challenge", problems := Problems())
        found.append(listed := Listed(id, path, tree, problems, path.name, is_read=tree is None))
        if tree is not None:
            _skim(listed, tree, loader)
    places = {ruleset.id: _place_of(ruleset, loader) for ruleset in RULESETS.values()}

    def place(listed: Listed) -> tuple[object, ...]:
        game = places[listed.ruleset.id] if listed.ruleset else ()
        return (not game, game, listed.order, listed.id)

    return sorted(found, key=place)


def _skim(listed: Listed, tree: Mapping, loader: Loader) -> None:
    name, order, stars = (value_of(tree, key)[0] for key in ("name", "order", "stars"))
    listed.name = str(name) if isinstance(name, str) else listed.name
    listed.order = inferred(order) if isinstance(inferred(order), int) else USUAL_ORDER
    listed.most_stars = 1 + min(2, len(stars)) if isinstance(stars, list) else 1
    if track := follow(loader.library, tree, "track", Problems()):
        listed.ruleset = RULESETS.get(choice_of(value_of(track[0], "ruleset")[0], RULESETS) or "")


def _place_of(ruleset: Ruleset, loader: Loader) -> tuple[int, int]:
    box = loader.box(ruleset.game, Problems())
    return box.file.order if box else USUAL_ORDER, list(RULESETS).index(ruleset.id)


def _picture_of(challenge: Challenge, painter: Painter) -> bytes:
    """The position that the player is given, with its targets."""
    referee, board, over = Referee(challenge), Canvas(), Canvas()
    bounds, pieces = challenge.track.layout.bounds, referee.view.pieces
    scale = min(THUMBNAIL[0] / bounds.width, THUMBNAIL[1] / bounds.height)
    board.strokes += challenge.track.derived(backdrop).strokes
    mark_targets(board, over, referee.attempt, pieces, 0.8 / scale)
    for _, piece in bottom_up(pieces):
        piece.paint(board)
    board.strokes += over.strokes
    return thumbnail_of(board, bounds, painter, THUMBNAIL)
