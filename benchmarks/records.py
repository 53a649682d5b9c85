"""Reading a record takes the same time for each move, however long it is: `python -m benchmarks.records`."""

import timeit

from flunkern_widgets import Game, Record

from .report import Comparison, report


def microseconds_per_move(moves: int) -> float:
    game = Game(players=2, seed=1)
    for move in ("play bomb as tomato", "accuse") * (moves // 2):
        game.play(move)
    content = game.record().dumps()
    return (
        min(timeit.repeat(lambda: Record.loads(content).replay().view(0), number=1, repeat=7)) / moves * 1e6
    )


if __name__ == "__main__":
    long, short = microseconds_per_move(40_000), microseconds_per_move(2_000)
    raise SystemExit(
        report(Comparison("µs a move to open 40,000 moves, against 2,000", long, short, at_most=2))
    )
