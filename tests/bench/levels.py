"""Levels with keys, visits and links."""

import random
from argparse import Namespace
from pathlib import Path
from string import ascii_lowercase

from harness import alternate, output_of, print_header, print_row, wall_seconds


def levels(options: Namespace, _scenarios: list[Path], scratch: Path) -> None:
    print_header("Levels of 256 x 256, ms for the whole `solve`", "map", "10 keys", "15 visits", "20 visits",
                 "200 visits", "16 links")
    for kind in ("rooms", "caves", "maze", "weighted"):
        path = scratch / "level.txt"
        output_of([options.gridpath, "generate", kind, "--size", "256", "-o", path])
        reached = output_of([options.gridpath, "field", path, "--format", "csv"]).splitlines()
        rows = [list(row) for row in path.read_text().splitlines() if not row.startswith("//")]
        cells = [(x, y) for y, row in enumerate(reached) for x, cost in enumerate(row.split(","))
                 if cost and rows[y][x] not in "SG"]
        random.Random(1).shuffle(cells)
        places = [f"{x},{y}" for x, y in cells]

        # The keys lie anywhere, and all ten doors stand in a corridor that leads to the goal.
        keyed = scratch / "keyed.txt"
        meanings = []
        for (x, y), name in zip(cells, ascii_lowercase[7:17], strict=False):
            rows[y][x] = name
            meanings += [f"--cell={name}=key:{name}", f"--cell={name.upper()}=door:{name}"]
        corridor = ("." + ascii_lowercase[7:17].upper() + ".").ljust(256, "#")
        keyed.write_text("\n".join([*map("".join, rows), "#" * 256, corridor]))

        solve = [options.gridpath, "solve", "--format", "json"]
        commands = [[*solve, keyed, *meanings, "--link", f"{places[10]}:0,257", "-g", "11,257"]]
        commands += [[*solve, path, *(f"--visit={place}" for place in places[:count])] for count in (15, 20, 200)]
        commands += [[*solve, path, *(f"--link={places[n]}:{places[n + 16]}" for n in range(16))]]
        seconds = alternate([lambda command=command: wall_seconds(command) for command in commands], options.rounds)
        print_row(kind, *(1e3 * each for each in seconds))
