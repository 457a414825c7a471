"""`matrix` beside `field`, and whether the order of `compare`'s algorithms shows in its times."""

import json
import random

from harness import alternate, output_of, print_header, print_row, rows_of, wall_seconds
from scale import generate


def places_on(path, count, scratch):
    rows = [line for line in path.read_text().splitlines() if " " not in line and line != "map"]
    cells = [(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol not in "#@TOW"]
    table = scratch / "places.csv"
    table.write_text("".join(f"p{x}_{y},{x},{y}\n" for x, y in random.Random(count).sample(cells, count)))
    return table


def matrix(options, scenarios, scratch):
    hills = generate(options, scratch / "hills.txt", "weighted", 1024)
    command = [options.gridpath, "matrix", hills, places_on(hills, 50, scratch)]
    field = [options.gridpath, "field", hills, "--format", "json", "--timing"]
    print_header(
        "`matrix` of 50 places on weights at 1024 x 1024, ms", "50 `field` searches", "one thread", "all threads"
    )
    print_row(
        *alternate(
            [
                lambda: 50 * json.loads(output_of(field))["nanos"] / 1e6,
                lambda: 1e3 * wall_seconds([*command, "-j", 1]),
                lambda: 1e3 * wall_seconds(command),
            ],
            options.rounds,
            patience=2,
        )
    )
    print_header("`matrix` of 1,000 places at 512 x 512, ms for the whole process", "map", "ms")
    for path in [scenario.with_suffix("") for scenario in scenarios]:
        if "height 512\nwidth 512" in path.read_text():
            command = [options.gridpath, "matrix", path, places_on(path, 1000, scratch)]
            print_row(path.stem, *alternate([lambda c=command: 1e3 * wall_seconds(c)], options.rounds))


def order(options, _scenarios, scratch):
    print_header(
        "`compare`: an algorithm's time when listed first, over that when listed second", "caves", "astar", "jps"
    )
    for size in (10, 100, 1024):
        path = generate(options, scratch / "order.txt", "caves", size)

        def micros(names, name, path=path):
            rows = rows_of(output_of([options.gridpath, "compare", path, "-a", names, "--format", "csv"]))
            return next(float(row["median_us"]) for row in rows if row["algorithm"] == name)

        ratios = []
        for name, other in (("astar", "jps"), ("jps", "astar")):
            lists = (f"{name},{other}", f"{other},{name}")
            first, second = alternate(
                [lambda names=names, name=name: micros(names, name) for names in lists], options.rounds
            )
            ratios.append(first / second)
        print_row(f"{size} x {size}", *ratios)
