"""The headings of a season's table, in the order of its CSV file."""

TEXTS = {
    "member": ("Member", "成员"),
    "rank": ("Rank", "名次"),
    "rating": ("Rating", "积分"),
    "games": ("Games", "局数"),
    "wins": ("Wins", "胜场"),
}
