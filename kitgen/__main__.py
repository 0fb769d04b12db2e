"""Starts the command line. Imports next to nothing itself, so that an early Ctrl-C is no traceback."""

import gc
import os
import signal
import sys
from types import ModuleType


def main() -> None:
    # Imports and tables make many objects that all live on, so collecting often only slows the start.
    gc.set_threshold(100_000)
    # Pydantic would search every installed package for plug-ins, and we use none.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Shapely loads NumPy, which would start a thread for each core, for algebra that we never ask of it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Beautiful Soup only decodes files for us, but would spend most of its import on its CSS selectors.
    sys.modules.setdefault("soupsieve", ModuleType("soupsieve"))
    # An interrupted import can fail in any way, so until they are done Ctrl-C simply ends the process.
    handler = signal.getsignal(signal.SIGINT)
    if callable(handler):
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    from kitgen.cli import app

    gc.freeze()
    try:
        signal.signal(signal.SIGINT, handler)
        app.main()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    finally:
        # Python would otherwise search all of them for garbage once more, only to end.
        gc.freeze()


if __name__ == "__main__":
    main()
