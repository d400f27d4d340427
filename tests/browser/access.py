"""Holds a page to axe-core's rules of accessibility."""

from pathlib import Path

from tests.browser.rest import at_rest

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

# Preloading would add styles that the content security policy forbids.
AUDIT = """async () => {
    return (await axe.run({ preload: false, resultTypes: ["violations"] })).violations;
}"""


def assert_accessible(page):
    """No serious or critical finding in what the page shows now, an open dialog included."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    findings = [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in at_rest(page).evaluate(AUDIT)
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not findings, "\n".join([page.url, *findings])
