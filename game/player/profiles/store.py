"""Keeps each profile in a file of its own, so that a damaged one costs no other."""

import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.content.folders import user_folder
from game.content.writing import held_alone, write_file
from game.engine.rules.help import Help
from game.formats.problems import BadInput
from game.formats.stored import Unreadable
from game.player.profiles.profile import FACES, PROFILE_FILES, DayResult, Profile
from game.player.settings import Settings
from game.words import tr

Change = Callable[[Profile], object]


class Profiles:
    """There is always at least one. No call raises: what went wrong is in `troubles`.

    A change is made to the file as it is then, under a lock, so that another copy of Hairpin keeps
    its own. One that cannot be stored holds for this sitting, and is tried again with the next.
    """

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings, self.folder = settings, user_folder() / "profiles"
        self.all: dict[str, Profile] = {}
        """By id, oldest first."""
        self._unreadable: list[str] = []
        self._failure = ""
        self._new: dict[str, Profile] = {}
        self._unstored: dict[str, list[Change]] = {}
        self.reload()

    @property
    def troubles(self) -> list[str]:
        return [*self._unreadable, *filter(None, [self._failure])]

    @property
    def current_id(self) -> str:
        """Whoever takes the first seat, and is credited with lessons and challenges."""
        return next(id for id in (*self._settings().players, *self.all) if id in self.all)

    @property
    def current(self) -> Profile:
        return self.all[self.current_id]

    def record_lesson(self, lesson: str) -> None:
        def note(profile: Profile) -> None:
            profile.lessons = list(dict.fromkeys([*profile.lessons, lesson]))

        self.change(self.current_id, note)

    def record_stars(self, challenge: str, stars: int) -> bool:
        """True if they are more than before."""
        before = self.current.stars.get(challenge, 0)

        def note(profile: Profile) -> None:
            profile.stars[challenge] = max(stars, profile.stars.get(challenge, 0))

        self.change(self.current_id, note)
        return stars > before

    def record_day(self, day: str, place: int, rounds: int, who: str | None = None) -> bool:
        """True if it is the day's best so far: a better place, or the same in fewer rounds."""
        who, result = who or self.current_id, DayResult(place=place, rounds=rounds)

        def is_best(profile: Profile) -> bool:
            return day not in profile.days or result.beats(profile.days[day])

        def note(profile: Profile) -> None:
            if is_best(profile):
                profile.days[day] = result

        best = who in self.all and is_best(self.all[who])
        self.change(who, note)
        return best

    def spare_face(self) -> str:
        """One that nobody has, if any is left."""
        return min(FACES, key=[profile.face for profile in self.all.values()].count)

    def add(self, name: str = "") -> str:
        """Returns the new profile's id."""
        number = max(profile.number for profile in self.all.values()) + 1
        id, help = secrets.token_hex(4), Help(aiming_aid=self._settings().aiming_aid)
        self._new[id] = Profile(name=name, face=self.spare_face(), number=number, help=help)
        self._store()
        return id

    def change(self, id: str, change: Change) -> None:
        """`change` alters the profile that it is given. It may be called on several copies."""
        if id in self.all:
            self._unstored.setdefault(id, []).append(change)
            self._store()

    def remove(self, id: str) -> None:
        """The last one stays. The file is only renamed, so that a slip can be mended."""
        if len(self.all) < 2:
            return
        self._store()
        self._new.pop(id, None)
        self._unstored.pop(id, None)
        try:
            with held_alone(self.folder), suppress(FileNotFoundError):
                self._path(id).replace(self._path(id).with_suffix(".removed"))
        except (BadInput, OSError) as error:
            self._fail(error)
        self.reload()

    def reload(self) -> None:
        """Catch up with the files, which another copy of Hairpin may have changed."""
        found, self._unreadable = {}, []
        paths = sorted(self.folder.glob("[!.]*.json"))
        for path in paths:
            try:
                found[path.stem] = PROFILE_FILES.read(path)
            except Unreadable as error:
                self._unreadable.append(f"{path}: {error.reason}")
        if not found and not self._new:
            self._new = _first_profiles(self._settings(), {path.stem for path in paths})
        found = {id: new.model_copy(deep=True) for id, new in self._new.items()} | found
        for id in self._unstored.keys() & found.keys():
            for change in self._unstored[id]:
                change(found[id])
        self.all = dict(sorted(found.items(), key=lambda each: (each[1].number, each[0])))

    def _path(self, id: str) -> Path:
        return self.folder / f"{id}.json"

    def _store(self) -> None:
        self._failure = ""
        try:
            with held_alone(self.folder):
                for id in [*self._new, *(self._unstored.keys() - self._new.keys())]:
                    self._store_one(id)
        except BadInput as error:
            self._fail(error)
        self.reload()

    def _store_one(self, id: str) -> None:
        path = self._path(id)
        try:
            if path.exists():
                profile = PROFILE_FILES.read(path)
            elif id in self._new:
                profile = self._new[id].model_copy(deep=True)
            else:  # another copy of Hairpin has removed it
                del self._unstored[id]
                return
        except Unreadable:  # `reload` reports it
            self._new.pop(id, None)
            return
        for change in self._unstored.get(id, ()):
            change(profile)
        stored = {**PROFILE_FILES.header(), **profile.model_dump(mode="json")}
        write_file(path, json.dumps(stored, indent=2).encode())
        self._new.pop(id, None)
        self._unstored.pop(id, None)

    def _fail(self, error: Exception) -> None:
        cause = str(error).removeprefix("error: ")
        self._failure = tr("Profiles are not being saved: {cause}", cause=cause)


def _first_profiles(settings: Settings, taken: set[str]) -> dict[str, Profile]:
    """One for each name in the settings. Their ids are fixed, so that two copies agree on them."""
    names = list(dict.fromkeys(filter(None, settings.names))) or [""]
    ids = (id for n in range(1, len(names) + len(taken) + 1) if (id := f"player-{n}") not in taken)
    help = Help(aiming_aid=settings.aiming_aid)
    return {
        id: Profile(name=name, face=FACES[index % len(FACES)], number=index + 1, help=help)
        for index, (id, name) in enumerate(zip(ids, names, strict=False))
    }
