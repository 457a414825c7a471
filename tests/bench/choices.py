"""gridpath beside itself: does `auto` choose well, and does a second thread pay?"""

import math
import random

from harness import alternate, geometric_mean, output_of, print_header, print_row, wall_seconds


def resample(scenario, count, scratch):
    """`count` queries between the ends that the scenario uses, paired at random."""
    fields = [line.split() for line in scenario.read_text().splitlines()[1:] if line.strip()]
    chooser = random.Random(count)
    path = scratch / f"{scenario.stem}.{count}.csv"
    path.write_text("".join(",".join(chooser.choice(fields)[-5:-3] + chooser.choice(fields)[-3:-1]) + "\n"
                            for _ in range(count)))
    return path


def batch(options, scenario, queries, *more, timeout=None):
    command = [options.gridpath, "batch", queries, "--map", scenario.with_suffix(""), *more]

    def measure():
        try:
            return 1e3 * wall_seconds(command, timeout=timeout)
        except RuntimeError:  # the algorithm refused the map
            return math.inf
    return measure


def auto(options, scenarios, scratch):
    counts = [1, 100, 100_000]
    print_header("`auto` over the best fixed choice, whole process", "map", *[f"{count:,} queries" for count in counts])
    for scenario in scenarios:
        ratios = []
        for count in counts:
            queries = resample(scenario, count, scratch)
            ours = batch(options, scenario, queries)
            limit = 0.05 + 2 * ours() / 1e3  # a rival that needs this long has lost
            fixed = [batch(options, scenario, queries, "-a", name, timeout=limit)
                     for name in ("astar", "jps", "landmarks", "hub")]
            times = alternate([batch(options, scenario, queries, timeout=3600), *fixed], options.rounds, patience=3)
            ratios.append(times[0] / min(times[1:]))
        print_row(scenario.stem[:-4], *ratios)


def rules(options, scenarios, scratch):
    variants = {"4 moves": ["--moves", 4], "cut corners": ["--corners", "cut"]}
    print_header("`astar` over `auto`, 1,000 queries, whole process", "map", *variants)
    columns = []
    for scenario in scenarios:
        queries = resample(scenario, 1000, scratch)
        times = [alternate([batch(options, scenario, queries, *words, "-a", name) for name in ("astar", "auto")],
                           options.rounds, patience=2) for words in variants.values()]
        columns.append([astar / auto for astar, auto in times])
        print_row(scenario.stem[:-4], *columns[-1])
    print_row("**geometric mean**", *map(geometric_mean, zip(*columns, strict=True)))

    print_header("The same on weighted maps", "map", "8 moves", "4 moves")
    for size, scale in [(256, 24), (512, 1), (1024, 24)]:
        path = scratch / f"weighted-{size}.txt"
        output_of([options.gridpath, "generate", "weighted", "--size", size, "--scale", scale, "--density", 0.05,
                   "-o", path, "--queries", 1000])
        scenario = path.with_name(path.name + ".scen")
        times = [alternate([batch(options, scenario, scenario, "--costs", "10,14", "--moves", moves, "-a", name)
                            for name in ("astar", "auto")], options.rounds, patience=2) for moves in (8, 4)]
        print_row(f"{size} x {size}, hills of {scale}", *[astar / auto for astar, auto in times])


def threads(options, scenarios, scratch):
    loads = {"astar": 1000, "jps": 30_000, "hub": 1_000_000}
    print_header("One thread over two, whole process", "map", *[f"{name}, {count:,}" for name, count in loads.items()])
    for scenario in scenarios[:3]:
        times = [alternate([batch(options, scenario, resample(scenario, count, scratch), "-a", name, "-j", jobs)
                            for jobs in (1, 2)], options.rounds) for name, count in loads.items()]
        print_row(scenario.stem[:-4], *[one / two for one, two in times])
