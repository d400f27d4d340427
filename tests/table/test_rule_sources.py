from tests.table.scene import Scene

SOURCES = {"lobby": {"extends": "literal"}, "house": {"pot": 50}}
RULES = {"extends": "literal", "pot": 50}


def test_the_sources_stay_through_other_settings_and_go_with_their_rules():
    scene = Scene().do("Ada", "configure", rules=RULES, rule_sources=SOURCES)
    scene.do("Ada", "configure", length="short")
    assert scene.view["room"]["settings"]["rule_sources"] == SOURCES
    scene.do("Ada", "configure", rules={"pot": 60})
    assert scene.view["room"]["settings"]["rule_sources"] is None
    assert scene.view["rules"]["given"] == {"extends": "standard", "pot": 60}
