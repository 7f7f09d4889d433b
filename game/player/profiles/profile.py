"""What is kept about one player."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from game.engine.rules.help import NO_HELP, Help
from game.formats.stored import StoredKind
from game.words import Verbatim, tr

# What a seat's card has room for.
LONGEST_NAME = 20


def _animals() -> dict[str, str]:
    return {
        "faces/fox": tr("Fox"),
        "faces/panda": tr("Panda"),
        "faces/frog": tr("Frog"),
        "faces/cat": tr("Cat"),
        "faces/owl": tr("Owl"),
        "faces/rabbit": tr("Rabbit"),
        "faces/lion": tr("Lion"),
        "faces/penguin": tr("Penguin"),
        "faces/pig": tr("Pig"),
        "faces/dog": tr("Dog"),
        "faces/robot": tr("Robot"),
        "faces/dragon": tr("Dragon"),
    }


def name_of_face(face: str) -> str:
    return _animals().get(face) or tr("Player")


FACES = tuple(_animals())
Count = Annotated[int, Field(ge=0)]
Positive = Annotated[int, Field(ge=1)]


class _Kept(BaseModel):
    # Keys that a later Hairpin added within this format are kept.
    model_config = ConfigDict(extra="allow", defer_build=True)


class Record(_Kept):
    """How a player has done on one track."""

    name: str
    """The track's, for when it has gone."""
    ruleset: str
    races: Count = 0
    wins: Count = 0
    fewest_rounds: Positive | None = None
    """Of a win with the track's own number of laps."""


class DayResult(_Kept):
    place: Positive
    rounds: Positive

    def beats(self, other: "DayResult") -> bool:
        return (self.place, self.rounds) < (other.place, other.rounds)


class Profile(_Kept):
    name: Annotated[str, Field(max_length=200)] = ""
    face: Annotated[str, Field(pattern=r"^[\w/-]{1,200}$")] = FACES[0]
    """A picture's id."""
    number: Positive = 1
    """Profiles are listed by it."""
    help: Help = NO_HELP
    records: dict[str, Record] = Field(default_factory=dict)
    """By the track's id."""
    lessons: list[str] = Field(default_factory=list)
    """The ids of those that were finished."""
    stars: dict[str, Annotated[int, Field(ge=0, le=3)]] = Field(default_factory=dict)
    """The most won, by the challenge's id."""
    days: dict[str, DayResult] = Field(default_factory=dict)
    """The best result in each day's race, by its date, such as 2026-05-31."""
    cups: dict[str, Positive] = Field(default_factory=dict)
    """The best place, by the cup's name."""
    feats: list[str] = Field(default_factory=list)
    """What was done in a single race that earns a trophy."""

    @property
    def title(self) -> str:
        """The name to show. Until one is typed, it is that of the face."""
        return Verbatim(self.name) or name_of_face(self.face)


PROFILE_FILES = StoredKind("profile", Profile)
