"""G38: the most duels won break a tie, and whatever was made without that rule stays so."""

import json
from collections import Counter
from pathlib import Path

import pytest

from game.app.shell.address import fragment_of, new_game_link
from game.cli import main
from game.coach.hint import hint
from game.core.match import Match
from game.core.reading import read_record
from game.core.record import write_record
from game.core.thought import finish
from game.core.words import Names
from game.greed.bots import MIND
from game.greed.coach.reasons import COACH
from game.greed.game import GREED
from game.greed.weapons import MASK, POWER
from game.registry import GAMES
from tests.greed_tables import LEVELS, NAMES, move_of, table
from tests.reasons.sample import check
from tests.stand_in import Storage, Tab
from tests.support import FIRST_FALL, link, play_out, reach, scripted

FORMATS = Path(__file__).parents[1] / "formats"
SAMPLE = (FORMATS / "record-1-greed-ties.json").read_text("utf-8").strip()
RULE_SETS = [FIRST_FALL | {"ties": "share"}, FIRST_FALL]
either_way = pytest.mark.parametrize("options", RULE_SETS, ids=["share", "duels"])


def duels_won_in(match):
    """From the text of the moves alone, but for who is to act."""
    won, sides = Counter(), []
    for move, (before, _) in zip(match.moves, match.steps, strict=False):
        verb, last = move.partition(":")[0], move.rpartition(":")[2]
        if verb in ("duel", "rematch", "defend"):
            sides = [*sides[-1:], (before.to_act, POWER[last])]
        elif verb == "dice" and before.duel:
            totals = [
                (int(face) + power, seat)
                for face, (seat, power) in zip(last.split(","), sides, strict=True)
            ]
            won[max(totals)[1]] += totals[0][0] != totals[1][0]
    return tuple(won[seat] for seat in range(4))


def test_every_duel_counts_and_the_count_decides_among_equals_alone():
    broken, verbs = 0, set()
    for seed in range(20):
        *_, match = play_out(scripted("greed", **FIRST_FALL), seed, "easy")
        end, won = match.state, duels_won_in(match)
        merits = {}
        for seat in end.on_board:
            pool = sum(POWER[weapon] for weapon in end.held[seat] - {MASK})
            halves = pool if end.partners[seat] is not None else 2 * pool
            merits[seat] = halves + 6 * (MASK in end.held[seat]), won[seat]
        assert end.duels_won == won
        assert end.winners == tuple(one for one in merits if merits[one] == max(merits.values()))
        sharing = Match(match.record._replace(options=match.options | {"ties": "share"})).state
        assert sharing.duels_won == won
        broken += sharing.winners != end.winners
        verbs |= {move.partition(":")[0] for move in match.moves}
    assert broken >= 3 and "rematch" in verbs


def test_the_story_tells_the_count_only_where_it_was_needed():
    def ending(text):
        match = Match(read_record(text.encode(), GAMES))
        return [GREED.narrate(event, Names(NAMES, you=2)) for event in match.steps[-1].events][1:]

    counts = "Power was equal, so duels won were counted: 2 for Ada and 0 for you."
    assert ending(SAMPLE) == [counts, "Ada won the game."]
    assert ending(SAMPLE.replace(',"ties":"duels"', "")) == ["Ada and you shared the win."]


PAIRED = (2, None, 0, None)
POOL = "ice-spear dynamite dragon-sword"
SPEAR = "duel:2:ice-spear"


def level(ada, cleo, **changes):
    """Ada and Cleo lead as partners, with so many duels won. Bram is unarmed, in Ada's sight."""
    players = f"a1 {POOL}", "c1", f"k11 {POOL}", "f8 iron-axe"
    fields = {"round": 8, "steps": 7, "partners": PAIRED, "duels_won": (ada, 0, cleo, 0)}
    return table(*players, preset="First Fall", **fields | changes)


def locked(ada, cleo, round_):
    """The same while a weapon is still to be found, so that a duel can win only the count."""
    far = frozenset({"spear"})
    return level(ada, cleo, round=round_, untouched=far, ground={"k5": far})


@pytest.mark.parametrize("bot", LEVELS)
def test_a_partner_goes_for_the_knock_out_unless_it_crowns_the_other(bot):
    knock_outs = {SPEAR, "duel:2:dragon-sword"}
    assert move_of(bot, level(3, 3)) in knock_outs
    assert move_of(bot, level(1, 3)) not in knock_outs


@pytest.mark.parametrize("bot", LEVELS)
def test_the_last_round_is_fought_for_the_count_where_that_decides(bot):
    assert move_of(bot, locked(3, 3, 15)).startswith("duel:2")
    assert move_of(bot, locked(2, 3, 15)).startswith("duel:2")


def test_no_fight_is_picked_for_the_count_too_soon_or_with_a_safe_lead():
    assert move_of("normal", locked(3, 3, 14)) == "end"
    assert move_of("normal", locked(5, 1, 15)) == move_of("expert", locked(5, 1, 15)) == "end"


def test_the_chances_follow_the_count_and_more_so_near_the_end():
    def gain(ada, round_):
        now, even = (
            finish(MIND.chances(locked(won, 3, round_)._replace(duelled=True))) for won in (ada, 3)
        )
        assert now[0] + now[2] == pytest.approx(even[0] + even[2], abs=0.01)
        return now[0] - even[0]

    assert gain(0, 15) < gain(2, 15) < 0 < gain(4, 8) < gain(4, 15) < gain(8, 15)


def test_the_count_is_nothing_to_a_bot_where_power_decides_nothing():
    classic = table(f"a1 {POOL}", "c1 spear", f"k11 {POOL}", partners=PAIRED, steps=1)
    rules = classic.rules._replace(duels_break_ties=True)
    counting = classic._replace(rules=rules, duels_won=(0, 0, 5, 0))
    assert finish(MIND.weigh(counting)) == finish(MIND.weigh(classic))
    assert finish(hint(COACH, counting, NAMES)) == finish(hint(COACH, classic, NAMES))


ATTACK = "Attack Bram with the Ice Spear:"


@pytest.mark.parametrize(
    ("state", "other", "sentence"),
    [
        (level(3, 3), "end", f"{ATTACK} 81% of the time, that wins the whole game."),
        (level(2, 3), "end", f"{ATTACK} 81% of the time, that earns a shared win."),
        (level(1, 3), SPEAR, "End the turn: knocking Bram out would hand the game to Cleo."),
        (locked(3, 3, 15), "end", f"{ATTACK} 81% to win, and duels won break a tie."),
        (
            table(
                *("a1 dynamite", "k11", "k9", "c1 ice-spear"),
                preset="First Fall",
                **{"round": 15, "seat": 3, "steps": 7, "duels_won": (0, 4, 0, 1)},
            ),
            "duel:1:ice-spear",
            "End the turn: time is up, and that wins the game.",
        ),
    ],
)
def test_a_reason_goes_by_the_count_where_it_decides(state, other, sentence):
    assert finish(hint(COACH, state, NAMES, other)).sentence == sentence
    assert check(GREED, state, other).holds


def test_the_sample_record_opens_and_is_written_as_it_was():
    record = read_record(SAMPLE.encode(), GAMES)
    assert Match(record).state.winners == (0,) and write_record(record) == SAMPLE
    assert "ties" not in write_record(record._replace(options=record.options | {"ties": "share"}))


@either_way
def test_a_link_a_challenge_and_an_embed_keep_their_rule(options):
    match = scripted("greed", **options)
    challenge = new_game_link("", match.record._replace(deal="abc"))
    tab = Tab(link(match)).tap("open:menu").act("open:embed").tap("copy:snippet")
    embed = tab.copied[0].split('"')[1].replace("&amp;", "&")
    assert ("ties" in challenge) == ("ties" in embed) == (options["ties"] == "duels")
    for address in (link(match), challenge, embed):
        assert Tab(address).match.options == match.options


def released_storage():
    """Its set-up, its first try at the stand-in's day and its saves are of equals who share."""
    return Storage(json.loads((FORMATS / "storage-98778f0.json").read_text("utf-8"))["stored"])


def test_a_remembered_set_up_keeps_its_rule_and_is_not_called_first_fall():
    tab = Tab(storage=released_storage())
    assert "Rules as you last set them" in tab.document.text
    assert "First Fall" not in tab.document.text
    assert tab.tap("play:greed").match.options["ties"] == "share"
    tab.act("go:start-screen").tap("open:setup:greed").tap("preset:0")
    assert tab.tap("start").match.options["ties"] == "duels"


def test_a_first_try_begun_under_the_other_rule_goes_on_and_counts():
    tab = Tab("?pace=instant", released_storage()).tap("play-today:greed")
    assert tab.match.options["ties"] == "share" and tab.screen.sitting.is_first_try
    while tab.settle().page.state == "turn":
        tab.act(f"move:{tab.screen.flow.offered[0]}")
    assert tab.shell.tries.standing("greed", "20261225") in ("won", "lost")


def test_a_challenge_to_today_under_the_other_rule_is_practice_and_spends_no_try():
    tab = Tab("?game=greed&dice=2&rounds=15&ending=first&deal=20261225")
    assert tab.match.options["ties"] == "share" and "other players or rules" in tab.document.text
    tab.act("go:start-screen").tap("play-today:greed")
    assert tab.match.options["ties"] == "duels" and tab.screen.sitting.is_first_try


def test_a_shipped_question_keeps_its_rule_and_its_mark():
    tab = Tab(storage=released_storage()).act("go:questions")
    beads = (one for one in tab.document.elements if one.get("data-question") == "d9b40ab0")
    assert next(beads)["data-progress"] == "missed"
    assert tab.act("go:solving:greed:d9b40ab0").document.values("data-move")
    assert "equal power" not in tab.document.text


@either_way
def test_the_printed_aid_a_trial_and_a_question_name_the_rule_in_force(options):
    match, is_counted = scripted("greed", "roll dice:3,4", **options), options["ties"] == "duels"
    aid = Tab("?print=1" + link(match)).tap("choose:rules:off").document.text
    assert ("Tally the duels" in aid) == is_counted != ("Equals share the win" in aid)
    assert ("Most duels win" in Tab("?ask=1" + link(match)).document.text) == is_counted
    trial = Tab().act(f"go:trying:{fragment_of(scripted('greed', **options).record)}")
    assert ("First Fall" in trial.document.text) == is_counted
    assert trial.screen.sides[0].even.plan.options["ties"] == options["ties"]


@pytest.mark.parametrize(
    ("game", "value", "allowed"),
    [("greed", "later", "share or duels"), ("castles", "duels", "earlier or later")],
)
def test_neither_game_takes_the_others_ties(capsys, game, value, allowed):
    refusal = f"must be {allowed}, not"
    assert refusal in Tab(f"?ties={value}&game={game}").document.text
    offered = Tab().tap(f"open:setup:{game}").front.values("data-do")
    assert " or ".join(do.split(":")[2] for do in offered if "option:ties" in do) == allowed
    assert main(["simulate", game, "--option", f"ties={value}"]) == 2
    assert refusal in capsys.readouterr().err


def test_a_win_on_duels_gives_both_counts():
    match = reach("greed", lambda s: len(s.winners) == 1 < len(s.most_powerful), **FIRST_FALL)
    state = match.state
    most, next_most, *_ = sorted((state.duels_won[s] for s in state.most_powerful), reverse=True)
    assert f"ahead on duels won, {most} to {next_most}." in Tab(link(match)).settle().document.text
