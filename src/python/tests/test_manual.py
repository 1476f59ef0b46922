import doctest
import re
import runpy

import numpy as np

import puyo


def test_the_examples_print_what_they_show(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (root / "docs/python.md").read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried > 20) == (0, True)
    assert doctest.testmod(puyo) == (0, 2)


def test_the_learner_improves(root):
    learn = runpy.run_path(str(root / "src/python/examples/learn.py"))
    net = learn["Net"](np.random.default_rng(0))
    before = learn["longest_chain"](net, 100)
    learn["train"](net, (step / 1500 for step in range(1500)))
    assert learn["longest_chain"](net, 100) > before + 1
