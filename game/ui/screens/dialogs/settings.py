"""The settings dialog."""

from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from game.art import palette
from game.engine.geometry import Rect
from game.player.languages import LanguageFile, languages_in
from game.player.profiles.profile import Profile
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.words import tr

MOST_LANGUAGES_SHOWN = 5


def _set_aiming_aid(on: bool, profile: Profile) -> None:
    profile.help = replace(profile.help, aiming_aid=on)


class SettingsScreen(Dialog):
    @cached_property
    def languages(self) -> dict[str, LanguageFile]:
        return languages_in(self.app.loader.library)

    def _language_choices(self) -> dict[Any, str]:
        """With many languages, those around the chosen one."""
        codes, chosen = list(self.languages), self.app.settings.language
        first = codes.index(chosen) - MOST_LANGUAGES_SHOWN // 2 if chosen in codes else 0
        first = max(0, min(first, len(codes) - MOST_LANGUAGES_SHOWN))
        return {c: self.languages[c].name for c in codes[first : first + MOST_LANGUAGES_SHOWN]}

    def _rows(self) -> list[tuple[str, str, str, dict[Any, str]]]:
        switch: dict[Any, str] = {False: tr("Off"), True: tr("On")}
        language = self.languages.get(self.app.settings.language)
        volumes = {0: tr("Off"), 0.25: "25%", 0.5: "50%", 0.75: "75%", 1: "100%"}
        sizes = {1: tr("Normal"), 1.15: tr("Large"), 1.3: tr("Largest")}
        return [
            (
                "language",
                tr("Language"),
                language.note if language else "",
                self._language_choices(),
            ),
            ("text_size", tr("Text size"), "", sizes),
            ("volume", tr("Volume"), "", volumes),
            (
                "speed",
                tr("Speed"),
                tr("Of all animations."),
                {0.5: "½×", 1: "1×", 2: "2×", 4: "4×"},
            ),
            ("reduced_motion", tr("Reduced motion"), tr("Pieces jump to their places."), switch),
            ("camera", tr("Camera"), tr("Follows the action."), switch),
            ("full_screen", tr("Full screen"), tr("F11 switches it too."), switch),
            (
                "aiming_aid",
                tr("Aiming aid"),
                tr("Helps everyone to aim their flicks."),
                switch,
            ),
            (
                "practice",
                tr("Practice"),
                tr("Undo goes back past rolls, flicks and reveals."),
                switch,
            ),
        ]

    def _choose(self, key: str, value: Any) -> None:
        if key == "aiming_aid" and value != self.app.settings.aiming_aid:
            for id in list(self.app.profiles.all):
                self.app.profiles.change(id, partial(_set_aiming_aid, value))
        self.app.change_settings(**{key: value})
        if key == "volume":
            self.app.sound("score")

    def draw(self, hud: Hud, area: Rect) -> None:
        table, footer = self.frame(hud, area, 900, 690, tr("Settings")).split_y(-48, 18)
        rows = self._rows()
        for (key, title, note, choices), row in zip(rows, table.rows(len(rows), 8), strict=True):
            words, buttons = row.split_x(360, 10)
            name, below = words.split_y(28 if note else words.height)
            hud.text(title, name, 20, bold=True)
            hud.text(note, below, 14, palette.SOFT_INK)
            cells = buttons.inset(0, 4).columns(len(choices), 8)
            for (value, label), cell in zip(choices.items(), cells, strict=True):
                selected = getattr(self.app.settings, key) == value
                choose = partial(self._choose, key, value)
                hud.button(
                    f"{key}-{value}".lower(), label, cell, choose, selected=selected, size=17
                )
        trouble, close = footer.split_x(-200, 14)
        hud.text(self.app.settings_trouble, trouble, 15, palette.BAD)
        hud.button("close", tr("Close"), close, self.app.pop, primary=True, key="escape")
