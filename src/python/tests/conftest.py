from pathlib import Path

import pytest


@pytest.fixture
def root():
    return Path(__file__).resolve().parents[3]


@pytest.fixture
def long_chain(root):
    return (root / "fixtures/19-chain.txt").read_text()
