"""Whether to spend a turn on changing book, with the rack in hand and the board as it stands."""

from statistics import mean

from literary_scrabble.board import plays
from literary_scrabble.board.play import Play
from literary_scrabble.bots.advice import Advice, BookAdvice, spellable_qz
from literary_scrabble.game.turns import TurnKind, View


def change_advice(view: View) -> Advice:
    """Compare two turns: changing and then playing, against playing now and again next turn."""
    books = [view.book, *view.choices]
    best = [next(iter(plays.top(view.board, view.rack, book, 1)), None) for book in books]
    now = best[0]
    keeping = (now.score if now else 0) + _next_turn(view, now)
    rows = [
        BookAdvice(
            book.name,
            float(play.score if play else 0),
            0.0 if book is view.book else round((play.score if play else 0) - keeping, 4),
            float(play is None),
            spellable_qz(book, view.rack),
            0.0,
            book.title,
        )
        for book, play in zip(books, best, strict=True)
    ]
    ranking = tuple(sorted(rows, key=lambda row: (-(row.gain or 0), row is not rows[0], row.book)))
    goes_out = now is not None and not now.leave and not view.bag_count
    if view.scoreless_turns + 1 >= view.scoreless_limit:
        sentence = f"Keep {view.book.title}: one more turn without a score ends the game."
        return Advice(ranking, view.book.name, sentence, exact=True)
    choice = rows[0] if goes_out else ranking[0]
    other = max(rows[1:], key=lambda row: row.expected_score, default=None)
    return Advice(ranking, choice.book, _sentence(rows[0], choice, other, keeping), exact=True)


def _next_turn(view: View, now: Play | None) -> float:
    """What the turn that a change costs would bring."""
    if not view.bag_count:
        then = plays.top(view.board.after(now), now.leave, view.book, 1) if now else []
        return then[0].score if then else 0
    if now is None and not view.can_exchange:
        return 0
    scores = [turn.score for turn in view.history if turn.kind is TurnKind.PLAY]
    return mean(scores or [now.score if now else 0])


def _sentence(own: BookAdvice, choice: BookAdvice, other: BookAdvice | None, keeping: float) -> str:
    two_turns = f"two turns with {own.title} should bring about {keeping:.0f}"
    if choice is not own:
        against = two_turns if keeping else f"{own.title} has no play"
        return (
            f"Change to {choice.title}: it costs this turn, but your rack then has a play for "
            f"{choice.expected_score:.0f}, and {against}."
        )
    if other is None or other.expected_score <= own.expected_score:
        return f"Keep {own.title}: no other book has a better play for your rack."
    return (
        f"Keep {own.title}: {other.title} has a play for {other.expected_score:.0f}, but changing "
        f"costs this turn, and {two_turns}."
    )
