import struct

import numpy as np
import pytest

from bot.games.network import Network
from tools import networks

RNG = np.random.default_rng(1)
LAYERS = [RNG.normal(0, 0.3, shape) for shape in ((21, 32), (33, 16), (17, 3))]
LAYERS[0][-1, 0] = 12  # too large to store as it is


def test_whole_numbers_give_the_trainers_figures():
    data, features = networks.to_bytes(LAYERS), RNG.integers(-3, 9, (50, 20))
    expected = networks.run(LAYERS, features)
    assert np.allclose([*map(Network(data), features.tolist())], expected, atol=0.02)
    assert np.allclose(networks.run(networks.from_bytes(data), features), expected, atol=0.02)


def test_other_features_and_weights_that_do_not_fit_are_refused():
    with pytest.raises(ValueError, match="other features"):
        Network(networks.to_bytes(LAYERS))([1] * 19)
    with pytest.raises(struct.error):
        networks.to_bytes([np.full((2, 1), 8.0)])
