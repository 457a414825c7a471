"""The Python module beside pyastar2d and scikit-image, and what a call of it costs."""

import math
import sys
import time

import numpy
from harness import alternate, geometric_mean, print_header, print_row
from peers import Scenario, our_micros, weighted_scenarios
from skimage.graph import route_through_array

import gridpath


def millis_each(call, queries):
    start = time.perf_counter()
    for query in queries:
        call(*query)
    return (time.perf_counter() - start) / len(queries) * 1e3


def ends_in(scenario, count):
    """As (row, column)."""
    fields = [line.split() for line in scenario.resized(count).read_text().splitlines()[1:]]
    return [((int(f[-4]), int(f[-5])), (int(f[-2]), int(f[-3]))) for f in fields]


def contestants(weights, pyastar2d):
    finder = gridpath.Pathfinder(gridpath.Map(weights=weights), moves=4, coords="rc")

    def whole(start, goal):
        return gridpath.Pathfinder(gridpath.Map(weights=weights), moves=4, coords="rc").solve(start, goal).path

    return [
        whole,
        lambda start, goal: finder.solve(start, goal).path,
        pyastar2d and (lambda start, goal: pyastar2d.astar_path(weights, start, goal)),
        lambda start, goal: route_through_array(weights, start, goal, fully_connected=False, geometric=False),
    ]


def arrays(options, _scenarios, scratch):
    pyastar2d = None
    if options.pyastar2d:
        sys.path.append(str(options.pyastar2d))
        import pyastar2d
    print_header(
        "From Python, ms for one route on weights with 4 moves",
        "map",
        "from the array",
        "the query alone",
        "pyastar2d",
        "scikit-image",
        "ratio from the array",
        "of the query",
        "to scikit-image",
    )
    ratios = []
    for scenario in weighted_scenarios(options, scratch):
        weights = gridpath.load(scenario.map).weights.astype(numpy.float32)
        queries = ends_in(scenario, 40)
        measures = [
            lambda call=call, queries=queries: millis_each(call, queries) if call else math.inf
            for call in contestants(weights, pyastar2d)
        ]
        whole, alone, theirs, scikit = alternate(measures, options.rounds)
        ratios.append([theirs / whole, theirs / alone, scikit / whole])
        print_row(scenario.name, whole, alone, theirs, scikit, *ratios[-1])
    print_row("**geometric mean**", *[""] * 4, *map(geometric_mean, zip(*ratios, strict=True)))


def calls(options, scenarios, scratch):

    print_header("A call from Python on a prepared map, µs", "map", "in `batch`", "from Python", "added")
    for path in scenarios[:4]:
        scenario = Scenario(path, path.with_suffix(""), scratch)
        finder = gridpath.Pathfinder(gridpath.load(scenario.map), algorithm="hub", costs="exact", coords="rc")
        queries = ends_in(scenario, 5000)
        finder.solve(*queries[0])
        inside, outside = alternate(
            [
                lambda s=scenario: our_micros(options, "hub", s, s.resized(5000)),
                lambda f=finder, q=queries: 1e3 * millis_each(f.solve, q),
            ],
            options.rounds,
        )
        print_row(scenario.name, inside, outside, outside - inside)

    sizes = [10, 1024, 6000]
    print_header("Python on random weights of 1 to 9, ms", "call", *[f"{size} x {size}" for size in sizes])
    arrays = [numpy.random.default_rng(1).integers(1, 10, (size, size), numpy.uint8) for size in sizes]
    finders = [gridpath.Pathfinder(gridpath.Map(weights=array), moves=4) for array in arrays]
    work = {
        "Map(weights=array)": lambda array, _finder: gridpath.Map(weights=array),
        "solve, corner to corner": lambda array, finder: finder.solve((0, 0), (len(array) - 1,) * 2).path,
        "field": lambda _array, finder: finder.field((0, 0)),
        "matrix of 4 places": lambda array, finder: finder.matrix([(n * len(array) // 4,) * 2 for n in range(4)]),
    }
    for name, call in work.items():
        measures = [
            lambda call=call, pair=pair: millis_each(call, [pair]) for pair in zip(arrays, finders, strict=True)
        ]
        print_row(f"`{name}`", *alternate(measures, options.rounds, patience=0.5))
