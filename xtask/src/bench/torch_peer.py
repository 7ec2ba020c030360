"""Times PyTorch's functions, and its addition in three forms.

`peer.rs` describes the exchange.
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch.nn import functional

TRIALS = 4

Forms = list[Callable[[], object]]


def operand(
    dtype: str, shape: list[int], strides: list[int], offset: int
) -> torch.Tensor:
    reach = sum((n - 1) * stride for n, stride in zip(shape, strides, strict=True))
    buffer = torch.ones(offset + reach + 1, dtype=getattr(torch, dtype), device="cuda")
    return buffer.as_strided(shape, strides, offset)


def add(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    return (a + b).contiguous()


compiled = torch.compile(add, dynamic=False, fullgraph=True)


def best(call: Callable[[], object], calls: int) -> float:
    trials = []
    for _ in range(TRIALS):
        torch.cuda.synchronize()
        start = time.perf_counter_ns()
        for _ in range(calls):
            call()
        torch.cuda.synchronize()
        trials.append(time.perf_counter_ns() - start)
    return min(trials) / calls


def addition(dtype: str, left: list[Any], right: list[Any]) -> Forms:
    """Into a given output, into a new one, and compiled."""
    a, b = operand(dtype, *left), operand(dtype, *right)
    out = compiled(a, b)
    return [lambda: torch.add(a, b, out=out), lambda: a + b, lambda: compiled(a, b)]


FORMULAS: dict[str, Callable[..., object]] = {
    "cbrt": lambda x: x.pow(1 / 3),
    "exp10": lambda x: 10**x,
    "fdim": lambda x, y: (x - y).relu(),
    "gelu_tanh": lambda x: functional.gelu(x, approximate="tanh"),
    "logb": lambda x: x.abs().log2().floor(),
    "sincos": lambda x: (x.sin(), x.cos()),
    "tgamma": lambda x: x.lgamma().exp(),
}


def function(dtype: str, name: str, arity: int, file: str, length: int) -> Forms:
    """The file holds one period of each argument."""
    periods = torch.frombuffer(
        bytearray(Path(file).read_bytes()), dtype=getattr(torch, dtype)
    ).view(2, -1)
    inputs = [row.cuda().repeat(-(-length // len(row)))[:length] for row in periods]
    call = FORMULAS.get(name) or getattr(functional, name, None) or getattr(torch, name)
    return [lambda: call(*inputs[:arity])]


def nanoseconds(case: str, *, timed: bool) -> list[float]:
    dtype, calls, *rest = json.loads(case)
    forms = function(dtype, *rest) if len(rest) > 2 else addition(dtype, *rest)
    return [best(form, calls) for form in forms if timed]


for case in sys.argv[1:]:
    nanoseconds(case, timed=False)
    torch.cuda.empty_cache()
print("PyTorch", torch.__version__)
for case, _ in zip(sys.argv[1:], sys.stdin, strict=False):
    times = nanoseconds(case, timed=True)
    torch.cuda.empty_cache()
    print(*times)
