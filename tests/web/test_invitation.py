import json
from pathlib import Path

from game.web.invitation import INVITATIONS


def test_an_invitation_of_format_1_opens_whole():
    path = Path(__file__).parent / "fixtures" / "format-1" / "invitation.json"
    stored = json.loads(path.read_text())
    read = INVITATIONS.read(path).model_dump(mode="json")
    assert all(read[key] == stored[key] for key in stored.keys() - {"format", "kind"})
