"""An owner of the box, at the ruleset editor."""

from playwright.sync_api import expect

SAVED = """async () => {
    const { savedRulesets } = await import("./js/parts/rulesets/saved-rulesets.js");
    return savedRulesets();
}"""


class Owner:
    def __init__(self, visitor):
        self.page = visitor.page
        # A draft passes through faulty states, which the server refuses.
        visitor.expect_error("422")

    def piece(self, name):
        return self.page.locator(f'[data-edit="{name}"]')

    def field(self, path):
        return self.page.locator(f'dialog [data-field="{path}"]')

    def step_to(self, path, wanted):
        """Tap + or − until the field has this number."""
        box = self.field(path).locator("input")
        while (value := int(box.input_value())) != wanted:
            step = 1 if wanted > value else -1
            self.field(path).locator(f'[data-step="{"more" if step > 0 else "less"}"]').click()
            expect(box).to_have_value(str(value + step))

    def done(self):
        self.page.click('[data-editor="done"]')
        expect(self.page.locator("dialog")).to_have_count(0)

    def change(self, piece, numbers):
        self.piece(piece).click()
        for path, wanted in numbers.items():
            self.step_to(path, wanted)
        self.done()

    def toggle(self, *names):
        for name in names:
            self.page.click(f'[data-toggle="{name}"]')

    def save(self):
        self.page.click('[data-editor="save"]')
        expect(self.page.locator(".ruleset-list")).to_be_visible()

    def saved(self):
        return self.page.evaluate(SAVED)
