"""Prints a review by the chance to win."""

from collections.abc import Sequence

from ...coach.phrases import percent
from ..terminal import print_columns
from .report import PARTS, Report, accuracy_of, paragraph

BARS = "▁▂▃▄▅▆▇█"
SPARKLINE_WIDTH = 44


class WinReport(Report):
    _better = "better_to_win"
    _turn_heads = "before", "after"
    _scale = 100

    def _highlights(self) -> None:
        self._chances()
        if points := self._review["turning_points"]:
            print(self._word("turning_points"))
            for point in points:
                paragraph(self._word("turning_point", turn=point["turn"], why=point["why"]), "- ")
            print()
        self._lessons()

    def _chances(self) -> None:
        by_seat = zip(*self._review["chances"], strict=True)
        rows = [
            [name, percent(chances[0]), sparkline(chances), percent(chances[-1])]
            for name, chances in zip(self._names, by_seat, strict=True)
        ]
        print(self._word("chances"))
        print_columns(rows, align="<><>")
        print()

    def _totals(self) -> None:
        review = self._review
        heads = "player", "gears", "start", "dice", "short_own", "short_others", "end", "accuracy"
        rows = [self._heads(*heads)]
        for seat, player in enumerate(review["players"]):
            start, end = (f"{100 * review['chances'][move][seat]:.1f}" for move in (0, -1))
            parts = [self._signed(player[part]) for part in PARTS]
            gears = str(review["summary"]["gears"][seat])
            rows.append([player["name"], gears, start, *parts, end, accuracy_of(player)])
        print(self._word("split_to_win"))
        print_columns(rows, align="<>>>>>>>")
        paragraph(self._word("adds_up"))
        paragraph(self._word("accuracy"))


def sparkline(chances: Sequence[float]) -> str:
    """A bar for each of some evenly spaced chances, from the first to the last."""
    width = min(len(chances), SPARKLINE_WIDTH)
    step = (len(chances) - 1) / max(width - 1, 1)
    shown = (chances[round(column * step)] for column in range(width))
    return "".join(BARS[min(int(chance * len(BARS)), len(BARS) - 1)] for chance in shown)
