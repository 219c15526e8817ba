"""Runs galois, SciPy and pwntools on the cases that come as JSON, and prints their answers."""

import json
import sys
from functools import partial
from typing import Iterable

import galois
from pwnlib.context import context
from pwnlib.util.cyclic import cyclic, cyclic_find
from scipy.signal import max_len_seq


def digits(bits: Iterable[int]) -> str:
    return "".join(str(int(bit)) for bit in bits)


def register(kind: type, degrees: list[int], state: list[int], length: int) -> str:
    return digits(kind(galois.Poly.Degrees(degrees), state=state).step(length))


def find(value: str, alphabet: str, n: int, endian: str) -> str:
    sought = int(value, 16) if value.startswith("0x") else value.encode()
    with context.local(endian=endian):
        return str(cyclic_find(sought, alphabet=alphabet.encode(), n=n))


PEERS = {
    "max_len_seq": lambda **given: digits(max_len_seq(**given)[0]),
    "FLFSR": partial(register, galois.FLFSR),
    "GLFSR": partial(register, galois.GLFSR),
    "cyclic": lambda length, alphabet, n: cyclic(length, alphabet.encode(), n).decode(),
    "cyclic_find": find,
}

print(json.dumps([PEERS[peer](**given) for peer, given in json.load(sys.stdin)]))
