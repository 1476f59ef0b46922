"""Batches against single fields, which are read from text and so share no conversion with them."""

import copy
import pickle

import numpy as np
import pytest

import puyo

LETTERS = np.array(list(".RGBYPO"))
EMPTY = np.zeros((2, 13, 6), np.uint8)


def rows(board):
    return ["".join(row) for row in LETTERS[board]]


def resting_boards(random, count):
    """Many have columns of 11 to 13, which close placements and throw children away."""
    boards = random.integers(1, 7, (count, 13, 6), np.uint8)
    boards[np.arange(13)[:, None] < random.choice([0, 1, 2, 5, 8, 11, 13], (count, 1, 6))] = 0
    return puyo.simulate_batch(boards).final


@pytest.mark.filterwarnings("ignore::puyo.Note")
def test_a_batch_agrees_with_single_fields():
    boards = np.random.default_rng(0).choice(np.array([0, 1, 1, 1, 2, 2, 3, 4, 5, 6], np.uint8), (1100, 13, 6))
    batch = puyo.simulate_batch(boards)
    assert batch.chains.max() > 3
    for board, chains, score, final in zip(boards, batch.chains, batch.score, batch.final, strict=True):
        single = puyo.simulate(rows(board), visible_rows=12)
        assert (chains, score, rows(final)) == (single.chains, single.score, single.final)


def test_afterstates_agree_with_playing_each_placement():
    random = np.random.default_rng(1)
    boards, pairs = resting_boards(random, 400), random.integers(1, 6, (400, 2))
    after = puyo.afterstates(boards, pairs)
    assert after.chains.any()
    assert not after.legal.all()
    lost = after.lost
    for board, placement in np.ndindex(400, 22):
        at, position, chain = (board, placement), puyo.Position(rows(boards[board])), puyo.Chain(0, 0, 0)
        assert after.legal[at] == position.is_legal(placement)
        if after.legal[at]:
            chain = position.play("".join(LETTERS[pairs[board]]), puyo.PLACEMENTS[placement])
        assert (after.chains[at], after.score[at], lost[at]) == (chain.length, chain.score, position.is_lost())
        assert rows(after.boards[at]) == str(position).split()


def test_any_layout_in_memory_gives_the_same():
    boards = np.random.default_rng(2).integers(0, 4, (20, 13, 6), np.uint8)
    for view in [boards[::2], boards[:, :, ::-1], np.asfortranarray(boards), np.broadcast_to(boards[0], (3, 13, 6))]:
        assert np.array_equal(puyo.simulate_batch(view).final, puyo.simulate_batch(view.copy(order="C")).final)


def test_no_boards_give_no_results():
    assert puyo.simulate_batch(EMPTY[:0]).final.shape == (0, 13, 6)
    assert puyo.afterstates(EMPTY[:0], np.ones((0, 2), int)).boards.shape == (0, 22, 13, 6)


@pytest.mark.parametrize("boards", [EMPTY[0], EMPTY[:, 1:], EMPTY.reshape(2, 6, 13), EMPTY + 0.0, EMPTY > 0, None, "R"])
def test_a_wrong_shape_or_type_is_refused(boards):
    with pytest.raises(ValueError, match="boards must"):
        puyo.simulate_batch(boards)


@pytest.mark.parametrize("number", [7, 8, 16, 128, 255])
def test_a_wrong_number_is_refused_in_every_cell(number):
    for row, column in np.ndindex(13, 6):
        boards = EMPTY.copy()
        boards[1, row, column] = number
        with pytest.raises(ValueError, match=f"board 1 holds {number}"):
            puyo.simulate_batch(boards)


@pytest.mark.parametrize("pairs", [[1, 2], [[1, 2]], [[1, 2], [0, 1]], [[1, 6]] * 2, [[257, 1]] * 2, [[1.5, 1]] * 2])
def test_wrong_pairs_are_refused(pairs):
    with pytest.raises(ValueError, match="pairs must"):
        puyo.afterstates(EMPTY, pairs)


def test_afterstates_need_boards_at_rest():
    boards = EMPTY.copy()
    boards[1, 5, 0] = 1
    with pytest.raises(ValueError, match=r"board 1: .*floats"):
        puyo.afterstates(boards, [[1, 2]] * 2)


def test_a_position_comes_back_from_each_of_its_forms():
    for board in resting_boards(np.random.default_rng(3), 50):
        position = puyo.Position(board)
        assert np.array_equal(position.to_array(), board)
        assert str(position).split() == rows(board)
        assert eval(repr(position), vars(puyo)) == pickle.loads(pickle.dumps(position)) == position


def test_a_copy_of_a_position_is_its_own():
    position = puyo.Position("RRR...")
    for other in [position.copy(), copy.copy(position), copy.deepcopy(position)]:
        assert other.play("RR", np.int64(2)) == puyo.Chain(1, 100, 1)
    assert (position.count("R"), position.get(3, 1), position.get(4, 1)) == (3, "R", ".")


@pytest.mark.parametrize(
    "call",
    [
        lambda: puyo.Position("RRRR"),
        lambda: puyo.Position(EMPTY),
        lambda: puyo.Position(EMPTY[0] + 7),
        lambda: puyo.Position().play("RX", "1U"),
        lambda: puyo.Position().play("RB", "1L"),
        lambda: puyo.Position().play("RB", -1),
        lambda: puyo.Position().play("RB", 22),
        lambda: puyo.Position().get(0, 2**64 - 1),
        lambda: puyo.Position().drop_nuisance([1, 2]),
        lambda: puyo.Deal(65536),
        lambda: puyo.Deal(1).pair(-1),
    ],
)
def test_positions_and_deals_refuse_bad_input(call):
    with pytest.raises(ValueError, match=r"\w"):
        call()
