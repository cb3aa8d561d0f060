"""The judge kit: how long a student or a setter waits. Needs gcc, g++, Python and Java."""

import shutil
import statistics
import subprocess
from collections.abc import Iterator

from harness import (
    PEERS,
    ROOT,
    SCRATCH,
    Benchmark,
    Command,
    Row,
    duration,
    medians,
    peer,
    require,
    scratch_file,
    speed_row,
    time_row,
    wazir,
)

ASSETS = ROOT / "crates/wazir-judge/assets"
PROGRAMS = ROOT / "examples/programs"


def check() -> Iterator[Row]:
    checker = SCRATCH / "checker"
    subprocess.run(["g++", "-O2", ASSETS / "turns/checker.cpp", "-o", checker], check=True)
    for what, sides, limit in [("512×512", [512], 0.01), ("100 of 512×512", [512] * 100, 1)]:
        test = scratch_file("check.in", "\n".join(map(str, [len(sides), *sides])))
        answer = scratch_file("check.out", Command(wazir("turns solve", test)).output())
        ours = Command(wazir("turns check", test, answer))
        theirs = Command(["sh", "-c", 'exec "$@" 2>/dev/null', "sh", checker, test, answer])
        our_time, their_time = medians(ours, theirs, runs=21 if len(sides) == 1 else 3)
        yield time_row(f"turns check: {what}", our_time, limit)
        yield speed_row(f"turns check: {what}", our_time, "the C++ checker", their_time, 2)
        answer.unlink()


def path_cases(options: str, count: int) -> tuple[list[bytes], float]:
    """Cases, and the time that one takes on one thread."""
    file = SCRATCH / "cases.txt"
    command = Command(wazir(f"path gen --threads 1 --count {count} {options}"), stdout=file)
    seconds = command.seconds() / count
    lines = file.read_bytes().splitlines(keepends=True)
    return [b"".join(lines[start : start + 3]) for start in range(0, len(lines), 3)], seconds


def generate() -> Iterator[Row]:
    cases, seconds = path_cases("--size 19", 40)
    shortest = min(sum(map(int, case.splitlines()[1].split())) for case in cases)
    require(shortest >= 90, f"a route has only {shortest} cells")
    yield time_row("path gen: N = 19, a case", seconds, 1)
    yield time_row("path gen --easy: N = 19, a case", path_cases("--easy", 10)[1], 1)
    yield Row("path gen: N = 30, a case", duration(path_cases("--size 30", 5)[1]))
    for distance, count in [(15, 1000), (25, 10), (39, 10)]:
        command = Command(wazir(f"knights gen --distance {distance} --count {count}"))
        what = f"knights gen: {count} boards at distance {distance}"
        yield Row(what, duration(command.seconds()))


def hard() -> Iterator[Row]:
    for side in [13, 19]:
        cases, seconds = path_cases(f"--hard --size {side}", 10)
        yield time_row(f"path gen --hard: N = {side}, a case", seconds, 1)
        tests = (scratch_file("hard.in", case) for case in cases)
        times = [Command([peer("path_backtrack")], test).seconds(limit=1) for test in tests]
        solved = sum(seconds < 1 for seconds in times)
        what = f"path gen --hard: N = {side}, solved by backtracking in 1 s"
        yield Row(what, f"{solved} of {len(cases)}", target="0", met=solved == 0)


def export() -> Iterator[Row]:
    for request in ["path export", "path export --hard", "knights export", "turns export"]:
        times = []
        for judge in ["kattis", "hydro"]:
            shutil.rmtree(SCRATCH / "export", ignore_errors=True)
            command = wazir(f"{request} --judge {judge} --out", SCRATCH / "export/problem")
            times.append(Command(command).seconds())
        yield time_row(f"{request}: the slower of a folder and a zip", max(times), 30)


def score() -> Iterator[Row]:
    """A class of thirty: most in C++ with the usual header, and a third of them wrong or slow."""
    folder, package = SCRATCH / "class", SCRATCH / "class-package"
    for old in [folder, package]:
        shutil.rmtree(old, ignore_errors=True)
    folder.mkdir()
    sources = [ASSETS / "path/solution.cpp"] * 14
    sources += [ASSETS / "path/Main.java", ASSETS / "path/solution.py"] * 3
    sources += [PROGRAMS / "path/wrong_answer/swapped_axes.cpp"] * 4
    sources += [PROGRAMS / "path/wrong_answer/first_arrival.py"] * 3
    sources += [PROGRAMS / "path/time_limit_exceeded/counts_last.cpp"] * 3
    for number, source in enumerate(sources):
        header = "#include <bits/stdc++.h>\n" if source.suffix == ".cpp" else ""
        (folder / f"student{number:02}{source.suffix}").write_text(header + source.read_text())
    Command(wazir("path export --judge plain --seed 1 --out", package)).output()
    ours = Command(wazir("path score --package", package, folder)).seconds()
    loop = Command(["bash", PEERS / "score_loop.sh", package / "tests", *sorted(folder.iterdir())])
    yield speed_row("path score: 30 programs", ours, "a shell loop", loop.seconds(), 3)


def right_programs() -> Iterator[Row]:
    for source in ["path/solver.cpp", "knights/solution.cpp", "turns/solution.cpp"]:
        verb = f"{source.split('/')[0]} stress"
        seconds = Command(wazir(verb, ASSETS / source)).seconds()
        yield time_row(f"{verb}: a right program", seconds, 10)


def wrong_programs(puzzle: str) -> Iterator[Row]:
    sources = [path for path in (PROGRAMS / puzzle).glob("*/*") if path.parent.name != "accepted"]
    commands = [Command(wazir(f"{puzzle} stress", path), exit_codes=[1]) for path in sources]
    times = [command.seconds() for command in commands]
    what = f"{puzzle} stress: {len(times)} wrong programs"
    yield Row(f"{what}, median", duration(statistics.median(times)))
    yield time_row(f"{what}, slowest", max(times), 15)


def wrong_paths() -> Iterator[Row]:
    return wrong_programs("path")


def wrong_knights() -> Iterator[Row]:
    return wrong_programs("knights")


def wrong_turns() -> Iterator[Row]:
    return wrong_programs("turns")


BENCHMARKS: list[Benchmark] = [
    check,
    generate,
    hard,
    export,
    score,
    right_programs,
    wrong_paths,
    wrong_knights,
    wrong_turns,
]
