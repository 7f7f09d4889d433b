from tests.support import problems_of, shipped_track

DERBY = """
    ruleset: drift-derby
    map:
      layout: table
      size: [800, 600]
      banners:
        - {}
"""


def errors_of(banner):
    return [line for line in problems_of(DERBY.replace("{}", banner)) if ": error: " in line]


def test_a_banner_off_the_table_is_located():
    assert errors_of("{from: [10, 10], to: [10, 700]}") == [
        "track.yaml:6:28: error: [10, 700] is off the table; "
        "use x from 0 to 800 and y from 0 to 600"
    ]


def test_a_banner_needs_a_length():
    (error,) = errors_of("{from: [10, 10], to: [10, 10]}")
    assert error.startswith("track.yaml:6:7: error: this banner has no length")


def test_only_points_on_the_table_are_positions():
    layout = shipped_track("crash-cup/rumble-rage").layout
    assert layout.position_at((12.5, 800)) == (12.5, 800)
    assert layout.position_at((-1, 10)) is None
