"""Tells a track that somebody has shared from a mod that could change anything else."""

from pathlib import Path

from game.formats.problems import BadInput
from game.mods.finding import find_mods
from game.mods.installing import contents


def only_adds_a_track(path: Path) -> bool:
    """Whether installing this changes no other track, and replaces nothing that differs."""
    try:
        mod, files = contents(path)
        earlier = next((other for other in find_mods() if other.id == mod.id), None)
        if earlier and contents(earlier.folder)[1] != files:
            return False
    except BadInput:
        return False
    if mod.file.track is None or mod.file.script or mod.file.requires:
        return False
    track, sounds = f"content/tracks/{mod.file.track}.yaml", f"content/sounds/{mod.id}/"
    return all(name in ("mod.yaml", track) or name.startswith(("files/", sounds)) for name in files)
