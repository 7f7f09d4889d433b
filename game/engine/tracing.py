"""`--traceback`: the whole trace of a failure, beside its one-line message."""

import os
import sys
import traceback

# In the environment, so that it reaches the bots' process.
VARIABLE = "HAIRPIN_TRACEBACK"


def show_trace(error: BaseException | None) -> None:
    """On standard error, if the user has asked, and only once for each error."""
    if error is None or not os.environ.get(VARIABLE) or sys.stderr is None:
        return
    link: BaseException | None = error
    while link is not None:
        if vars(link).get("trace_shown"):
            return
        link = link.__cause__
    vars(error)["trace_shown"] = True
    traceback.print_exception(error)
