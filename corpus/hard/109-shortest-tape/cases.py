from functools import cache

ECHO, RAMP, COPY, LITERAL = range(4)


def plain(samples):
    """The line for a tape of literals only."""
    front, back = [len(samples)], []
    for at in range(0, len(samples), 4):
        (back if at % 8 else front).extend([0xFF, *samples[at : at + 4]])
    return bytes(front + back[::-1]).hex() + "\n"


def tapes(*sequences):
    return "".join(plain(bytes.fromhex(samples)) for samples in sequences)


EXAMPLES = [
    ("09ff01010101ff0501010101ff\n02ff07\n01030700\n", "0933017005\nshort\nlong\n"),
    ("0dff09031640ff2f610b632aff0b612f0bff\n", "0dff090316400f632a22612f0bbf\n"),
    ("0eff02030303ff020100ff04feff03030303ff\n", "0ecf02036402040d\n"),
]

EDGES = {
    "no samples": "00\n0000\n01\n0103\n",
    "bytes taken when needed": "04ff01020304\n04ff0102030400\n05ff01020304\n020011\n03000000\n",
    "the fifth opcode is at the back": "05ff010203040903\n05ff010203040309\n05ff0102030403\n",
    "stops inside an instruction": "0302ff\n050100\n0607090f\n0400f7\n",
    "spare outlives its opcodes": "0bfc2307090b2a0d1f3f\n0bfc2f07090b2a0d1f3f\n",
    "echoes of nothing in the input": "01000000090000c0\n",
    "single samples": tapes("00", "01", "ff", "0000", "0001", "0100", "0102", "8000"),
    "ramp runs past the end": tapes("0306090c0f", "10203040", "c88e541ae0a6"),
    "ramp wraps": tapes("f0f8000810182028", "05030100fffefdfcfbfa", "8000800080008000"),
    "zeros before the start": tapes("0700000700000700", "0900000000000000000900000000"),
    "runs at the limits of a nibble": tapes(*("2a" * n for n in (16, 17, 18))),
    "runs of two nibbles": tapes("2a" * 32),
    "period of sixteen": plain([7 * i * i % 251 for i in range(1, 17)] * 3),
    "period of seventeen": plain([7 * i * i % 251 for i in range(1, 18)] * 2),
    "spare used many groups later": plain([9] * 6 + [i**3 % 241 for i in range(5, 25)] + [4] * 8),
    "distance kept across other instructions": tapes("0b2f610b2f610b50610b50610b5033160b5033160b"),
    "spare outranks later opcodes": tapes(
        "010203040502040501fd0105", "050402020402010407", "020505020504020304050607"
    ),
    "a spare outlasts two moves": tapes(
        "7cc40c549cf58a814699101010101005faefe4", "d1379be57cc40c549cf58a814699101010101005faefe4"
    ),
    "a spare left at the back": tapes(
        "f9e7a5e8625a524a42397147c872b4ee8cee8ceeeeee01eeeeeeee",
        "a43dbc933b5269809729e4bcdf9a3b059a3b050304050301050304",
    ),
    "a spare left at the front": tapes(
        "be8b5825f24c545c04040404040404040404", "68fb8e21b4dee9e9e9e9041f3a55"
    ),
    "a spare left at the front, later": tapes(
        "0000000026983860dc3cd5333cd5334839060101010102b8d88f6cc4a88cc4a88cc4a8a8"
    ),
    "spares left at the other end": tapes(
        "d1379be5f9e7a5e8625a524a42397147c872b4ee8cee8ceeeeee01eeeeeeee",
        "d1379be5be8b5825f24c545c04040404040404040404",
    ),
    "long silence": plain([0] * 45),
    "longest noise": plain([(i**3 + 5 * i) % 251 for i in range(60)]),
    "longest ramp": plain([3 * i % 256 for i in range(60)]),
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
    """Random bytes that make a valid tape, or one with a byte too few or too many."""
    while True:
        tape = bytes([rng.randint(1, 20)]) + rng.randbytes(rng.randint(2, 12))
        if not isinstance(play(tape), str):
            size = len(tape) + rng.choice([0, 0, 0, 0, -1, 1])
            return (tape + b"\x07")[:size].hex() + "\n"


def generate(rng):
    for _ in range(2):
        yield "".join(random_tape(rng) for _ in range(3))
    for lines, most in [(4, 15)] * 2 + [(2, 30)] * 4 + [(1, 60)] * 5:
        yield "".join(
            plain(random_samples(rng, rng.randint(most * 3 // 4, most))) for _ in range(lines)
        )


def play(tape):
    rest = list(tape[1:])
    samples, opcodes, spare, distance = [], [], [], 1
    end = -1
    try:
        while len(samples) < tape[0]:
            if not opcodes:
                byte = rest.pop(end := -1 - end)
                opcodes = [byte >> shift & 3 for shift in (0, 2, 4, 6)]
            opcode = opcodes.pop(0)
            if opcode in (ECHO, RAMP) and not spare:
                spare = list(divmod(rest.pop(end), 16))
            if opcode == LITERAL:
                samples.append(rest.pop(end))
            elif opcode == RAMP:
                for _ in range(spare.pop(0) or 16):
                    samples.append(ramp_sample(samples, len(samples)))
            else:
                if opcode == COPY:
                    high, low = divmod(rest.pop(end), 16)
                    distance, count = high + 1, low + 2
                else:
                    count = spare.pop(0)
                for _ in range(count):
                    samples.append(before(samples, len(samples), distance))
    except IndexError:
        return "short"
    return "long" if rest else samples[: tape[0]]


def canonical(samples):
    """Follow every real state of the player from which the shortest length is within reach."""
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
    def search(at, held, back, spare, distance, left):
        """The least bytes that can be left on the tape, for each value of the opcodes held."""
        if at == total:
            return {0: b""}
        if held == 0:
            found = search(at, 4, not back, spare, distance, left - 1).items()
            wrapped = [bytes([n]) + rest if back else rest + bytes([n]) for n, rest in found]
            return {0: min(wrapped)} if wrapped else {}
        return {
            4 * later + op: tape
            for op in range(4)
            for later, tape in after(
                op, at, held - 1, back, spare, 1 if op == COPY else distance, left
            ).items()
        }

    @cache
    def after(opcode, at, held, back, spare, distance, left):
        if opcode in (COPY, LITERAL):
            cost, has_spare = 1, spare is not None
        else:
            cost, has_spare = int(spare is None), spare is None
        best = {}
        if fewest_after(at, opcode, held, spare is not None, distance) > left and opcode != ECHO:
            return best
        for n, (to, d) in moves(at, opcode, distance).items():
            if fewest(to, held, has_spare, d) > left - cost:
                continue
            if opcode in (COPY, LITERAL):
                steps = [(bytes([n]), spare)]
            elif spare is None:
                steps = [(bytes([16 * n + low]), low) for low in range(16)]
            else:
                steps = [(b"", None)] if n == spare else []
            for taken, kept in steps:
                for later, rest in search(to, held, back, kept, d, left - cost).items():
                    tape = rest + taken if back else taken + rest
                    best[later] = min(tape, best.get(later, tape))
        return best

    return bytes([total]) + search(0, 0, True, None, 1, fewest(0, 0, False, 1))[0]


def oracle(data: bytes) -> str:
    results = [play(bytes.fromhex(line)) for line in data.decode().split()]
    return "".join((r if isinstance(r, str) else canonical(r).hex()) + "\n" for r in results)
