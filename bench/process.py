"""Usage: process.py INPUT COMMAND...    Prints a whole process's time, peak memory and output as JSON."""
import json
import os
import sys
import tempfile
import time

with open(sys.argv[1], "rb") as source, tempfile.TemporaryFile() as sink:
    began = time.perf_counter()
    streams = [(os.POSIX_SPAWN_DUP2, source.fileno(), 0), (os.POSIX_SPAWN_DUP2, sink.fileno(), 1)]
    _, _, usage = os.wait4(os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ, file_actions=streams), 0)
    milliseconds = (time.perf_counter() - began) * 1e3
    sink.seek(0)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps({"milliseconds": milliseconds, "megabytes": peak / 1e6, "output": sink.read().decode()}))
