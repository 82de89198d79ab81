"""Usage: process.py INPUT COMMAND...    Prints a whole process's time, peak memory and output as JSON."""
import json
import resource
import subprocess
import sys
import tempfile
import time

with open(sys.argv[1], "rb") as source, tempfile.TemporaryFile() as sink:
    began = time.perf_counter()
    subprocess.run(sys.argv[2:], stdin=source, stdout=sink)
    milliseconds = (time.perf_counter() - began) * 1e3
    sink.seek(0)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps({"milliseconds": milliseconds, "megabytes": peak / 1e6, "output": sink.read().decode()}))
