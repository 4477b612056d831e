"""Every question, on random problems, against trying each set of options."""

import itertools
import random
from collections import Counter

import pytest

import gavotte

pytestmark = pytest.mark.filterwarnings("ignore:no option holds")

PRIMARY = ["a", ("b", 1), 7, frozenset([1, 2])]
SECONDARY = ["x", None]
COLOURS = [None, 1, "1", ("red",)]


def random_problem(seed):
    chance = random.Random(seed)
    options = {}
    for number in range(chance.randint(3, 10)):
        option = dict.fromkeys(chance.sample(PRIMARY, chance.randint(1, 2)))
        for item in chance.sample(SECONDARY, chance.randint(0, 1)):
            option[item] = chance.choice(COLOURS)
        options[f"option {number}"] = option
    bounds = {item: chance.choice([(1, 1), (1, 1), (0, 1), (1, 2), (0, 3)]) for item in PRIMARY}
    costs = {name: chance.randint(0, 9) for name in options}
    return options, bounds, costs


def is_cover(chosen, bounds, secondary):
    for item, (least, most) in bounds.items():
        if not least <= sum(item in option for option in chosen) <= most:
            return False
    for item in secondary:
        colours = [option[item] for option in chosen if item in option]
        if len(colours) > 1 and (None in colours or len(set(colours)) > 1):
            return False
    return True


def brute_force(options, bounds, secondary, take, ban):
    return [
        list(names)
        for size in range(len(options) + 1)
        for names in itertools.combinations(options, size)
        if set(take) <= set(names)
        and not set(ban) & set(names)
        and is_cover([options[name] for name in names], bounds, secondary)
    ]


def test_every_question_agrees_with_brute_force():
    met = Counter()
    for seed in range(150):
        options, bounds, costs = random_problem(seed)
        problem = gavotte.Problem(options, secondary=SECONDARY, multiplicities=bounds, costs=costs)
        for assumed in [{}, {"take": ["option 0"]}, {"take": ["option 1"], "ban": ["option 2"]}]:
            take, ban = assumed.get("take", []), assumed.get("ban", [])
            right = brute_force(options, bounds, SECONDARY, take, ban)
            met[bool(right)] += 1
            listed = list(problem.solutions(**assumed))
            assert sorted(listed) == sorted(right)
            assert problem.count(**assumed) == len(right)
            assert problem.count(limit=2, **assumed) == min(2, len(right))
            assert problem.solve(**assumed) in (right or [None])
            assert problem.solve(first=True, **assumed) == next(iter(listed), None)
            assert problem.possible(**assumed) == [n for n in options if any(n in s for s in right)]
            ranked = sorted(((s, sum(costs[n] for n in s)) for s in listed), key=lambda r: r[1])
            assert problem.cheapest(3, **assumed) == ranked[:3]
            assert problem.cheapest(**assumed) == next(iter(ranked), None)
            assert problem.sample(**assumed) in (right or [None])
            samples = problem.sample(3, seed=seed, **assumed)
            assert len(samples) == (3 if right else 0) and all(s in right for s in samples)

            reason = problem.why(**assumed)
            assert (reason is None) == bool(right)
            if reason is not None:
                assert set(reason.take) <= set(take) and set(reason.ban) <= set(ban)
                kept = {item: bounds[item] for item in reason.items if item in bounds}
                secondary = [item for item in reason.items if item in SECONDARY]
                assert not brute_force(options, kept, secondary, reason.take, reason.ban)
    assert min(met[True], met[False]) > 100


@pytest.mark.parametrize("engine", ["auto", "links", "cells", "bits"])
def test_a_filter_holds_for_every_question(engine):
    met = 0
    for seed in range(30):
        options, bounds, costs = random_problem(seed)
        problem = gavotte.Problem(options, secondary=SECONDARY, multiplicities=bounds, costs=costs)
        right = [solution for solution in problem.solutions() if len(solution) % 2]
        met += 0 < len(right) < problem.count()
        odd = {"filter": lambda solution: len(solution) % 2, "engine": engine}
        assert list(problem.solutions(**odd)) == right
        assert list(problem.solutions(limit=2, **odd)) == right[:2]
        assert problem.count(**odd) == len(right)
        assert problem.solve(**odd) in (right or [None])
        assert set(problem.possible(**odd)) == set(itertools.chain(*right))
        assert sorted(found for found, _ in problem.cheapest(999, **odd)) == sorted(right)
    assert met > 5
