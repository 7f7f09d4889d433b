"""A save holds its track, but only names a mod's pictures, which may since have gone."""

from game.content.library import Library
from game.play.recording.recording import Recording
from game.words import listed, tr

MOST_NAMED = 6


def missing_pictures(recording: Recording, library: Library) -> list[str]:
    """Sentences that say what is missing, if anything is."""
    layout = recording.track.layout
    theme = layout.dressing.theme.images() if layout.dressing.theme else ()
    named = [image for image, _ in (*layout.images(), *layout.dressing.images(), *theme)]
    looks = [token.template.look for token in recording.track.tokens]
    looks += [node.template.look for node in recording.match.state.scene]
    looks += [seat.racer.car_look() for seat in recording.seats]
    named += filter(None, [look.image for look in looks if look])
    named += filter(None, [seat.racer.portrait for seat in recording.seats])
    lost = sorted({image for image in named if not library.picture(image)})
    if not lost:
        return []
    names = ", ".join(lost[:MOST_NAMED]) + ", …" if len(lost) > MOST_NAMED else listed(lost)
    said = tr(
        "These pictures of this match are missing, and plain shapes stand in for them: {names}",
        names=names,
    )
    present = {image.partition("/")[0] for image in library.files("art")}
    folders = {image.partition("/")[0] for image in lost if "/" in image}
    return [said] + [
        tr(
            'If they came with the mod "{mod}", install it or switch it on to have them back.',
            mod=mod,
        )
        for mod in sorted(folders - present)
        if mod.replace("-", "").replace("_", "").isalnum()
    ]
