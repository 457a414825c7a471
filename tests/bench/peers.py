"""gridpath beside its peers. A peer that is not given is left out."""

import math
import statistics
from typing import NamedTuple

from competition import Entrant
from harness import alternate, geometric_mean, output_of, print_header, print_row, rows_of, wall_seconds


class Scenario:
    def __init__(self, path, map_path, scratch):
        self.path, self.map, self.scratch = path.resolve(), map_path.resolve(), scratch
        self.name = self.map.stem
        self.open_cells = self.map.read_text().count(".")
        self.is_noise = self.name.startswith("random")

    def resized(self, count):
        """A scenario of `count` queries: evenly spaced, or the same ones again and again."""
        path = self.scratch / f"{self.name}.{count}.scen"
        if not path.exists():
            header, *lines = [line for line in self.path.read_text().splitlines() if line.strip()]
            spread = max(len(lines), count)
            chosen = [lines[index * spread // count % len(lines)] for index in range(count)]
            path.write_text("\n".join([header, *chosen]) + "\n")
        return path


class Contest(NamedTuple):
    title: str
    scenarios: list
    measures: dict
    """By name, what to measure on a scenario. Ours is first."""


def weighted_scenarios(options, scratch):
    """From X.txt and X.csv in --weighted, or else generated."""
    if options.weighted is None:
        for scale in (1, 24):
            path = scratch / f"hills{scale}.txt"
            output_of([options.gridpath, "generate", "weighted", "--size", 512, "--scale", scale, "-o", path,
                       "--queries", 2000])
            yield Scenario(path.with_name(path.name + ".scen"), path, scratch)
        return
    for path in sorted(options.weighted.glob("*.txt")):
        rows = path.read_text().split()
        lines = [f"0 {path.name} {len(rows[0])} {len(rows)} {line.replace(',', ' ')} 0"
                 for line in path.with_suffix(".csv").read_text().split()]
        scenario = scratch / f"{path.name}.scen"
        scenario.write_text("\n".join(["version 1", *lines]) + "\n")
        yield Scenario(scenario, path, scratch)


def batch(options, scenario, queries, *more):
    return [options.gridpath, "batch", queries, "--map", scenario.map, "--path", "turns", *more]


def our_micros(options, algorithm, scenario, queries, *more):
    rows = rows_of(output_of(batch(options, scenario, queries, "-a", algorithm, "-j", 1, "--timing", *more)))
    return statistics.mean(int(row["nanos"]) for row in rows) / 1e3


def our_build_millis(options, scenario, *more):
    """A whole process that reads the map, builds the index and answers nothing of note, as the peer's does."""
    return 1e3 * wall_seconds([options.gridpath, "solve", scenario.map, "-a", "hub", "-s", "0,0", "-g", "0,0", *more])


def our_any_angle_build_millis(options, scenario):
    command = [options.gridpath, "compare", scenario.resized(50_000), "--map", scenario.map, "-a", "anyangle", "-j", 1,
               "--repeat", 1, "--format", "csv"]
    return float(rows_of(output_of(command))[0]["prepare_ms"])


def warthog_command(program, algorithm, scenario, queries):
    return [program, "--alg", algorithm, "--scen", queries, "--map", scenario.map]


def warthog_micros(program, algorithm, scenario, queries):
    if program is None:
        return math.inf
    rows = rows_of(output_of(warthog_command(program, algorithm, scenario, queries)), "\t")
    return statistics.mean(float(row["nanos"]) for row in rows) / 1e3


def warthog_millis(program, algorithm, scenario):
    return 1e3 * wall_seconds(warthog_command(program, algorithm, scenario, scenario.path)) if program else math.inf


def plain_contests(options, scenarios, scratch):
    jps = options.warthog_jps
    sgch = Entrant(options.sgch, options, scratch)
    bounding = Entrant(options.goal_bounding, options, scratch)
    sgch.build_seconds = {s.name: math.inf for s in scenarios if s.is_noise}  # it does not finish
    tidy = [s for s in scenarios if not s.is_noise]

    def hub(scenario):
        return our_micros(options, "hub", scenario, scenario.path)

    return {
        "astar": Contest("`astar`, µs a query", scenarios, {
            "gridpath": lambda s: our_micros(options, "astar", s, s.resized(100)),
            "warthog A*": lambda s: warthog_micros(options.warthog, "astar", s, s.resized(100))}),
        "jps": Contest("`jps`, µs a query", scenarios, {
            "gridpath": lambda s: our_micros(options, "jps", s, s.path),
            "JPS2": lambda s: warthog_micros(jps, "jps2", s, s.path)}),
        "build": Contest("`hub`, ms to build", tidy, {
            "gridpath": lambda s: our_build_millis(options, s),
            "SGCH-JPD": lambda s: 1e3 * sgch.built_in(s)}),
        "hub": Contest("`hub`, µs a query", tidy, {
            "gridpath": hub,
            "JPS2+": lambda s: warthog_micros(jps, "jps2+", s, s.path),
            "SGCH-JPD": sgch.micros}),
        "small": Contest("`hub` on small maps, µs a query", [s for s in tidy if s.open_cells <= 40_000], {
            "gridpath": hub,
            "JPS+ with goal bounding": bounding.micros}),
        "cold": Contest("`batch`, ms for the whole process", scenarios, {
            "gridpath": lambda s: 1e3 * wall_seconds(batch(options, s, s.path)),
            "JPS2": lambda s: warthog_millis(jps, "jps2", s),
            "JPS2+": lambda s: warthog_millis(jps, "jps2+", s),
            "SGCH-JPD": lambda s: 1e3 * (sgch.built_in(s) + sgch.run_seconds(s))}),
    }


def weighted_contests(options, scenarios, scratch):
    hierarchy = Entrant(options.routingkit, options, scratch)
    maps = [*weighted_scenarios(options, scratch), *[s for s in scenarios if s.is_noise]]
    return {
        "weighted-build": Contest("`hub` on weights and noise, ms to build on one thread", maps, {
            "gridpath": lambda s: our_build_millis(options, s, "--costs", "10,14", "-j", 1),
            "RoutingKit": lambda s: 1e3 * hierarchy.built_in(s)}),
        "weighted": Contest("`hub` on weights and noise, µs a query", maps, {
            "gridpath": lambda s: our_micros(options, "hub", s, s.path, "--costs", "10,14"),
            "RoutingKit": hierarchy.micros}),
    }


def any_angle_contests(options, scenarios, scratch):
    rays = Entrant(options.rayscan, options, scratch)
    ends = Entrant(options.end_point_search, options, scratch)
    tidy = [s for s in scenarios if not s.is_noise]
    return {
        "anyangle-cold": Contest("`anyangle`, ms for 200 queries: our whole process, and the peer's queries", tidy, {
            "gridpath": lambda s: 1e3 * wall_seconds(batch(options, s, s.resized(200), "-a", "anyangle", "-j", 1)),
            "RayScan": lambda s: rays.micros(s, s.resized(200)) * 200 / 1e3}),
        "anyangle-build": Contest("`anyangle`, ms to prepare for 50,000 queries", tidy, {
            "gridpath": lambda s: our_any_angle_build_millis(options, s),
            "End Point Search": lambda s: 1e3 * ends.built_in(s)}),
        "anyangle": Contest("`anyangle`, µs a query among 50,000", tidy, {
            "gridpath": lambda s: our_micros(options, "anyangle", s, s.resized(50_000)),
            "End Point Search": ends.micros}),
    }


NAMES = ["astar", "jps", "build", "hub", "small", "cold", "weighted-build", "weighted", "anyangle-cold",
         "anyangle-build", "anyangle"]


def run(options, scenario_paths, scratch, wanted):
    scenarios = [Scenario(path, path.with_suffix(""), scratch) for path in scenario_paths]
    contests = {}
    for group in (plain_contests, weighted_contests, any_angle_contests):
        contests |= group(options, scenarios, scratch)
    for contest in [contests[name] for name in NAMES if name in wanted]:
        print_header(contest.title, "map", *contest.measures, "ratio")
        ratios = []
        for scenario in contest.scenarios:
            measures = [lambda measure=measure, s=scenario: measure(s) for measure in contest.measures.values()]
            ours, *theirs = alternate(measures, options.rounds)
            ratios.append(min(theirs) / ours)
            print_row(scenario.name, ours, *theirs, ratios[-1])
        print_row("**geometric mean**", *[""] * len(contest.measures), geometric_mean(ratios))
