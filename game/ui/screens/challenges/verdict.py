"""Why a try ended as it did, in one sentence."""

from game.ui.screens.challenges.referee import Referee
from game.words import tr


def verdict_of(referee: Referee) -> str:
    attempt = referee.attempt
    if attempt.won and referee.showing:
        return tr("That is one way. Now it is your turn!")
    if attempt.won:
        missed = [star.condition.say for star in attempt.extras if not star.holds]
        if missed:
            return tr("For another star: {rule}", rule=missed[0])
        return tr("Perfect! You have every star.")
    winners, broken = referee.view.match.state.winners, attempt.broken
    if broken is None and winners and 0 not in winners:
        return tr("{name} won the game.", name=referee.view.name(winners[0]))
    if broken is None:
        return tr("The goal was missed: {rule}", rule=attempt.goal.condition.say)
    # The game's own words for the event, if it has any.
    for event in referee.host.recording.events_of(referee.moment - 1):
        if (reason := getattr(event, "reason", None)) and broken.fits(event.to_json()):
            return str(reason)
    if broken.most:
        return tr("You have run out. The limit was: {rule}", rule=broken.say)
    return tr("That broke the rule: {rule}", rule=broken.say)
