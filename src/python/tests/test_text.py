"""Texts, options and traces, and their agreement with the command that came in the same wheel."""

import html
import json
import subprocess
import sysconfig
from importlib.metadata import version
from pathlib import Path

import pytest

import puyo

PUZZLE = "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03"
WAITING = "GRBY..\nGGRBY.\nRRBBYY\n"
pytestmark = pytest.mark.filterwarnings("ignore::puyo.Note")


def command(*arguments, text=""):
    program = Path(sysconfig.get_path("scripts"), "puyo")
    return subprocess.check_output([program, *arguments, "--lang=en"], input=text, encoding="utf-8")


def test_the_command_has_the_version_of_the_package():
    assert command("--version").split() == ["puyo", version("puyo")]


@pytest.mark.parametrize(
    ("text", "options", "flags"),
    [
        (PUZZLE, {"moves": ["4L", "1R"]}, ["--moves=4L 1R"]),
        ("\ufeffRRR\r\nGGG\r\n", {"pop": 3, "scoring": "fever"}, ["--pop=3", "--scoring=fever"]),
        ("rules: pop 3\nRRR\n", {"target_points": 1}, ["--target-points=1"]),
        ('{"rows": ["RR..", "RR.."], "moves": "GG1U"}', {"all_clear_bonus": True}, ["--all-clear-bonus"]),
        ("RR..\nRR..\n", {"visible_rows": 1}, ["--visible-rows=1"]),
        ("RRRR\nG...\n", {"flip": "vertical horizontal"}, ["--flip=vertical", "--flip=horizontal"]),
        ("RR..\n....\nRR..\n", {"no_settle": True, "size": (4, 5)}, ["--no-settle", "--size=4x5"]),
        ("RRRR..\n", {"wait_for_move": True, "moves": "RR1U"}, ["--wait-for-move", "--moves=RR1U"]),
        ("xxxx\n", {"legend": "x=R"}, ["--legend=x=R"]),
        (PUZZLE + "\n" + PUZZLE.replace("Mp6j", "Mp6k"), {"pick": 2}, ["--pick=2"]),
        ("......\n", {"deal": 7, "moves": "1U 2U 3U", "at": 2}, ["--deal=7", "--moves=1U 2U 3U", "--at=2"]),
        (WAITING, {"fire": True}, ["--fire"]),
    ],
)
def test_an_option_does_what_its_flag_does(text, options, flags):
    expected = json.loads(command("run", "--format=json", *flags, text=text))
    outcome = puyo.simulate(text, **options)
    for key in ["chains", "score", "nuisance", "all_clear", "start", "final"]:
        assert getattr(outcome, key) == expected[key], key
    for link, wanted in zip(outcome.links, expected["links"], strict=True):
        assert link.groups == [(group["color"], group["size"]) for group in wanted["groups"]]
        assert [link.number, link.move, link.score, link.nuisance] == [
            wanted[key] for key in ["link", "move", "score", "nuisance"]
        ]


def test_rows_and_positions_are_texts():
    assert puyo.simulate(["RR\n", "RR"]).final == ["..", ".."]
    assert puyo.simulate(puyo.Position(WAITING), moves="GP1U").chains == 4
    tower = puyo.Position("R/R/R/R/O/O/O/O/O/O/O/O/O")
    assert puyo.simulate(tower).chains == 0


def test_a_note_is_a_warning_that_names_the_argument_and_the_caller():
    with pytest.warns(puyo.Note, match="no_settle=True") as caught:
        puyo.simulate("RRRR..\n......\nB.B...\n")
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", {}, "field"),
        ("RRGG\nRXGG\n", {}, "line 2: .*X"),
        (PUZZLE + "\n" + PUZZLE.replace("Mp6j", "Mp6k"), {}, "pick="),
        pytest.param("R" * 5_000_000, {}, "MiB", id="long"),
        pytest.param("\ud800", {}, "surrogate", id="surrogate"),
        (__file__, {}, "file's name"),
        (None, {}, "must be a string"),
        (b"RRRR", {}, "must be a string"),
        ([[1, 1]], {}, "must be a string"),
        ("RRRR", {"pop": 0}, "pop must be"),
        ("RRRR", {"pop": 10**30}, "pop must be"),
        ("RRRR", {"deal": -1}, "deal must be"),
        ("RRRR", {"size": (0, 300)}, "256"),
        ("RRRR", {"scoring": "sun"}, "tsu, original, fever"),
        ("RRRR", {"fire": "no"}, "True or False"),
        ("RRRR", {"moves": "RB9U"}, "9"),
    ],
)
def test_bad_input_is_a_value_error(text, options, message):
    with pytest.raises(ValueError, match=message):
        puyo.simulate(text, **options)


def test_an_unknown_option_is_refused():
    with pytest.raises(TypeError, match="visble_rows"):
        puyo.simulate("RRRR", visble_rows=12)


def test_a_trace_gives_the_fields_that_the_command_prints(long_chain):
    trace = puyo.trace(long_chain.replace(" ", "."))
    plain = command("trace", "--format=plain", text=long_chain.replace(" ", "."))
    assert trace.fields == [block.split() for block in plain.split("\n\n")]
    assert (len(trace.fields), trace.outcome.chains) == (20, 19)


def test_a_trace_is_text_and_a_viewer():
    assert "R*R*R*R*" in str(puyo.trace("RRRR"))
    assert "連鎖" in str(puyo.trace("RRRR", lang="ja"))
    page = puyo.trace("RRRR")._repr_html_().split('srcdoc="')[1].split('"')[0]
    assert 'class="puyo-viewer"' in html.unescape(page)
    assert html.unescape(page).rstrip().endswith("</html>")
    with pytest.raises(ValueError, match="detail must be"):
        puyo.trace("RRRR", detail="all")


def test_a_trace_is_saved_by_its_extension(tmp_path):
    trace = puyo.trace("RRRR")
    for name, start in [("a.gif", b"GIF8"), ("a.PNG", b"\x89PNG"), ("a.html", b"<!DOCTYPE")]:
        trace.save(tmp_path / name)
        assert (tmp_path / name).read_bytes().startswith(start)
    with pytest.raises(ValueError, match="svg, png"):
        trace.save(tmp_path / "a.jpg")
    assert len(list(tmp_path.iterdir())) == 3


def test_advice_is_the_commands():
    text = WAITING + "pairs: RB YY GP\n"
    expected = json.loads(command("explain", "--format=json", "--style=max", text=text))["placements"]
    advice = puyo.advise(text, style="max")
    assert [(each.played, each.loss) for each in advice.placements] == [(e["played"], e["loss"]) for e in expected]
    assert puyo.simulate(WAITING, moves=advice.plan.moves).chains == advice.plan.chains
    with pytest.raises(ValueError, match="pairs="):
        puyo.advise(WAITING)


def test_solutions_are_the_commands():
    assert list(puyo.solve(PUZZLE)) == ["4L 1R"]
    text = WAITING + "moves: YY6U\n"
    expected = json.loads(command("solve", "--format=json", "--pairs=RB GY", "--goal=chain 4+", text=text))
    assert list(puyo.solve(text, ["RB", "GY"], "chain 4+")) == expected["solutions"] != []
    with pytest.raises(ValueError, match="goal="):
        puyo.solve(WAITING, "RB")
