"""Holds a page to axe-core's rules of accessibility."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

# Colours are judged at rest. Preloading would add styles that the content security policy forbids.
AUDIT = """async () => {
    const isBrief = ({ effect }) => effect.getComputedTiming().endTime < 2000;
    await Promise.allSettled(document.getAnimations().filter(isBrief).map((one) => one.finished));
    return (await axe.run({ preload: false, resultTypes: ["violations"] })).violations;
}"""


def assert_accessible(page):
    """No serious or critical finding in what the page shows now, an open dialog included."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    findings = [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in page.evaluate(AUDIT)
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not findings, "\n".join([page.url, *findings])
