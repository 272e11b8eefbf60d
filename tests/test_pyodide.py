"""Recorded games reach identical states on CPython and in Pyodide."""

import json
import subprocess
from pathlib import Path

from bundler import WEB, bytecode
from tangledbank import GAMES
from tests import fingerprint
from tests.playing import new_match, played, referee

RUNNER = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [app, script, codes] = process.argv.slice(1);
const pyodide = await loadPyodide();
pyodide.FS.writeFile("/app.zip", readFileSync(app));
pyodide.runPython("import sys; sys.path.insert(0, '/app.zip')");
pyodide.runPython(readFileSync(script, "utf-8"));
console.log(pyodide.globals.get("fingerprints")(readFileSync(codes, "utf-8")));
"""


def test_recorded_games_reach_identical_states(tmp_path):
    codes = []
    for game in GAMES:
        tables = referee(game).TABLES
        for seats, options in (tables[0], tables[len(tables) // 2], tables[-1]):
            match = played(new_match(game, seats, seed="żółw", **options), "easy", moves=60)
            codes += [match.to_code(), played(match, "easy").to_code()]
    (tmp_path / "app.zip").write_bytes(bytecode.archives()["app.zip"])
    (tmp_path / "codes.json").write_text(json.dumps(codes))
    files = [tmp_path / "app.zip", Path(fingerprint.__file__), tmp_path / "codes.json"]
    command = ["node", "--input-type=module", "--eval", RUNNER, *files]
    there = subprocess.run(command, cwd=WEB, stdout=subprocess.PIPE, text=True, check=True).stdout
    assert json.loads(there) == json.loads(fingerprint.fingerprints(json.dumps(codes)))
