"""Crash Cup's pull, by touch."""

from tests.web.test_page import AT_REST


def test_a_tapped_car_is_pulled_from_anywhere_and_a_pull_has_the_windows_power(host, visit):
    hosted = host("crash-cup/rumble-rage", "--players", "guest,guest", "--seed", 1)
    seat = hosted.seat(0)["deciding"][0]
    hosted.act(seat, "roll")
    guest = visit(hosted.links[seat]).until(AT_REST)
    x, y = guest.on_screen(guest.ask("frame.follow.slice(1)"))
    guest.fingers("touchStart", (x, y))
    guest.fingers("touchEnd")
    guest.until("frame.prompt.includes('anywhere')")
    left, top = guest.ask("(({x, y}) => [x, y])(game.board.element.getBoundingClientRect())")
    guest.fingers("touchStart", (left + 90, top + 20))
    guest.fingers("touchMove", (left + 30, top + 20))
    guest.until("frame.prompt.startsWith('Let go')")
    guest.fingers("touchEnd")
    guest.until("!frame.acting")
    flicked = next(e for e in hosted.seat(seat)["events"] if e["type"] == "car_flicked")
    assert [round(value, 2) for value in flicked["aimed"]] == [0, 0.09]
