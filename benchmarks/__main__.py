"""python -m benchmarks [NAME …] [--json] [--seed N]"""

import argparse
import compileall
import json
import os
import secrets
import sys
import tempfile

# One BLAS thread is the fastest setting for both sides at these sizes.
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


def main() -> None:
    from benchmarks import corners, files, fitting, large, maps, responsiveness, window
    from benchmarks.rows import ROOT, as_line

    rows = window.ROWS | fitting.ROWS | maps.ROWS | corners.ROWS | files.ROWS | responsiveness.ROWS | large.ROWS
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(rows))
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(2**31), help="default: a fresh one")
    options = parser.parse_args()
    if unknown := set(options.names) - set(rows):
        parser.error(f"no row named {', '.join(sorted(unknown))}")
    print(f"seed {options.seed}", file=sys.stderr)
    for package in ("gui", "model", "resources"):  # as an install does, and as the peers have been
        compileall.compile_dir(ROOT / package, quiet=1)
    results = []
    for name in options.names or rows:
        with tempfile.TemporaryDirectory() as home:
            os.environ["LOGIT_LAB_HOME"] = home
            results.append({"name": name, "ours_ms": None, "peer": None, "peer_ms": None} | rows[name](options.seed))
        print(as_line(results[-1]), file=sys.stderr if options.json else sys.stdout, flush=True)
    if options.json:
        print(json.dumps(results))


if __name__ == "__main__":
    main()
