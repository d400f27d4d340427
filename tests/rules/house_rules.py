"""Hypothesis strategies for odd but allowed rulesets."""

from hypothesis import HealthCheck, reject, settings
from hypothesis import strategies as st

from emerald_skulls.rules.board import ENDINGS, Counts
from emerald_skulls.rules.errors import BadRuleset
from emerald_skulls.rules.ruleset.loading import SHIPPED, load_rules

FACES = [1, 2, 3, 4, 5, "skull"]


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def _several(values, size):
    return st.lists(values, min_size=size, max_size=size)


_spans = _several(st.integers(0, 4), 2).map(lambda ends: {"min": min(ends), "max": max(ends)})
_conditions = st.builds(
    lambda endings, counts: {"endings": endings, **counts},
    st.lists(st.sampled_from(ENDINGS), min_size=1, unique=True),
    st.dictionaries(st.sampled_from(Counts._fields), _spans, max_size=3),
)
_OPTIONS = {
    "skip_levels": st.booleans(),
    "tie_break": st.sampled_from(["token", "cubes"]),
    "same_bet_twice": st.booleans(),
    "faces": _several(st.sampled_from(FACES), 6),
    "prices": st.lists(st.integers(0, 4), max_size=4).map(lambda prices: [0, *prices]),
    "room": st.tuples(*[st.integers(1, most) for most in (7, 7, 4, 2, 1)]),
    "markers": st.integers(0, 2),
    "cube_supply": st.integers(0, 24),
    "tokens": st.sampled_from([[1], [1, 2, 6], [1, 10]]),
    "pay": st.fixed_dictionaries(
        {rate: _several(st.integers(0, 2), 5) for rate in ("low", "high", "cubes")}
    ),
}


@st.composite
def rulesets(draw):
    standard = load_rules()
    cards = draw(st.permutations(list(standard.betting_cards)))[:4]
    always = {"extends": st.sampled_from(SHIPPED), "pot": st.integers(1, 90)}
    given = draw(st.fixed_dictionaries(always, optional=_OPTIONS))
    reworded = [standard.betting_cards[card].left for card in cards[: draw(st.integers(0, 4))]]
    bets = {side: {"when": draw(_conditions)} for side in reworded if standard.bets[side].when}
    try:
        return load_rules(given | {"cards": cards, "bets": bets})
    except BadRuleset as error:
        if "never earn" not in str(error):
            raise
        reject()
