"""Saves and shares rulesets in a visitor's browser, without the editor's clicks."""

SAVE = """async (ruleset) =>
    (await import("./js/parts/rulesets/saved-rulesets.js")).saveRuleset(ruleset)"""
LIST = """async () => (await import("./js/parts/rulesets/saved-rulesets.js")).savedRulesets()"""
SHARE = """async (ruleset) =>
    (await import("./js/parts/rulesets/share-dialog.js")).shareDialog(ruleset)"""


def save(visitor, name, rules):
    """Returns the ruleset's id."""
    return visitor.page.evaluate(SAVE, {"name": name, "rules": rules})


def saved(visitor):
    return {each["name"]: each["rules"] for each in visitor.page.evaluate(LIST)}


def share(visitor, name, rules):
    """Opens the dialog, and returns the link."""
    visitor.page.evaluate(SHARE, {"name": name, "rules": rules})
    return visitor.page.input_value(".share-ruleset input")
