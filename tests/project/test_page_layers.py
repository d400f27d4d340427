"""The checks of the pages' imports refuse each planted fault, and pass a sound tree."""

import shutil
import subprocess

import pytest

from tests.checkout import ROOT

SOUND = {
    "base/dom.js": "",
    "net/api.js": 'import "../base/dom.js";',
    "parts/board/die.js": 'import "../../net/api.js";',
    "screens/table/screen.js": 'import "./tray/tray.js";',
    "screens/table/tray/tray.js": '/** @typedef {import("../screen.js").Table} Table */',
    "screens/tv/screen.js": 'import "../table/screen.js";',
    "main.js": 'import("./screens/tv/screen.js");',
}

IMPORTS = {
    "named": 'import {{\n  thing,\n}} from "{}";\nthing();',
    "bare": 'import "{}";',
    "re-export": 'export * from "{}";',
    "dynamic": 'import("{}");',
    "type": '/** @typedef {{import("{}").Thing}} Thing */',
}


def plant(project, faults):
    for name, code in (SOUND | faults).items():
        path = project / "src" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{code}\nexport const here = 1;\n")


def check_layers(project, faults):
    plant(project, faults)
    command = ["node", ROOT / "scripts/check-layers.js", project / "src"]
    return subprocess.run(command, capture_output=True, text=True)


def lint(project, faults):
    """Runs Biome with the project's own settings."""
    plant(project, faults)
    shutil.copy(ROOT / "biome.json", project)
    command = [ROOT / "node_modules/.bin/biome", "lint", "--vcs-enabled=false", "src"]
    return subprocess.run(command, cwd=project, capture_output=True, text=True)


@pytest.mark.parametrize("check", [check_layers, lint])
def test_a_sound_tree_passes_though_its_types_point_back_within_a_folder(tmp_path, check):
    run = check(tmp_path, {})
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize("kind", IMPORTS)
@pytest.mark.parametrize(
    ("module", "path", "target"),
    [
        ("base/dom.js", "../net/api.js", "net/api.js"),
        ("net/api.js", "../parts/board/die.js", "parts/board/die.js"),
        ("parts/board/die.js", "../../screens/tv/screen.js", "screens/tv/screen.js"),
        ("screens/tv/screen.js", "../../main.js", "main.js"),
    ],
)
def test_an_import_from_a_higher_layer_fails(tmp_path, kind, module, path, target):
    run = check_layers(tmp_path, {module: IMPORTS[kind].format(path)})
    assert run.returncode == 1
    assert f"{module}: imports {target}, which is in a higher layer" in run.stdout


def test_a_module_outside_the_layers_fails(tmp_path):
    run = check_layers(tmp_path, {"helpers.js": ""})
    assert run.returncode == 1
    assert "helpers.js: is in no layer" in run.stdout


def test_a_cycle_of_folders_fails_though_no_module_is_in_one(tmp_path):
    faults = {
        "screens/table/log.js": 'import "../review/chart.js";',
        "screens/review/chart.js": "",
        "screens/review/board.js": 'import "../tv/screen.js";',
    }
    run = check_layers(tmp_path, faults)
    assert run.returncode == 1
    assert "screens/table/log.js: imports screens/review/chart.js, in a cycle" in run.stdout


@pytest.mark.parametrize("kind", [kind for kind in IMPORTS if kind != "type"])
def test_a_cycle_of_modules_fails(tmp_path, kind):
    run = lint(tmp_path, {"screens/table/tray/tray.js": IMPORTS[kind].format("../screen.js")})
    assert run.returncode == 1
    assert "noImportCycles" in run.stderr
