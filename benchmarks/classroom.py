"""Ten classes at once, on loopback: `python -m benchmarks.classroom`."""

import asyncio
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
from playwright.sync_api import Browser, sync_playwright

from flunkern_widgets import Record
from tests.browser import servers
from tests.live.inside import choose
from tests.live.wire import Client, seated, teaching

from .pages import LOADS, stock_click, stock_voila
from .report import Comparison, report

ROOMS, STUDENTS, SEATS = 10, 30, 5
LIMIT_MS, LIMIT_KB = 100, 150
# Seconds before a move. People take a few; the second pace is as fast as the limit on messages allows.
PACES = {"quick": (0.25, 0.75), "flat out": (0.015, 0.025)}


async def play_table(phones: list[Client], pace: tuple[float, float], delays: list[float]) -> list[str]:
    """Returns the moves made. A delay runs from sending one until the table's last phone has it."""
    rng, moves = Random(phones[0].activity["table"]), []
    while not phones[0].activity["over"]:
        await asyncio.sleep(rng.uniform(*pace))
        mover = next(phone for phone in phones if phone.activity["scene"]["legal_moves"])
        moves.append(choose(mover.activity, rng))
        start = time.perf_counter()
        await mover.act(move=moves[-1])
        for phone in phones:
            await phone.until(lambda screen: screen["activity"]["state"] == len(moves))
            phone.frames.clear()
        delays.append(1000 * (time.perf_counter() - start))
    return moves


async def play_room(
    teacher: Client, phones: list[Client], pace: tuple[float, float], delays: list[float]
) -> list[list[str]]:
    tables = [[phone for phone in phones if phone.activity["table"] == n] for n in range(STUDENTS // SEATS)]
    watching = asyncio.create_task(teacher.until(lambda _: teacher.frames.clear()))
    made = await asyncio.gather(*(play_table(table, pace, delays) for table in tables))
    watching.cancel()
    return made


async def lost_moves(app: servers.Server, teachers: list[Client], played: list[list[list[str]]]) -> int:
    """After a kill, against what the database gives back."""
    app.process.kill()
    app.process.wait()
    app.start()
    lost = 0
    for earlier, tables in zip(teachers, played, strict=True):
        teacher = await teaching(app, earlier.screen["room"]["code"])
        for table, made in enumerate(tables):
            stored = Record.loads(
                (await teacher.ask("record", table=table, game=0, lang="en"))["answer"]
            ).moves
            lost += abs(len(made) - len(stored)) + sum(a != b for a, b in zip(made, stored, strict=False))
    return lost


async def load(app: servers.Server, pace: tuple[float, float]) -> tuple[list[float], float, float, int]:
    """The delays, moves a second, the server's growth in kB for each student, and the moves lost."""
    server, delays = psutil.Process(app.process.pid), []
    before = server.memory_info().rss
    rooms = [await seated(app, STUDENTS, size=SEATS) for _ in range(ROOMS)]
    start = time.perf_counter()
    played = await asyncio.gather(*(play_room(teacher, phones, pace, delays) for teacher, phones in rooms))
    speed = len(delays) / (time.perf_counter() - start)
    grown = (server.memory_info().rss - before) / (ROOMS * STUDENTS) / 1000
    return delays, speed, grown, await lost_moves(app, [teacher for teacher, _ in rooms], played)


async def idle_ping(app: servers.Server) -> float:
    client, times = await Client(app).open(), []
    for _ in range(50):
        start = time.perf_counter()
        await client.socket.send('{"type": "ping"}')
        await client.read()
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


async def new_code(app: servers.Server) -> str:
    return (await teaching(app)).screen["room"]["code"]


def join_page(browser: Browser, url: str) -> tuple[float, float]:
    """A new phone: milliseconds until the server has answered its nickname, and kilobytes received."""
    page, sizes = browser.new_context().new_page(), []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: sizes.append(len(frame))))
    start = time.perf_counter()
    page.goto(url, wait_until="commit")
    page.wait_for_function("document.querySelector('[name=name]')")
    page.evaluate(
        "box = document.querySelector('[name=name]'); box.value = Date.now(); box.form.requestSubmit()"
    )
    page.wait_for_function("document.querySelector('[data-stage=in]')")
    elapsed = time.perf_counter() - start
    page.wait_for_timeout(500)
    page.context.close()
    return 1000 * elapsed, sum(sizes) / 1000


def main() -> int:
    rows, lost, student = [], 0, 0.0
    for name, pace in PACES.items():
        with tempfile.TemporaryDirectory() as folder, servers.app(folder, "--host", "127.0.0.1") as app:
            ping = asyncio.run(idle_ping(app))
            delays, speed, grown, missing = asyncio.run(load(app, pace))
        print(f"{name}: {len(delays)} moves, {speed:.0f} a second on average, {missing} lost")
        slow, lost, student = quantiles(delays, n=20)[-1], lost + missing, max(student, grown)
        target = {"at_most": 1} if name == "quick" else {}
        rows.append(Comparison(f"95% of moves, ms, {name}, against the limit", slow, LIMIT_MS, **target))
        rows += (
            [Comparison("the median move, ms, against an idle ping", median(delays), ping)] if target else []
        )

    with (
        tempfile.TemporaryDirectory() as folder,
        servers.app(folder, "--host", "127.0.0.1") as app,
        stock_voila(Path(folder) / "stock") as stock,
    ):
        url = f"{app.url}join/{asyncio.run(new_code(app))}"
        with sync_playwright() as playwright:
            browser = servers.launch(playwright)
            loads = [(*join_page(browser, url), *stock_click(browser, stock)) for _ in range(LOADS)]
    ready, size, stock_ready, _, kernel, _ = map(median, zip(*loads, strict=True))
    missed = report(
        *rows,
        Comparison("kB for a student, against a stock kernel", student, 1000 * kernel, at_most=1 / 50),
        Comparison("`/join`, kB received, against the limit", size, LIMIT_KB, at_most=1),
        Comparison("`/join` ready, ms, against stock Voilà", ready, stock_ready, at_most=0.25),
    )
    return 1 if lost else missed


if __name__ == "__main__":
    raise SystemExit(main())
