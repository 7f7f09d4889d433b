"""All that a ruleset or a script may import, whether it ships with Hairpin or not.

What only one layout needs is in `game.api.table` and `game.api.hex`.
"""

from game.api.ruleset import Ruleset
from game.art import palette
from game.art.canvas import Canvas
from game.art.pieces import Piece, piece_of
from game.engine import geometry
from game.engine.geometry import Point, Rect
from game.engine.layouts import Layout
from game.engine.layouts.path import PathLayout
from game.engine.rules.actions import Action, Answer
from game.engine.rules.before import Before, Outcome
from game.engine.rules.chance import Chance
from game.engine.rules.events import Event, Footprint, MatchWon
from game.engine.rules.generating import Brief, Generator, ImpossibleBrief, Proposal, Trial
from game.engine.rules.help import Help
from game.engine.rules.match import IllegalAction, Match, Start, State
from game.engine.rules.named_bots import bot
from game.engine.rules.ruleset import Game, register
from game.engine.rules.track import Token, Track
from game.engine.scene.course import CoursePart
from game.engine.scene.nodes import Node, Scene
from game.engine.scripts.effects import Effect, Usable, built_in
from game.engine.scripts.script import Script, on
from game.formats.kinds.bodies import Body
from game.formats.kinds.games import Racer
from game.formats.kinds.looks import Look
from game.formats.kinds.maps import MapFile
from game.formats.kinds.tokens import Side, TokenType
from game.formats.kinds.tracks import Options, TrackFile, option
from game.formats.model import Degrees, Id, Length, Model, Name, Spot
from game.formats.problems import Place, Problems
from game.view import animation
from game.view.animation import Animation
from game.view.hint import HintReason, whole_percent
from game.view.hud import Hud
from game.view.log import LogEntry
from game.view.match_view import MatchView, Pictogram
from game.words import listed, suggestion, tr, tr_count

__all__ = [
    "Action",
    "Animation",
    "Answer",
    "Before",
    "Body",
    "Brief",
    "Canvas",
    "Chance",
    "CoursePart",
    "Degrees",
    "Effect",
    "Event",
    "Footprint",
    "Game",
    "Generator",
    "Help",
    "HintReason",
    "Hud",
    "Id",
    "IllegalAction",
    "ImpossibleBrief",
    "Layout",
    "Length",
    "LogEntry",
    "Look",
    "MapFile",
    "Match",
    "MatchView",
    "MatchWon",
    "Model",
    "Name",
    "Node",
    "Options",
    "Outcome",
    "PathLayout",
    "Pictogram",
    "Piece",
    "Place",
    "Point",
    "Problems",
    "Proposal",
    "Racer",
    "Rect",
    "Ruleset",
    "Scene",
    "Script",
    "Side",
    "Spot",
    "Start",
    "State",
    "Token",
    "TokenType",
    "Track",
    "TrackFile",
    "Trial",
    "Usable",
    "animation",
    "bot",
    "built_in",
    "geometry",
    "listed",
    "on",
    "option",
    "palette",
    "piece_of",
    "register",
    "suggestion",
    "tr",
    "tr_count",
    "whole_percent",
]
