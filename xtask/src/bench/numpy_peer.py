"""Times NumPy's addition into a given output. `peer.rs` describes the exchange."""

import json
import sys
import timeit
from typing import Any

import numpy as np
from numpy.typing import NDArray

TRIALS = 100


def operand(
    dtype: str, shape: list[int], strides: list[int], offset: int
) -> NDArray[Any]:
    reach = sum((n - 1) * max(step, 0) for n, step in zip(shape, strides, strict=True))
    buffer = np.ones(offset + reach + 1, dtype)[offset:]
    steps = [stride * buffer.itemsize for stride in strides]
    return np.lib.stride_tricks.as_strided(buffer, shape, steps)


def nanoseconds(case: str) -> float:
    dtype, calls, left, right = json.loads(case)
    a, b = operand(dtype, *left), operand(dtype, *right)
    out = np.ones(np.broadcast_shapes(a.shape, b.shape), dtype)
    trials = timeit.repeat(lambda: np.add(a, b, out=out), repeat=TRIALS, number=calls)
    return float(min(trials) / calls * 1e9)


print("NumPy", np.__version__)
for case, _ in zip(sys.argv[1:], sys.stdin, strict=False):
    print(nanoseconds(case))
