"""Readers, printers and commands on small and large maps, and `field` beside scikit-image."""

import json
import random
import struct
import subprocess
import time
import zlib
from base64 import b64encode

from harness import alternate, output_of, print_header, print_row, wall_seconds


def generate(options, path, kind, size, *more):
    output_of([options.gridpath, "generate", kind, "--size", size, "-o", path, *more])
    return path


def time_and_memory(command, scratch):
    """Milliseconds, and peak megabytes as GNU time sees them."""
    (seconds,) = alternate([lambda: wall_seconds(command)], 5, patience=0.5)
    report = scratch / "memory"
    subprocess.run(
        ["time", "-f", "%M", "-o", report, *map(str, command)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    return seconds * 1e3, int(report.read_text().split()[-1]) * 1024 / 1e6


def field(options, _scenarios, scratch):
    import numpy
    from skimage.graph import MCP_Geometric

    weights = numpy.random.default_rng(1).integers(1, 10, (1024, 1024))
    path = scratch / "weights.csv"
    numpy.savetxt(path, weights, fmt="%d", delimiter=",")

    def theirs():
        search = MCP_Geometric(weights.astype(float))
        start = time.perf_counter()
        search.find_costs([(512, 512)])
        return (time.perf_counter() - start) * 1e3

    print_header("`field` on 1024 x 1024 with weights 1-9, ms to search", "costs", "gridpath", "MCP_Geometric", "ratio")
    for costs in ("10,14", "exact"):
        command = [options.gridpath, "field", path, "-s", "512,512", "--costs", costs, "--format", "json", "--timing"]
        ours, peer = alternate([lambda c=command: json.loads(output_of(c))["nanos"] / 1e6, theirs], options.rounds)
        print_row(costs, ours, peer, peer / ours)


def spellings(rows):
    """One map in every format. `rows` are bytes of `0` and `1`."""
    width, height = len(rows[0]), len(rows)

    def parted(row, separator):
        cells = bytearray(separator * (2 * width - 1))
        cells[::2] = row
        return bytes(cells)

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    greys = [row.translate(bytes.maketrans(b"01", b"\xff\0")) for row in rows]
    ids = b"".join(rows).replace(b"0", b"\0\0\0\0").replace(b"1", b"\1\0\0\0")
    yield "packed.txt", b"\n".join(rows).translate(bytes.maketrans(b"01", b".#"))
    yield "table.csv", b"\n".join(parted(row, b",") for row in rows)
    yield "literal.json", b"[" + b",\n".join(b"[" + parted(row, b",") + b"]" for row in rows) + b"]"
    yield "grey.pgm", b"P5 %d %d 255\n" % (width, height) + b"".join(greys)
    yield (
        "grey.png",
        (
            b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in greys)))
            + chunk(b"IEND", b"")
        ),
    )
    yield (
        "zlib.tmx",
        (
            b'<map width="%d" height="%d" tilewidth="8" tileheight="8"><layer name="walls" width="%d" '
            b'height="%d"><data encoding="base64" compression="zlib">%s</data></layer></map>'
            % (width, height, width, height, b64encode(zlib.compress(ids, 1)))
        ),
    )
    yield (
        "array.tmj",
        (
            b'{"width":%d,"height":%d,"tilewidth":8,"tileheight":8,"layers":[{"type":"tilelayer",'
            b'"name":"walls","width":%d,"height":%d,"data":[%s]}]}'
            % (width, height, width, height, b",".join(parted(row, b",") for row in rows))
        ),
    )


def reading(options, _scenarios, scratch):
    print_header(
        "Reading 6000 x 6000 caves and solving a query of no steps", "file", "MB", "ms", "MB/s", "bytes a cell"
    )
    text = generate(options, scratch / "caves.txt", "caves", 6000).read_bytes()
    for name, data in spellings(text.translate(bytes.maketrans(b".SG#", b"0001")).split()):
        path = scratch / name
        path.write_bytes(data)
        millis, megabytes = time_and_memory([options.gridpath, path, "-s", "0,0", "-g", "0,0"], scratch)
        print_row(name, len(data) / 1e6, millis, len(data) / 1e3 / millis, megabytes / 36)
        path.unlink()


def commands(options, _scenarios, scratch):
    sizes = [10, 1024, 6000]
    print_header(
        "Whole commands on generated caves, corner to corner: ms (peak MB)",
        "command",
        *[f"{size} x {size}" for size in sizes],
    )
    print_row("`/bin/true`", time_and_memory(["/bin/true"], scratch)[0], "", "")
    files = []
    for size in sizes:
        caves = generate(options, scratch / f"caves{size}.txt", "caves", size)
        route = scratch / f"route{size}.json"
        route.write_text(output_of([options.gridpath, caves, "--format", "json"]))
        chooser = random.Random(size)
        places = scratch / f"places{size}.csv"
        places.write_text("".join(f"p{n},{chooser.randrange(size)},{chooser.randrange(size)}\n" for n in range(10)))
        queries = scratch / f"queries{size}.csv"
        queries.write_text("".join(",".join(str(chooser.randrange(size)) for _ in range(4)) + "\n" for _ in range(100)))
        files.append(
            {
                "MAP": caves,
                "WEIGHTED": generate(options, scratch / f"hills{size}.txt", "weighted", size),
                "ROUTE": route,
                "PLACES": places,
                "QUERIES": queries,
                "SIZE": size,
                "x.png": scratch / "x.png",
                "x.svg": scratch / "x.svg",
            }
        )
    for line in [
        "generate caves --size SIZE",
        "info MAP",
        "solve MAP",
        "solve WEIGHTED",
        "solve MAP --format json",
        "solve MAP --image x.png",
        "solve MAP --image x.svg",
        "solve MAP --radius 1.5 --nearest",
        "solve MAP --turn-cost 5",
        "solve MAP --clearance 3",
        "matrix MAP PLACES --nearest",
        *[
            f"solve MAP -a {name}"
            for name in ("dijkstra", "greedy", "bfs", "dfs", "bidirectional", "jps", "landmarks", "theta", "anyangle")
        ],
        "field WEIGHTED --format csv",
        "batch QUERIES --map MAP",
        "compare MAP -a astar,jps",
        "check MAP",
        "verify MAP ROUTE",
    ]:
        runs = [
            time_and_memory([options.gridpath, *[names.get(word, word) for word in line.split()]], scratch)
            for names in files
        ]
        print_row(
            f"`{line}`", *[f"{millis:,.{1 if millis < 100 else 0}f} ({megabytes:,.0f})" for millis, megabytes in runs]
        )
