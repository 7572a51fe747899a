from functools import cache
from itertools import product

ECHO, RAMP, COPY, LITERAL = range(4)


def plain(samples):
    """The line for a tape of literals only."""
    tape = [len(samples)]
    for at in range(0, len(samples), 4):
        tape += [0xFF, *samples[at : at + 4]]
    return bytes(tape).hex() + "\n"


def tapes(*sequences):
    return "".join(plain(bytes.fromhex(samples)) for samples in sequences)


EXAMPLES = [
    ("09ff01010101ff01010101ff05\n02ff07\n01030700\n", "0933017005\nshort\nlong\n"),
    (
        "0eff02030303ff03030303ff020100fffffe04\n09ff0b2f610bff2f610b2fff63\n",
        "0ecf020364020d04\n09bf0b2f61230363\n",
    ),
]

EDGES = {
    "no samples": "00\n0000\n01\n0103\n",
    "bytes taken when needed": "04ff01020304\n04ff0102030400\n05ff01020304\n020011\n03000000\n",
    "stops inside an instruction": "0302ff\n050100\n0607090f\n0400f7\n",
    "spare outlives its opcodes": "0bfc2307090b3f0d2a\n0cfc2f07090bff0d2a63041f\n",
    "echoes of nothing in the input": "0100000000c00009\n",
    "single samples": tapes("00", "01", "ff", "0000", "0001", "0100", "0102", "8000"),
    "ramp runs past the end": tapes("0306090c0f", "10203040", "c88e541ae0a6"),
    "ramp wraps": tapes("f0f8000810182028", "05030100fffefdfcfbfa", "8000800080008000"),
    "zeros before the start": tapes("0700000700000700", "0900000000000000000900000000"),
    "runs at the limits of a nibble": tapes(*("2a" * n for n in (15, 16, 17, 18, 19, 32))),
    "period of sixteen": plain([7 * i * i % 251 for i in range(1, 17)] * 4),
    "period of seventeen": plain([7 * i * i % 251 for i in range(1, 18)] * 2),
    "spare used many groups later": plain([9] * 6 + [i**3 % 241 for i in range(5, 25)] + [4] * 8),
    "distance kept across other instructions": tapes("0b2f610b2f610b50610b50610b5033160b5033160b"),
    "spare outranks later opcodes": tapes(
        "010203040502040501fd0105", "050402020402010407", "020505020504020304050607"
    ),
    "long silence": plain([0] * 100),
    "longest noise": plain([(i**3 + 5 * i) % 251 for i in range(150)]),
    "longest ramp": plain([3 * i % 256 for i in range(150)]),
}


def before(samples, at, places):
    return samples[at - places] if at >= places else 0


def ramp_sample(samples, at):
    return (2 * before(samples, at, 1) - before(samples, at, 2)) % 256


def random_samples(rng, count):
    alphabet = rng.choice([range(256), range(256), range(4), (0, 128, 7), range(1, 9)])
    longest = rng.choice([3, 5, 9, 20])
    samples, distance = [], 1
    while len(samples) < count:
        kind = rng.choice([ECHO, RAMP, COPY, LITERAL, LITERAL])
        if kind == COPY:
            distance = rng.randint(1, rng.choice([4, 16]))
        for _ in range(rng.randint(1, 3 if kind == LITERAL else longest)):
            if kind == LITERAL:
                samples.append(rng.choice(alphabet))
            elif kind == RAMP:
                samples.append(ramp_sample(samples, len(samples)))
            else:
                samples.append(before(samples, len(samples), distance))
    return samples[:count]


def random_tape(rng):
    """Random bytes, cut where the player stops or one byte to either side."""
    tape = bytes([rng.randint(1, 18)]) + rng.randbytes(60)
    end = next((n for n in range(1, len(tape)) if play(tape[:n]) != "short"), len(tape))
    return tape[: end + rng.choice([0, 0, 0, 0, -1, 1])].hex() + "\n"


def generate(rng):
    for _ in range(3):
        yield "".join(random_tape(rng) for _ in range(8))
    for lines, most in [(6, 14)] * 4 + [(3, 26)] * 4 + [(1, 70)]:
        yield "".join(
            plain(random_samples(rng, rng.randint(most // 2, most))) for _ in range(lines)
        )


def play(tape):
    rest = list(tape[1:])
    samples, opcodes, spare, distance = [], [], [], 1
    try:
        while len(samples) < tape[0]:
            if not opcodes:
                byte = rest.pop(0)
                opcodes = [byte >> shift & 3 for shift in (0, 2, 4, 6)]
            opcode = opcodes.pop(0)
            if opcode in (ECHO, RAMP) and not spare:
                spare = list(divmod(rest.pop(0), 16))
            if opcode == LITERAL:
                samples.append(rest.pop(0))
            elif opcode == RAMP:
                for _ in range(spare.pop(0) or 16):
                    samples.append(ramp_sample(samples, len(samples)))
            else:
                if opcode == COPY:
                    high, low = divmod(rest.pop(0), 16)
                    distance, count = high + 1, low + 2
                else:
                    count = spare.pop(0)
                for _ in range(count):
                    samples.append(before(samples, len(samples), distance))
    except IndexError:
        return "short"
    return "long" if rest else samples[: tape[0]]


def canonical(samples):
    """Try every byte in ascending order, and back out when the shortest length is out of reach."""
    total = len(samples)

    @cache
    def run(at, distance):
        """How far echoes, or a ramp if the distance is 0, agree with the samples."""
        if at == total:
            return 99
        wanted = before(samples, at, distance) if distance else ramp_sample(samples, at)
        return 1 + run(at + 1, distance) if samples[at] == wanted else 0

    @cache
    def moves(at, opcode, distance):
        """Each operand that produces the right samples, with the place and distance after it."""
        if opcode == LITERAL:
            found = [(samples[at], 1, distance)]
        elif opcode == ECHO:
            found = [(n, n, distance) for n in range(min(15, run(at, distance)) + 1)]
        elif opcode == RAMP:
            found = [(n, n or 16, distance) for n in range(16) if (n or 16) <= run(at, 0)]
        else:
            found = [
                (16 * (d - 1) + n - 2, n, d)
                for d in range(1, 17)
                for n in range(2, min(17, run(at, d)) + 1)
            ]
        return {operand: (min(at + count, total), d) for operand, count, d in found}

    @cache
    def fewest_after(at, opcode, held, has_spare, distance):
        if opcode in (ECHO, RAMP):
            cost, has_spare = int(not has_spare), not has_spare
        else:
            cost = 1
        # Leaving out an instruction that produces nothing never makes a tape longer.
        ends = [end for end in moves(at, opcode, distance).values() if end[0] > at]
        return cost + min([fewest(to, held, has_spare, d) for to, d in ends], default=999)

    @cache
    def fewest(at, held, has_spare, distance):
        """The fewest further bytes, if the opcodes and the spare held could be chosen freely."""
        if at == total:
            return 0
        return (held == 0) + min(
            fewest_after(at, op, (held - 1) % 4, has_spare, 1 if op == COPY else distance)
            for op in range(4)
        )

    @cache
    def search(at, opcodes, held, spare, distance, left):
        if fewest(at, held, spare is not None, distance) > left:
            return None
        if at == total:
            return b""
        if held == 0:
            steps = (([byte], at, byte, 4, spare, distance) for byte in range(256))
        else:
            later, opcode = divmod(opcodes, 4)
            options = moves(at, opcode, distance).items()
            if opcode in (COPY, LITERAL):
                steps = (([n], to, later, held - 1, spare, d) for n, (to, d) in options)
            elif spare is not None:
                steps = (([], to, later, held - 1, None, d) for n, (to, d) in options if n == spare)
            else:
                steps = (
                    ([16 * n + low], to, later, held - 1, low, d)
                    for n, (to, d) in options
                    if fewest(to, held - 1, True, d) < left
                    for low in range(16)
                )
        for taken, *state in steps:
            rest = search(*state, left - len(taken))
            if rest is not None:
                return bytes(taken) + rest
        return None

    # Filling the table from the end keeps the recursion shallow.
    for at in range(total - 40, 0, -40):
        for state in product(range(4), (False, True), range(1, 17)):
            fewest(at, *state)
    return bytes([total]) + search(0, 0, 0, None, 1, fewest(0, 0, False, 1))


def oracle(data: bytes) -> str:
    results = [play(bytes.fromhex(line)) for line in data.decode().split()]
    return "".join((r if isinstance(r, str) else canonical(r).hex()) + "\n" for r in results)
