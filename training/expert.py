"""Trains the expert's network by PPO against the sparring partners: `python -m training.expert ROUNDS`.

It needs NumPy. The network has one hidden layer; a second, larger one estimates the chance of winning.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

import numpy as np

from flunkern_widgets import Game
from flunkern_widgets.bots.situation import PLANS, candidates, features
from flunkern_widgets.bots.tactics import accusation, last_card_waits

from .sparring import opponents

WEIGHTS = Path(__file__).parents[1] / "flunkern_widgets" / "bots" / "expert.json"
GAMES, WORKERS, MOVE_LIMIT, SMOOTHING, CLIP = 600, 2, 400, 0.85, 0.2
# It starts out roughly as the closer.
PRIOR = [3, 2, 1, -0.5, -1.5, -1.5, -1.5, -1, 0.5]


class Network:
    def __init__(self, inputs, hidden, bias, rng):
        first = rng.normal(0, 1.4 / inputs**0.5, (inputs, hidden))
        self.weights = [first, np.zeros(hidden), np.zeros((hidden, len(bias))), np.array(bias, float)]
        self.moments = [[np.zeros_like(part), np.zeros_like(part)] for part in self.weights]
        self.steps = 0

    def __call__(self, x):
        first, first_bias, second, second_bias = self.weights
        self.x, self.hidden = x, np.maximum(x @ first + first_bias, 0)
        return self.hidden @ second + second_bias

    def descend(self, gradient, rate):
        """One step of Adam, given the gradient at the outputs of the latest call."""
        inner = gradient @ self.weights[2].T * (self.hidden > 0)
        slopes = self.x.T @ inner, inner.sum(0), self.hidden.T @ gradient, gradient.sum(0)
        self.steps += 1
        for part, slope, (mean, square) in zip(self.weights, slopes, self.moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            part -= rate * mean / (1 - 0.9**self.steps) / (np.sqrt(square / (1 - 0.999**self.steps)) + 1e-8)


def chances(scores, allowed):
    weights = np.exp(scores - scores.max(1, keepdims=True)) * allowed + 1e-30
    return weights / weights.sum(1, keepdims=True)


def decisions(rng):
    """One game. Yields what the learner sees, is sent its plan, and returns whether it won."""
    seats = opponents(rng)
    me = rng.randrange(len(seats) + 1)
    seats.insert(me, None)
    game = Game(len(seats), rng.getrandbits(40))
    for _ in range(MOVE_LIMIT):
        view = game.view(game.turn)
        if view.result:
            return (me in view.result.winners) / len(view.result.winners)
        if game.turn != me:
            game.play(seats[game.turn](view, rng))
        elif last_card_waits(view):
            game.play(accusation(view, double=True))
        elif any(moves := candidates(view, rng)):
            game.play(moves[(yield features(view), [move is not None for move in moves])])
        else:
            game.play(view.legal_moves[0])
    return 0


def play(policy, seed):
    """Many games in step, so that the network sees them in batches."""
    rng, dice = Random(seed), np.random.default_rng(seed)
    running, finished = [], []

    def advance(game, steps, plan):
        try:
            running.append((game, steps, game.send(plan)))
        except StopIteration as end:
            if steps:
                finished.append((*map(np.array, zip(*steps, strict=True)), end.value))

    for _ in range(GAMES):
        advance(decisions(rng), [], None)
    while running:
        batch, running = running, []
        x, allowed = (np.array([seen[part] for _, _, seen in batch], float) for part in (0, 1))
        odds = chances(policy(x), allowed)
        plans = (np.log(odds) + dice.gumbel(size=odds.shape)).argmax(1)
        for row, (game, steps, _) in enumerate(batch):
            steps.append((x[row], allowed[row], plans[row], odds[row, plans[row]]))
            advance(game, steps, plans[row])
    return finished


def learn(policy, value, games, rate, dice):
    x, allowed, plans, before = (np.concatenate([game[part] for game in games]) for part in range(4))
    guess, gain, end = value(x)[:, 0], np.zeros(len(x)), 0
    for steps, *_, won in games:
        start, end = end, end + len(steps)
        following, running = won, 0
        for row in reversed(range(start, end)):
            running = gain[row] = following - guess[row] + SMOOTHING * running
            following = guess[row]
    target, gain = guess + gain, (gain - gain.mean()) / gain.std()
    for _ in range(3):
        for rows in np.array_split(dice.permutation(len(x)), len(x) // 1500):
            value.descend((value(x[rows]) - target[rows, None]) / len(rows), rate)
            odds, chosen = chances(policy(x[rows]), allowed[rows]), np.eye(len(PLANS))[plans[rows]]
            ratio = (odds * chosen).sum(1) / before[rows]
            unclipped = (ratio - 1) * np.sign(gain[rows]) < CLIP
            gradient = (odds - chosen) * (ratio * gain[rows] * unclipped)[:, None]
            surprise = np.log(odds) - (odds * np.log(odds)).sum(1, keepdims=True)
            policy.descend((gradient + 3 * rate * odds * surprise) / len(rows), rate)
    policy.x = policy.hidden = None


def main(rounds):
    dice, inputs = np.random.default_rng(0), len(features(Game(4, 0).view(0)))
    policy, value = Network(inputs, 48, PRIOR, dice), Network(inputs, 96, [0.3], dice)
    with ProcessPoolExecutor(WORKERS) as pool:
        for number in range(rounds):
            seeds = range(number * WORKERS, (number + 1) * WORKERS)
            games = [game for part in pool.map(play, [policy] * WORKERS, seeds) for game in part]
            learn(policy, value, games, 0.003 * (1.05 - number / rounds), dice)
            print(f"round {number}: won {np.mean([game[-1] for game in games]):.1%}", flush=True)
            first, first_bias, second, second_bias = (part.round(3) for part in policy.weights)
            layers = [np.c_[first_bias, first.T].tolist(), np.c_[second_bias, second.T].tolist()]
            WEIGHTS.write_text(json.dumps(layers).replace("], ", "],\n ") + "\n")


if __name__ == "__main__":
    main(int(sys.argv[1]))
