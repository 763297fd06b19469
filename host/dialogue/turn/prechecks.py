"""What may stand between an utterance and its moves: words left over, a pronoun, a rival, a check or a correction."""

from collections.abc import Sequence
from dataclasses import replace

from host.dialogue import routing
from host.dialogue.corrections import repair
from host.dialogue.state.modes import Query
from host.dialogue.state.response_builder import ResponseBuilder
from host.dialogue.turn import choosing_a_reading, making_moves, pronouns, ruling_lists
from host.engine import intents
from host.engine.actions import NamesCard
from host.engine.buttons import name_taps
from host.engine.cards import Rank
from host.engine.lines import Line
from host.engine.meaning import Utterance
from host.engine.questions import Cue, Question
from host.engine.replies import Check, Clarify
from host.engine.view import Tap
from host.language.text import printable

MOST_QUOTED, LONGEST_QUOTE = 12, 80  # Words, and characters.
MANY_SIPS = 5
LATE_CORRECTION = 12.0  # Seconds. After this, "I said seven" is more likely about a guess that went unheard.


def screen(builder: ResponseBuilder, utterance: Utterance, cue: Cue) -> None:
    if utterance.unplaced:
        line = Line("check.unplaced", words=quoted(utterance.unplaced), placed=quoted(utterance.placed.split()))
        builder.ask(Query(Check(line), utterance, cue.spoken, cue.actor))
        return
    evening, question = builder.step.evening, builder.question(cue.actor)
    resolved = [pronouns.resolve(move, question, evening, builder.book, cue.actor) for move in utterance.moves]
    missing = next((place for place, (_, unknown) in enumerate(resolved) if unknown), None)
    moves = [move for move, _ in resolved]
    if missing is not None:  # One at a time, so the later ones keep their pronouns.
        moves[missing + 1 :] = utterance.moves[missing + 1 :]
    utterance = _as_an_amount(builder, replace(utterance, moves=tuple(moves)), cue)
    book, first = builder.book, utterance.moves[0]
    if not utterance.mends and _denies_the_last_guess(builder, utterance):
        shows = isinstance(first, intents.Shown)  # "It was a five, not a six" is as plain as "no, it was a five".
        utterance = replace(utterance, mends="no") if shows else replace(utterance, mends="i-said", unsure=True)
    elif not utterance.mends and _doubts_the_last_card(builder, utterance, cue):
        utterance = replace(utterance, mends="i-said", unsure=True)
    if utterance.unsure and not cue.confirmed:
        cue = replace(cue, sure=False)
    is_an_order = cue.tapped or utterance.orders or utterance.addressed or utterance.mends
    reports = (
        evening.plan.real and not is_an_order and isinstance(utterance.moves[-1], intents.GiveSips | intents.Drink)
    )
    cue = replace(
        cue,
        whose=None if utterance.mends else utterance.whose,
        subject=utterance.subject,
        reports=reports,
        amid_other_words=utterance.oddities > 0,
        past=utterance.past or utterance.says_no,
    )
    if missing is not None:
        if cue.sure:  # Too little was heard to be worth a question otherwise.
            away = [guest.name for guest in evening.guests if guest.status != "in"]
            offered = name_taps(away if isinstance(moves[missing], intents.Back) else evening.seats)
            who = Clarify(Line("who.else" if moves[missing].name else "who"), "player", offered)
            builder.ask(Query(who, utterance, cue.spoken, cue.actor, missing))
    elif utterance.rivals and not cue.confirmed:
        choices = tuple(Tap(book.label(each).capitalize(), each) for each in (first, *utterance.rivals))
        either = Line("check.either", said=[book.label(tap.meaning) for tap in choices])
        expect = book.kinds[question.kind].expect
        builder.ask(Query(Check(either, expect=expect, choices=choices), utterance, cue.spoken, cue.actor))
    elif cue.sure and not cue.confirmed and (check := _sips_or_a_card(builder, utterance, question)):
        builder.ask(Query(check, utterance, cue.spoken, cue.actor))
    elif not cue.confirmed and (sober := _ends_a_limit_in_passing(builder, utterance)):
        builder.ask(Query(Check(Line("check.back-on-sips", players=sober)), utterance, cue.spoken, cue.actor))
    elif cue.spoken and not cue.confirmed and book.needs_check(utterance):
        key = f"check.{first.intent}"
        if key not in builder.context.lines.entries or making_moves.is_several(builder, utterance):
            key = "check"
        builder.ask(
            Query(Check(Line(key, said=making_moves.read_back(builder, utterance), player=first.name)), utterance)
        )
    elif not (_is_correction(builder, utterance, cue) and _corrects(builder, utterance, cue)):
        making_moves.make(builder, replace(utterance, mends=""), cue)


def _as_an_amount(builder: ResponseBuilder, utterance: Utterance, cue: Cue) -> Utterance:
    """Straight after "give Bob two", "make it three" is no guess. Aloud it may be the guesser's, so it is checked."""
    first, *later = utterance.moves
    if not (utterance.remakes and isinstance(first, intents.RankNamed) and first.rank and first.rank <= Rank.TEN):
        return utterance
    if not (ruling := ruling_lists.resized(builder.step, first.rank.value)):
        return utterance
    return replace(utterance, moves=(ruling, *later), mends="i-said", unsure=utterance.unsure or cue.spoken, placed="")


def _sips_or_a_card(builder: ResponseBuilder, utterance: Utterance, question: Question) -> Check | None:
    """While a card is being asked for, "nine for Bob" is likelier to be one if Bob is up, or if it is a lot of sips."""
    book, given, words = builder.book, utterance.moves[0], utterance.placed.lower().split()
    is_bare = len(utterance.moves) == 1 and not utterance.orders and set(words[1:2]) & set(book.glue["purpose"])
    if not (is_bare and isinstance(given, intents.GiveSips) and "rank" in book.kinds[question.kind].answers):
        return None
    sips, is_up = given.number or 0, given.name == question.player
    if pronouns.is_about_several(given, book) or not (Rank.TWO if is_up else MANY_SIPS) <= sips <= Rank.TEN:
        return None
    return Check(Line("check.sips", player=given.name, sips=sips), no=intents.RankNamed(Rank(sips)) if is_up else None)


def _doubts_the_last_card(builder: ResponseBuilder, utterance: Utterance, cue: Cue) -> bool:
    """Straight after a real card was named, "wait, it's a nine" may be about that one or about the next."""
    step, kinds, first = builder.step, builder.book.kinds, utterance.moves[0]
    named = [each.card for each in step.move.actions[-1:] if isinstance(each, NamesCard) and each.rank]
    if not (utterance.falters and step.previous and first.card.rank and named and named != [first.card]):
        return False
    if cue.confirmed or (cue.spoken and cue.since > LATE_CORRECTION) or first.name:
        return False
    before, now = (kinds.get(routing.question(each, builder.context).kind) for each in (step.previous, step))
    is_worded = utterance.padding > utterance.strays  # "Wait, nine" only goes on with the game.
    is_no_guess = isinstance(first, intents.Shown) or first.card.whole or (now and now.expect != "rank")
    return bool(is_worded and is_no_guess and before and before.expect == "card")


def _ends_a_limit_in_passing(builder: ResponseBuilder, utterance: Utterance) -> list[str]:
    """The non-drinkers whom "everyone is drinking" would put back on sips without naming them."""
    evening = builder.step.evening
    sweeping = [move.who for move in utterance.moves if isinstance(move, intents.Drinking) and move.who.everyone]
    sober = (name for name in evening.names if name in evening.tally.sober)
    return [] if utterance.usual else [name for name in sober if any(name not in who.names for who in sweeping)]


def _denies_the_last_guess(builder: ResponseBuilder, utterance: Utterance) -> bool:
    """After a guess of seven, "not seven, eight" may be a correction or the next guess."""
    if not (utterance.denied and isinstance(utterance.moves[0], intents.RankNamed | intents.CardNamed | intents.Shown)):
        return False
    return any(isinstance(each, NamesCard) and each.rank is utterance.denied for each in builder.step.move.actions)


def quoted(words: Sequence[str]) -> str:
    return printable(" ".join(words[:MOST_QUOTED]))[:LONGEST_QUOTE].strip(" ,")


def _corrects(builder: ResponseBuilder, utterance: Utterance, cue: Cue) -> bool:
    """Replace an earlier move with the first of these, if there is one to replace."""
    step, context, book, first = builder.step, builder.context, builder.book, utterance.moves[0]
    run = ruling_lists.leading(book, utterance.moves)
    if run or (book.is_ruling(first.intent) and ruling_lists.is_several(step)):
        run = run or [first]
        mended = ruling_lists.correct(step, context, run, " and ".join(map(book.label, run)), cue)
    else:
        mended = repair.correct(step, context, first, cue)
        if mended and book.is_ruling(first.intent) and ruling_lists.is_several(mended.taken_back[-1]):
            return False  # It would take other players' bets with it.
    if not mended:
        return False
    if cue.sure:
        builder.state.failures += cue.spoken
        repair.carry_out(builder, mended)
        making_moves.make(builder, replace(utterance, moves=utterance.moves[len(run) or 1 :], mends=""), cue)
    else:
        making_moves.doubt(builder, utterance, cue)
    return True


def _is_correction(builder: ResponseBuilder, utterance: Utterance, cue: Cue) -> bool:
    evening, first = builder.step.evening, utterance.moves[0]
    if not utterance.mends:
        return False
    if evening.stage != "playing":
        return True
    if builder.state.is_messy and not cue.sure and first.intent not in builder.book.commands:
        return False  # Barely heard, it is only evidence.
    is_an_answer = not (first.cards or first.intent in builder.book.commands)
    if builder.state.is_messy and cue.spoken and is_an_answer and choosing_a_reading.may_await_an_answer(builder):
        return False  # Talk just before it sounds like "no wait".
    if utterance.mends == "no" and (builder.state.undecided or (builder.state.is_messy and not first.cards)):
        return False  # It may well answer something that went unheard.
    if utterance.mends == "no" and builder.context.games[evening.plan.game].no_is_part_of_answer(
        evening.table, first, utterance.past
    ):
        return False
    answers = builder.book.kinds[builder.question().kind].answers
    return not (cue.spoken and not cue.confirmed and cue.since > LATE_CORRECTION and first.intent in answers)
