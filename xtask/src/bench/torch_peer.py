"""Times PyTorch's functions and operators, and its addition in three forms.

`peer.rs` describes the exchange.
"""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch.nn import functional

TRIALS = 4

# Each call to time, and how many of it make a trial.
Forms = list[tuple[Callable[[], object], int]]


def operand(
    dtype: str, shape: list[int], strides: list[int], offset: int
) -> torch.Tensor:
    # PyTorch has no negative strides, so it gets the easier, forward ones.
    strides = [abs(stride) for stride in strides]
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


def addition(dtype: str, calls: int, left: list[Any], right: list[Any]) -> Forms:
    """Into a given output, into a new one, and compiled."""
    a, b = operand(dtype, *left), operand(dtype, *right)
    out = compiled(a, b)
    forms = [lambda: torch.add(a, b, out=out), lambda: a + b, lambda: compiled(a, b)]
    return [(form, calls) for form in forms]


def truncate_div(x: torch.Tensor, y: torch.Tensor) -> torch.Tensor:
    return torch.div(x, y, rounding_mode="trunc")


FORMULAS: dict[str, Callable[..., object]] = {
    "bit_and": torch.bitwise_and,
    "bit_not": torch.bitwise_not,
    "bit_or": torch.bitwise_or,
    "bit_xor": torch.bitwise_xor,
    "cbrt": lambda x: x.pow(1 / 3),
    "div": lambda x, y: (
        x / y if x.is_floating_point() or x.is_complex() else truncate_div(x, y)
    ),
    "div_no_nan": lambda x, y: torch.where(y == 0, y, x / y),
    "exp10": lambda x: 10**x,
    "fdim": lambda x, y: (x - y).relu(),
    "gelu_tanh": lambda x: functional.gelu(x, approximate="tanh"),
    "hsigmoid": functional.hardsigmoid,
    "int_div": truncate_div,
    "logb": lambda x: x.abs().log2().floor(),
    "nearbyint": torch.round,
    "real_div": torch.div,
    "rint": torch.round,
    "rounding_shift_right": lambda x, y: (x >> y) + (x >> (y - 1) & 1),
    "shift_left": torch.bitwise_left_shift,
    "shift_right": torch.bitwise_right_shift,
    "sincos": lambda x: (x.sin(), x.cos()),
    "tgamma": lambda x: x.lgamma().exp(),
    "truncate_div": truncate_div,
}

# PyTorch has little arithmetic for wide unsigned integers, so signed ones stand in.
TYPES = {
    **{f"{sign}{n}": f"int{n}" for sign in "iu" for n in (8, 16, 32, 64)},
    **{f"f{n}": f"float{n}" for n in (16, 32, 64)},
    "bf16": "bfloat16",
    "bool": "bool",
    "complex_f32": "complex64",
    "complex_f64": "complex128",
    "u8": "uint8",
}


def function(
    type_name: str, name: str, arity: int, file: str, trials: list[list[int]]
) -> Forms:
    """The file holds one period of each argument."""
    dtype = getattr(torch, TYPES[type_name])
    periods = torch.frombuffer(bytearray(Path(file).read_bytes()), dtype=dtype)
    longest = max(length for length, _ in trials)
    rows = periods.view(2, -1)[:arity].cuda()
    inputs = [row.repeat(-(-longest // len(row))) for row in rows]
    call = FORMULAS.get(name) or getattr(torch, name, None) or getattr(functional, name)
    return [
        (partial(call, *(whole[:length] for whole in inputs)), calls)
        for length, calls in trials
    ]


def prepared(case: str) -> Forms:
    fields = json.loads(case)
    return function(*fields) if isinstance(fields[1], str) else addition(*fields)


for case in sys.argv[1:]:
    prepared(case)
    torch.cuda.empty_cache()
print("PyTorch", torch.__version__)
for case, _ in zip(sys.argv[1:], sys.stdin, strict=False):
    times = [best(form, calls) for form, calls in prepared(case)]
    torch.cuda.empty_cache()
    print(*times)
