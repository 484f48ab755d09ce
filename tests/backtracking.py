"""How much work a regular expression does, counted in steps and not by the clock."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random
from re import _compiler, _parser
from re import _constants as op
from typing import NamedTuple

REPEATS = op.MAX_REPEAT, op.MIN_REPEAT, op.POSSESSIVE_REPEAT
PUMPS = 24  # how often the smaller input repeats its middle; the larger has four times as many
GROWTH = 8  # linear work grows 4 times from the one to the other, and quadratic work 16 times


class TooSlow(Exception):
    pass


class Matcher:
    """Backtracks as `re` does. Each part is a function from a position to the match's end."""

    def __init__(self, pattern: str, flags: int, method: str) -> None:
        self.tree, self.method = _parser.parse(pattern, flags), method
        self._text, self._left = "", 0
        self._first = self._sequence(self.tree, self.tree.state.flags, self._accept)

    def run(self, text: str, most: int = 10**9) -> tuple[int, tuple[int, int] | None]:
        """The steps taken, and the first match. All but `search` go on to the later ones."""
        self._text, self._left = text, most
        start, first = 0, None
        while start <= len(text):
            end = self._first(start)
            if end is not None:
                first = first or (start, end)
            if self.method in ("match", "fullmatch") or (first and self.method == "search"):
                break
            start = max(start + 1, end or 0)
        return most - self._left, first

    def _accept(self, at):
        return at if self.method != "fullmatch" or at == len(self._text) else None

    def _sequence(self, nodes, flags, then):
        for node in reversed(list(nodes)):
            then = self._node(node, flags, then)
        return then

    def _node(self, node, flags, then):
        match node:
            case op.LITERAL | op.NOT_LITERAL | op.IN | op.ANY | op.AT, _:
                return self._atom(atom(node, flags), then)
            case op.SUBPATTERN, (_, added, removed, body):
                return self._sequence(body, (flags | added) & ~removed, then)
            case op.BRANCH, (_, bodies):
                branches = [self._sequence(body, flags, then) for body in bodies]
                return lambda at: _first_of(branches, at)
            case op.MAX_REPEAT | op.MIN_REPEAT as kind, (least, most, body):
                return self._repeat(least, most, body, flags, then, kind is op.MAX_REPEAT)
            case op.POSSESSIVE_REPEAT, repeat:
                return self._node((op.ATOMIC_GROUP, [(op.MAX_REPEAT, repeat)]), flags, then)
            case op.ATOMIC_GROUP, body:
                alone = self._sequence(body, flags, lambda at: at)
                return lambda at: None if (end := alone(at)) is None else then(end)
            case op.ASSERT | op.ASSERT_NOT as kind, (direction, body):
                alone = self._sequence(body, flags, lambda at: at)
                back = body.getwidth()[0] if direction < 0 else 0

                def look(at):
                    is_there = at >= back and alone(at - back) is not None
                    return then(at) if is_there == (kind is op.ASSERT) else None

                return look
        raise NotImplementedError(f"The matcher does not know {node[0]}.")

    def _atom(self, match, then):
        def step(at):
            self._left -= 1
            if self._left < 0:
                raise TooSlow
            return then(found.end()) if (found := match(self._text, at)) else None

        return step

    def _repeat(self, least, most, body, flags, then, is_greedy):
        rounds = []  # those under way: the count so far, and where the last began

        def attempt(at, count, began):
            def once_more(at):
                rounds.append((count + 1, at))
                end = once(at)
                rounds.pop()
                return end

            if count < least:
                return once_more(at)
            if count == most or at == began:
                return then(at)
            return _first_of((once_more, then) if is_greedy else (then, once_more), at)

        def again(at):
            last = rounds.pop()
            end = attempt(at, *last)
            rounds.append(last)
            return end

        def enter(at):
            return attempt(at, 0, None)

        once = self._sequence(body, flags, again)
        return enter


def _first_of(ways, at):
    for way in ways:
        if (end := way(at)) is not None:
            return end
    return None


def atom(node, flags):
    """`re` itself says what one character, or one position, matches."""
    return _compiler.compile(_parser.SubPattern(_parser.State(), [node]), flags).match


def nodes_in(part) -> Iterator[tuple]:
    """Of a tree, at any depth, with the members of its sets."""
    if isinstance(part, _parser.SubPattern | list | tuple):
        if isinstance(part, tuple) and isinstance(part[0], op._NamedIntConstant):
            yield part
        for inner in part:
            yield from nodes_in(inner)


class Walk(NamedTuple):
    """Through a pattern, at random and heedless of its conditions."""

    letters: list[str]
    rounds: list[tuple[int, int]]  # where each round of a repeat lies among them


def walks(tree, random: Random) -> Iterator[Walk]:
    codes = {code for kind, code in nodes_in(tree) if kind in (op.LITERAL, op.NOT_LITERAL)}
    codes |= {ends[0] for kind, ends in nodes_in(tree) if kind is op.RANGE}
    alphabet = sorted({*map(chr, codes), *"a0 \n!"})
    nodes = {id(node): node for node in nodes_in(tree)}

    @cache
    def fitting(key):
        return list(filter(atom(nodes[key], tree.state.flags), alphabet)) or [""]

    def follow(body, walk):
        for node in body:
            match node:
                case op.LITERAL | op.NOT_LITERAL | op.IN | op.ANY, _:
                    walk.letters.append(random.choice(fitting(id(node))))
                case op.BRANCH, (_, bodies):
                    follow(random.choice(bodies), walk)
                case kind, (least, most, inner) if kind in REPEATS:
                    for _ in range(min(most, least + random.choice([0, 1, 1, 1, 2, 2]))):
                        start = len(walk.letters)
                        follow(inner, walk)
                        walk.rounds.append((start, len(walk.letters)))
                case (op.SUBPATTERN, (*_, inner)) | (op.ATOMIC_GROUP, inner):
                    follow(inner, walk)
                case op.ASSERT, (_, inner) if random.random() < 0.5:
                    follow(inner, walk)
        return walk

    while True:
        yield follow(tree, Walk([], []))


def pumped(walk: Walk, random: Random) -> tuple[str, str, str]:
    """A head, a middle to repeat, and a tail that is likely to spoil the match."""
    text, rounds = "".join(walk.letters), walk.rounds or [(0, 0)]
    cut = random.randint(0, len(text))
    a_round = random.choice(rounds)
    longest_round = max(rounds, key=lambda span: span[1] - span[0])
    opening, anywhere = (0, random.choice([1, cut])), (cut, cut + random.randint(1, 3))
    start, end = random.choice([a_round, longest_round, opening, anywhere])
    return text[:start], text[start:end], random.choice(["", "\0", "a\0", text[end:] + "\0"])


def slow_input(pattern: str, flags: int, method: str, seed: int, tries: int) -> str | None:
    """Describes a text on which the work grows faster than the text, if one is found."""
    matcher, random = Matcher(pattern, flags, method), Random(seed)
    bounds = [repeat[1] for kind, repeat in nodes_in(matcher.tree) if kind in REPEATS]
    if op.MAXREPEAT not in bounds:
        return None  # it does a bounded amount of work at each position
    # Until a text outgrows a bounded repeat, that too looks quadratic.
    least = 2 * max((bound for bound in bounds if bound != op.MAXREPEAT), default=0)
    inputs = (pumped(walk, random) for walk in islice(walks(matcher.tree, random), tries))
    for head, middle, tail in dict.fromkeys(inputs):
        pumps = max(PUMPS, least // (len(middle) or 1))
        small, large = (head + middle * count + tail for count in (pumps, 4 * pumps))
        try:
            steps, _ = matcher.run(small, most=200 * len(small) + 1000)
            matcher.run(large, most=GROWTH * max(steps, len(small), 1))
        except TooSlow:
            return f"{head!r} + {middle!r} * n + {tail!r}"
    return None
