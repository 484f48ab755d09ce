"""Seeded luck for a page, whose dice, bots' whims and ids all come from `getRandomValues`."""

import random

_SEEDED = """seed => {
    // Each load in a profile gets other numbers, or two tabs would give their games the same id.
    // A cookie counts the loads, since tests look into storage, fill it and block it.
    function countLoad() {
        try {
            const count = Number(document.cookie.match(/loads=(\\d+)/)?.[1] ?? 0) + 1;
            document.cookie = `loads=${count}; Path=/; SameSite=None; Secure; Partitioned`;
            return count;
        } catch {
            return 0; // in a sandbox, where no game is saved
        }
    }
    function scrambled(x) {
        x = Math.imul(x ^ (x >>> 16), 0x21f0aaad);
        x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
        return x ^ (x >>> 15);
    }
    let load;
    const drawn = {}; // by the size asked for, so that making an id shifts no die
    crypto.getRandomValues = view => {
        load ??= countLoad();
        const size = view.length, stream = scrambled(scrambled(seed + load) + size);
        drawn[size] ??= 0;
        for (let at = 0; at < size; at++) view[at] = scrambled(stream + drawn[size]++);
        return view;
    };
}"""


def seeded_dice() -> str:
    """A script to run before Python starts. Its seed is drawn from the test's."""
    return f"({_SEEDED})({random.getrandbits(31)})"
