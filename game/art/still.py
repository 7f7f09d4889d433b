"""A track as one picture, as it stands before the first move."""

from game.art.boards import backdrop
from game.art.canvas import Canvas
from game.art.pieces import bottom_up, pieces_of
from game.engine.rules.match import Start
from game.engine.rules.track import Track


def still(track: Track) -> Canvas:
    canvas = Canvas()
    canvas.strokes += track.derived(backdrop).strokes
    if track.ruleset.preview:
        scene = track.ruleset.preview(track)
    else:
        start = Start(list(track.racers)[: max(track.players)], draw_lots=False)
        scene = track.ruleset.match.start(track.without_script(), start)[0].state.scene
    for _, piece in bottom_up(pieces_of(scene, track.layout)):
        piece.paint(canvas)
    return canvas
