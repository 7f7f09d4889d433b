"""Puts the beast on the board, or takes it off, as the options say."""

from game.api import Scene, Track
from game.rulesets.joyride.hazards.platforms import Platform, nearby_platforms, platforms_of
from game.rulesets.joyride.model.board import first_board
from game.rulesets.joyride.model.course import grid_places
from game.rulesets.joyride.model.track import beast_type, has_own_beast


def best_lair(track: Track) -> Platform | None:
    """Clear of the grid and with somewhere to leap to, if it can be; then beside the most road."""
    board = first_board(track)
    grid = {at for pose in grid_places(track) for at in pose.hexes}

    def merit(platform: Platform) -> tuple[bool, bool, int]:
        can_leap = bool(nearby_platforms(board, platform))
        return grid.isdisjoint(platform.reach), can_leap, len(platform.reach & board.open)

    return max(platforms_of(board), key=merit, default=None)


def opening_scene(track: Track) -> Scene:
    scene = track.scene()
    if has_own_beast(track):
        for beast in [] if track.options.beast else list(scene.with_trait("beast")):
            scene.remove(beast.name)
    elif (
        track.options.add_beast
        and (kind := beast_type(track))
        and (lair := track.derived(best_lair))
    ):
        scene.add(track.node(kind, lair.perch))
    return scene
