"""A profile's face away from a race, where no car gives it a colour."""

from game.art import palette
from game.art.canvas import plain_look
from game.engine.geometry import Rect
from game.player.profiles.profile import FACES
from game.view.hud import Hud

BACKGROUNDS = ("#5aa9e6", "#7cc653", "#f5c431", "#f08a9b", "#45b8a4", "#9c7bd0", "#f08a35")


def draw_face(hud: Hud, face: str, box: Rect) -> None:
    colour = BACKGROUNDS[FACES.index(face) % len(BACKGROUNDS)] if face in FACES else palette.CARD
    hud.picture(plain_look(image=face, colour=colour), box)
