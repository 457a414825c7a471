#!/usr/bin/env python3
"""Times gridpath, alone or beside peers that are already built, and prints Markdown tables."""

import argparse
import tempfile
from pathlib import Path

import arrays
import choices
import levels
import peers
import scale
import scripting
from harness import output_of

CONTESTS = peers.NAMES
OTHERS = {"auto": choices.auto, "rules": choices.rules, "threads": choices.threads,
          "field": scale.field, "reading": scale.reading, "commands": scale.commands, "levels": levels.levels,
          "matrix": scripting.matrix, "order": scripting.order, "arrays": arrays.arrays, "calls": arrays.calls}


def generated_scenarios(gridpath, scratch):
    for kind, more in [("caves", []), ("rooms", ["--scale", 15]), ("maze", ["--scale", 4]), ("random", [])]:
        path = scratch / f"{kind}.map"
        output_of([gridpath, "generate", kind, "--size", 512, "-o", path, "--queries", 2000, *more])
        yield path.with_name(path.name + ".scen")


def main():
    def program(text):
        return Path(text).resolve()

    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="X.map and X.map.scen files (default: generated maps)")
    parser.add_argument("--gridpath", type=program, required=True)
    parser.add_argument("--warthog", type=program, help="warthog-core's program")
    parser.add_argument("--warthog-jps", type=program, help="warthog-jps's program")
    for name in ("sgch", "goal-bounding", "routingkit", "rayscan", "end-point-search"):
        parser.add_argument(f"--{name}", type=program, help="that peer, run as competition.py says")
    parser.add_argument("--pyastar2d", type=program, help="the folder that holds its package")
    parser.add_argument("--weighted", type=Path, help="a folder of X.txt and X.csv (default: generated maps)")
    parser.add_argument("--only", default=",".join(CONTESTS), help="some of " + ",".join(CONTESTS + list(OTHERS)))
    parser.add_argument("--rounds", type=int, default=3, help="each figure is the best of so many, taken in turn")
    parser.add_argument("--limit", type=float, default=120, help="seconds that a peer may spend on an index")
    options = parser.parse_args()
    wanted = options.only.split(",")
    if unknown := set(wanted) - set(CONTESTS) - set(OTHERS):
        parser.error(f"unknown benchmark {', '.join(unknown)}")

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        scenarios = sorted(options.folder.glob("*.map.scen") if options.folder
                           else generated_scenarios(options.gridpath, scratch))
        peers.run(options, scenarios, scratch, wanted)
        for name, benchmark in OTHERS.items():
            if name in wanted:
                benchmark(options, scenarios, scratch)


if __name__ == "__main__":
    main()
