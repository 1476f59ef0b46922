import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import puyo
import puyo.gym

NAME = "puyo/Tokopuyo-v0"


def test_it_passes_the_checker_without_a_warning():
    check_env(gymnasium.make(NAME, render_mode="ansi").unwrapped)


def test_a_game_plays_its_deal_and_can_be_traced():
    game = gymnasium.make(NAME)
    sight, info = game.reset(options={"deal": 34066})
    game.action_space.seed(0)
    total, is_over, moves = 0, False, 0
    while not is_over:
        assert np.array_equal(sight["pairs"], puyo.Deal(34066).to_array()[moves : moves + 3])
        sight, reward, is_over, _, info = game.step(game.action_space.sample(info["action_mask"]))
        total, moves = total + reward, moves + 1
    outcome = game.unwrapped.trace().outcome
    assert outcome.score == total > 0
    assert puyo.Position(outcome.final) == puyo.Position(sight["board"])
    assert puyo.Position(outcome.final).is_lost()


def test_the_vector_plays_as_single_games_do():
    count, random = 16, np.random.default_rng(0)
    games = gymnasium.make_vec(NAME, count, max_episode_steps=30)
    assert isinstance(games, puyo.gym.TokopuyoVector)
    singles = [gymnasium.make(NAME, max_episode_steps=30) for _ in range(count)]
    games.reset(options={"deal": range(count)})
    for deal, single in enumerate(singles):
        single.reset(options={"deal": deal})
    has_ended, seen = np.zeros(count, bool), set()
    for _ in range(200):
        actions = random.integers(22, size=count)
        sight, rewards, terminated, truncated, info = games.step(actions)
        assert sight in games.observation_space
        for at, single in enumerate(singles):
            if has_ended[at]:
                start, about = single.reset(options={"deal": info["deal"][at]})
                expected = start, 0, False, False, about
            else:
                expected = single.step(actions[at])
            assert data_equivalence({key: sight[key][at] for key in sight}, expected[0], exact=True)
            assert (rewards[at], terminated[at], truncated[at]) == expected[1:4]
            assert all(np.array_equal(info[key][at], value) for key, value in expected[4].items())
            seen.add((expected[2], expected[3], expected[4]["illegal"]))
        has_ended = terminated | truncated
    assert seen >= {(True, False, False), (True, False, True), (False, True, False)}


def test_a_seed_chooses_the_deals_and_wrappers_work():
    games = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec(NAME, 4))
    deals = [games.reset(seed=seed)[1]["deal"].tolist() for seed in [1, 1, 2]]
    assert deals[0] == deals[1] != deals[2]
    assert any("episode" in games.step([10] * 4)[4] for _ in range(20))


@pytest.mark.parametrize("actions", [[0], [0, 22], [-1, 0], [256, 0], [0.5, 1]])
def test_wrong_actions_are_refused(actions):
    games = gymnasium.make_vec(NAME, 2)
    games.reset()
    with pytest.raises(ValueError, match="actions must"):
        games.step(actions)


@pytest.mark.parametrize("action", [22, -1, 0.5, "1U", None])
def test_a_wrong_action_is_refused(action):
    game = puyo.gym.Tokopuyo()
    game.reset()
    with pytest.raises(ValueError, match="action must"):
        game.step(action)
