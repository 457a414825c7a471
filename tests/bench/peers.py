"""gridpath beside its peers, on Moving AI scenarios. A peer that is not given is left out."""

import math
import statistics

from harness import (alternate, geometric_mean, output_of, print_header, print_row, rows_of, wall_seconds)


class Scenario:
    def __init__(self, path, scratch):
        self.path = path.resolve()
        self.map = self.path.with_suffix("")
        self.name = self.map.stem
        header, *queries = [line for line in path.read_text().splitlines() if line.strip()]
        self.count = len(queries)
        self.sample = scratch / f"{self.name}.sample.scen"
        self.sample.write_text("\n".join([header] + queries[::max(1, len(queries) // 100)]) + "\n")


class Sgch:
    """The competition's harness, which keeps its index and results in the working folder."""

    def __init__(self, options, scratch):
        self.program, self.limit, self.folder = options.sgch, options.limit, scratch
        self.build_seconds = {}
        (scratch / "index_data").mkdir()

    def build(self, scenario):
        if self.program is None or self.build_seconds.get(scenario.name) == math.inf:
            return math.inf
        seconds = wall_seconds([self.program, "-pre", scenario.map, "none"], self.folder, self.limit)
        self.build_seconds[scenario.name] = min(seconds, self.build_seconds.get(scenario.name, math.inf))
        return seconds

    def built_in(self, scenario):
        return self.build_seconds.get(scenario.name) or self.build(scenario)

    def run_seconds(self, scenario):
        if self.built_in(scenario) == math.inf:
            return math.inf
        return wall_seconds([self.program, "-run", scenario.map, scenario.path], self.folder)

    def micros(self, scenario):
        if self.run_seconds(scenario) == math.inf:
            return math.inf
        return statistics.mean(int(row["time_cost"]) for row in rows_of((self.folder / "result.csv").read_text())) / 1e3


def our_micros(options, algorithm, scenario, queries):
    rows = rows_of(output_of([options.gridpath, "batch", queries, "--map", scenario.map, "-a", algorithm, "-j", 1,
                              "--timing", "--path", "turns"]))
    return statistics.mean(int(row["nanos"]) for row in rows) / 1e3


def our_build_seconds(options, scenario):
    """A whole process that reads the map, builds the index and answers nothing of note, as the peer's does."""
    return wall_seconds([options.gridpath, "solve", scenario.map, "-a", "hub", "-s", "0,0", "-g", "0,0"])


def warthog_command(program, algorithm, scenario, queries):
    return [program, "--alg", algorithm, "--scen", queries, "--map", scenario.map]


def warthog_micros(program, algorithm, scenario, queries):
    if program is None:
        return math.inf
    rows = rows_of(output_of(warthog_command(program, algorithm, scenario, queries)), "\t")
    return statistics.mean(float(row["nanos"]) for row in rows) / 1e3


def warthog_seconds(program, algorithm, scenario):
    return wall_seconds(warthog_command(program, algorithm, scenario, scenario.path)) if program else math.inf


def contests(options, sgch):
    """By name: a title, then what to measure on a scenario, ours first."""
    jps = options.warthog_jps
    return {
        "astar": ("`astar`, µs a query", {
            "gridpath": lambda s: our_micros(options, "astar", s, s.sample),
            "warthog A*": lambda s: warthog_micros(options.warthog, "astar", s, s.sample)}),
        "jps": ("`jps`, µs a query", {
            "gridpath": lambda s: our_micros(options, "jps", s, s.path),
            "JPS2": lambda s: warthog_micros(jps, "jps2", s, s.path)}),
        "build": ("`hub`, ms to build", {
            "gridpath": lambda s: 1e3 * our_build_seconds(options, s),
            "SGCH-JPD": lambda s: 1e3 * sgch.build(s)}),
        "hub": ("`hub`, µs a query", {
            "gridpath": lambda s: our_micros(options, "hub", s, s.path),
            "JPS2+": lambda s: warthog_micros(jps, "jps2+", s, s.path),
            "SGCH-JPD": sgch.micros}),
        "cold": ("`batch`, ms for the whole process", {
            "gridpath": lambda s: 1e3 * wall_seconds([options.gridpath, "batch", s.path, "--path", "turns"]),
            "JPS2": lambda s: 1e3 * warthog_seconds(jps, "jps2", s),
            "JPS2+": lambda s: 1e3 * warthog_seconds(jps, "jps2+", s),
            "SGCH-JPD": lambda s: 1e3 * (sgch.built_in(s) + sgch.run_seconds(s))}),
    }


def run(options, scenario_paths, scratch, wanted):
    scenarios = [Scenario(path, scratch) for path in scenario_paths]
    sgch = Sgch(options, scratch)
    for scenario in scenarios:
        if scenario.name.startswith("random"):  # no index suits noise, and the peer's does not finish
            sgch.build_seconds[scenario.name] = math.inf
    for name, (title, measures) in contests(options, sgch).items():
        if name not in wanted:
            continue
        print_header(title, "map", *measures, "ratio")
        ratios = []
        for scenario in scenarios:
            if name in ("hub", "build") and scenario.name.startswith("random"):
                continue
            ours, *theirs = alternate([lambda m=m: m(scenario) for m in measures.values()], options.rounds)
            ratios.append(min(theirs) / ours)
            print_row(scenario.name, ours, *theirs, ratios[-1])
        print_row("**geometric mean**", *[""] * len(measures), geometric_mean(ratios))
