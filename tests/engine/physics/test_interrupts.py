import subprocess
import sys

from tests.support import ROOT

PROGRAM = """
import gc, logging, signal, time, pymunk
from tests.engine.physics.tables import flick, node
signal.signal(signal.SIGINT, signal.default_int_handler)

def interrupting(usual):
    def call(*arguments):
        if not sent:
            sent.append(True)
            signal.raise_signal(signal.SIGINT)
        return usual(*arguments)
    return call

pymunk.Arbiter.shapes = property(interrupting(pymunk.Arbiter.shapes.fget))
for spin in (False, True):
    sent = []
    try:
        flick([node("car", (100, 100)), node("box", (200, 100), mass=1, spin=spin)], 300)
    except KeyboardInterrupt:
        print("stopped in a callback")

gc.collect()
logging.Logger.debug = interrupting(logging.Logger.debug)  # pymunk 6 logs as it frees a body
try:
    sent = []
    pymunk.Body(1, 1)
    gc.collect()
    if not sent:
        signal.raise_signal(signal.SIGINT)
    for _ in range(1000):
        time.sleep(0.01)
except KeyboardInterrupt:
    print("stopped after a destructor")
"""


def test_ctrl_c_is_never_swallowed_by_a_callback_or_a_destructor():
    ran = subprocess.run([sys.executable, "-c", PROGRAM], cwd=ROOT, capture_output=True, text=True)
    assert ran.stdout.splitlines() == [*["stopped in a callback"] * 2, "stopped after a destructor"]
    assert ran.stderr == ""
