"""Prints the figures of a simulation as tables."""

from collections.abc import Iterable

from ...simulation.figures import Figures, Interval, Wins
from ..terminal import print_columns


def print_report(figures: Figures) -> None:
    games, cut_off = figures["games"], figures["cut_off"]
    print(f"Games: {games:,}. Seed: {figures['seed']}. In brackets: 95% confidence intervals.")
    if cut_off:
        print(
            f"Cut off after {figures['max_turns']:,} turns: {cut_off:,} of them. "
            "Nobody wins those, and their gears count as they stood."
        )
    if not games:
        return
    tables = [_bots(figures), _places(figures), _turns(figures), _payouts(figures), _bets(figures)]
    for rows in filter(None, tables):
        print()
        print_columns(rows, align="<" + ">" * (len(rows[0]) - 1))
    length = figures["length"]
    if length["mean"] is not None:
        turns = _estimate(length["mean"], length["mean_interval"], ".1f")
        extremes = f"from {length['shortest']:,} to {length['longest']:,}"
        print(f"\nTurns in a finished game: {turns}, {extremes}.")


def _bots(figures: Figures) -> list[list[str]]:
    rows = [["Bot", "Wins", "Win rate", "Mean gears"]]
    for seat, name in enumerate(figures["bots"]):
        gears = _estimate(figures["mean_gears"][seat], figures["mean_gears_interval"][seat], ".1f")
        rows.append([name, *_wins(figures, seat), gears])
    if (opposition := figures["opposition_mean_gears"]) is not None:
        rows.append(["(opposition)", "", "", f"{opposition:.1f}"])
    return rows


def _places(figures: Figures) -> list[list[str]]:
    places = range(len(figures["bots"]))
    rows = [[str(place + 1), *_wins(figures["by_place"], place)] for place in places]
    return [["Turn order", "Wins", "Win rate"], *rows] if len(rows) > 1 else []


def _turns(figures: Figures) -> list[list[str]]:
    return _shares_of_turns("Ending", figures["endings"].items(), figures["turns"])


def _payouts(figures: Figures) -> list[list[str]]:
    return _shares_of_turns("Payout", figures["payouts"].items(), figures["turns"])


def _bets(figures: Figures) -> list[list[str]]:
    rows = [["Bet", "Came true", "Markers a game", "Markers won", "Gears a marker"]]
    for side, bet in figures["bets"].items():
        rows.append(
            [
                side,
                _ratio(bet["came_true"], figures["turns"], ".1%"),
                _ratio(bet["taken"], figures["games"], ".2f"),
                _ratio(bet["won"], bet["taken"], ".1%"),
                _ratio(bet["paid"], bet["taken"], ".2f"),
            ]
        )
    return rows


def _shares_of_turns(title: str, counts: Iterable[tuple[str, int]], turns: int) -> list[list[str]]:
    rows = [[name, f"{count:,}", _ratio(count, turns, ".1%")] for name, count in counts]
    return [[title, "Turns", "Share"], *rows]


def _wins(figures: Wins, index: int) -> list[str]:
    rate = _estimate(figures["win_rate"][index], figures["win_rate_interval"][index], ".1%")
    return [f"{figures['wins'][index]:,.1f}".removesuffix(".0"), rate]


def _estimate(value: float | None, interval: Interval | None, form: str) -> str:
    if value is None:
        return "-"
    if interval is None:
        return f"{value:{form}}"
    return f"{value:{form}} ({interval[0]:{form}} to {interval[1]:{form}})"


def _ratio(part: int, whole: int, form: str) -> str:
    return f"{part / whole:{form}}" if whole else "-"
