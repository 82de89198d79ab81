"""Usage: peer.py PACKAGE_FOLDER CODES_FILE    Times py-klotski on each CommonCode, leaving out Python's own start."""
import json
import sys
import time

sys.path.insert(0, sys.argv[1])
from klotski import FastCal, Layout  # noqa: E402

with open(sys.argv[2], encoding="utf-8") as lines:
    codes: list[str] = lines.read().split()
began = time.perf_counter()
for code in codes:
    FastCal(Layout(code)).solve()
print(json.dumps((time.perf_counter() - began) * 1e3))
