import doctest
import math
import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import gridpath
import numpy as np
import pytest

WEIGHTS = np.array([[1, 9, 1], [2, 3, 4]])


def finder_on(weights, **options):
    return gridpath.Pathfinder(gridpath.Map(weights=weights), **options)


@pytest.mark.parametrize("dtype", ["u1", "i2", ">i4", "i8", "u8", "f2", "f4", ">f8", "g"])
def test_any_dtype_and_strides_are_read_rightly(dtype):
    typed = WEIGHTS.astype(dtype)
    spread = np.zeros((4, 9), dtype)
    spread[::2, ::3] = typed
    for array in (typed, np.asfortranarray(typed), spread[::2, ::3], typed[::-1, ::-1].copy()[::-1, ::-1]):
        assert gridpath.Map(weights=array).weights.tolist() == WEIGHTS.tolist()
        assert np.isinf(gridpath.Map(walls=array - 1).weights).tolist() == (WEIGHTS != 1).tolist()


def test_walls_are_anything_but_zero_and_fractions_keep_their_digits():
    assert np.isinf(gridpath.Map(walls=[[0, 0.5, 256, -1]]).weights).tolist() == [[False, True, True, True]]
    assert gridpath.Map(weights=[[0.25, np.nan, np.inf, 1e6]]).weights.tolist() == [[0.25, math.inf, math.inf, 1e6]]


@pytest.mark.parametrize(("make", "words"), [
    (lambda: gridpath.Map(), "either walls= or weights="),
    (lambda: gridpath.Map(weights=np.ones((2, 2, 3))), r"its shape is \(2, 2, 3\)"),
    (lambda: gridpath.Map(weights=np.ones((0, 3))), "cell"),
    (lambda: gridpath.Map(weights=[[1, 1], [1, 0]]), "row 1, column 1: the weight 0"),
    (lambda: gridpath.Map(weights=[[1, -np.inf]]), "row 0, column 1: the weight -inf"),
    (lambda: gridpath.Map(weights=[[1, 2e6]]), "row 0, column 1"),
    (lambda: gridpath.Map(weights=[[1j]]), "complex128"),
    (lambda: gridpath.Map(walls=[["#"]]), "real numbers"),
    (lambda: gridpath.Map(walls=np.ma.masked_array([[0]], [[True]])), "masked"),
    (lambda: finder_on(WEIGHTS, move=4), "no option 'move'"),
    (lambda: finder_on(WEIGHTS, moves=5), "moves"),
    (lambda: finder_on(WEIGHTS, costs=[[10, 14]]), "costs"),
    (lambda: finder_on(WEIGHTS, legend="walls"), "load"),
    (lambda: finder_on(WEIGHTS, algorithm="jps"), "cannot honour"),
    (lambda: finder_on(WEIGHTS).solve((0, 0), (1, 2)), 'outside the map.*coords="rc"'),
    (lambda: finder_on(WEIGHTS).solve((0, 0.5), (1, 1)), "not a cell"),
    (lambda: finder_on(WEIGHTS).solve((0, 0, 0), (1, 1)), "the start must be two numbers"),
    (lambda: finder_on(WEIGHTS).solve((0, 0)), "the goal must be"),
    (lambda: finder_on(WEIGHTS).batch([[0, 0, 1]]), "N x 4"),
    (lambda: finder_on(WEIGHTS).batch([[0, 0, 1, 1], [0, 0, math.nan, 1]]), "row 1 of queries"),
    (lambda: finder_on(WEIGHTS, nearest=True).batch([[0, 0, 1, 1]]), "cannot honour nearest"),
    (lambda: finder_on([[1, 1]], algorithm="anyangle").field((0, 0)), "cannot honour anyangle"),
    (lambda: finder_on([[1, math.inf]], coords="rc").matrix([(0, 1)]), r"the place \(0, 1\) is not open"),
    (lambda: gridpath.load("no such file"), "no such file"),
])
def test_what_is_wrong_is_named(make, words):
    with pytest.raises(ValueError, match=words):
        make()


def test_every_question_agrees_in_both_kinds_of_coordinates():
    random = np.random.default_rng(1)
    weights = random.choice([1, 2, 7, np.inf], (30, 40))
    places = random.permutation(np.argwhere(np.isfinite(weights)))[:12]
    by_row, by_x = finder_on(weights, coords="rc"), finder_on(weights)
    matrix = by_row.matrix(places)
    assert np.array_equal(matrix, by_x.matrix(places[:, ::-1]))
    assert np.isfinite(matrix).sum() > 12
    for start, row in zip(places, matrix, strict=True):
        assert np.array_equal(by_row.field(start)[tuple(places.T)], row)
        assert np.array_equal(by_row.batch([[*start, *goal] for goal in places]), row)
        assert [by_row.solve(start, goal).cost for goal in places] == row.tolist()


def test_a_route_has_its_cells_its_overlay_and_its_picture():
    route = finder_on([[1, np.inf, 1], [1, 1, 1]], moves=4, coords="rc").solve((0, 0), (0, 2))
    assert (route.status, route.cost, route.optimal, bool(route)) == ("found", 40, True, True)
    assert route.path.tolist() == [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]
    assert route.path.dtype == np.int64
    assert str(route).startswith("S # G\n* * *\n")
    assert route._repr_png_().startswith(b"\x89PNG")
    line = finder_on([[1, np.inf, 1], [1, 1, 1]], algorithm="anyangle").solve((0, 0), (2, 0))
    assert line.path.tolist() == [[0, 0], [0.5, 0.5], [1.5, 0.5], [2, 0]]
    none = finder_on([[1, np.inf, 1]]).solve((0, 0), (2, 0))
    assert (none.status, none.cost, none.path.shape, bool(none)) == ("no_path", math.inf, (0, 2), False)
    assert "removing 1 wall" in str(none)


def test_a_file_brings_its_own_ends_and_rules_and_what_is_unused_is_a_warning():
    assert gridpath.Pathfinder(gridpath.load("maps/maze10.txt")).solve().cost == 100
    with pytest.warns(UserWarning, match="threshold 9 is not used"):
        maze = gridpath.load("maps/maze5.txt", threshold=9)
    with pytest.warns(UserWarning, match="dijkstra makes no use of it"):
        gridpath.Pathfinder(maze, algorithm="dijkstra", weight=2)
    assert gridpath.Pathfinder(maze).solve((0, 0), [(4, 4), (2, 0)], via=(0, 4)).cost == 100


def test_threads_may_share_a_pathfinder():
    finder = finder_on(np.random.default_rng(2).integers(1, 9, (60, 60)))
    goals = [(x, 59) for x in range(60)]
    with ThreadPoolExecutor(4) as pool:
        costs = list(pool.map(lambda goal: finder.solve((0, 0), goal).cost, goals))
    assert costs == finder.field((0, 0))[59].tolist()


@pytest.mark.parametrize("threads", [1, 2])
def test_other_threads_run_during_a_search_and_ctrl_c_stops_it(threads):
    finder = finder_on(np.random.default_rng(3).integers(1, 9, (300, 300)), algorithm="dijkstra", threads=threads)
    endless = np.tile([0, 0, 299, 299], (1_000_000, 1))
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Thread(target=lambda: (time.sleep(0.3), os.kill(os.getpid(), signal.SIGINT))).start()
            finder.batch(endless)
    finally:
        signal.signal(signal.SIGINT, handler)
    assert finder.solve((0, 0), (5, 5)).cost == finder.field((0, 0))[5, 5]


@pytest.mark.parametrize("page", ["docs/python.md", "docs/recipes.md"])
def test_the_docs_show_what_the_module_gives(page):
    failed, tried = doctest.testfile(page, module_relative=False, optionflags=doctest.NORMALIZE_WHITESPACE)
    assert tried > 0
    assert failed == 0
