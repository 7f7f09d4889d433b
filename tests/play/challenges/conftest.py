"""These tests use the searches in tools/, which import each other as a script there would."""

import sys

from tests.support import ROOT

sys.path.append(str(ROOT / "tools"))
