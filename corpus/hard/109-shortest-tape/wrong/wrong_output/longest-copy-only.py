# Tries only the longest copy at each distance.
import sys

ECHO, RAMP, COPY, LITERAL = range(4)
# Whether a spare nibble is held, and if so whether its byte comes before or after the byte that
# gave the opcodes held. That decides which of the two counts first when tapes are compared.
NO_SPARE, SPARE_FIRST, SPARE_SECOND = range(3)
# Samples follow this many zeros, which stand for the places before the first.
PAD = 16


def play(tape):
    """Return the padded samples, or the word for an invalid tape."""
    end = PAD + tape[0]
    rest = iter(tape[1:])
    samples, opcodes, nibbles, distance = [0] * PAD, [], [], 1
    try:
        while len(samples) < end:
            if not opcodes:
                byte = next(rest)
                opcodes = [byte >> shift & 3 for shift in (6, 4, 2, 0)]
            opcode = opcodes.pop()
            if opcode == LITERAL:
                samples.append(next(rest))
                continue
            if opcode == COPY:
                byte = next(rest)
                distance, count = (byte >> 4) + 1, (byte & 15) + 2
            else:
                if not nibbles:
                    byte = next(rest)
                    nibbles = [byte & 15, byte >> 4]
                count = nibbles.pop()
            if opcode == RAMP:
                for _ in range(count or 16):
                    samples.append((2 * samples[-1] - samples[-2]) % 256)
            else:
                for _ in range(count):
                    samples.append(samples[-distance])
    except StopIteration:
        return "short"
    return samples[:end] if next(rest, None) is None else "long"


def reach(samples, at, distance):
    """The largest count that is right for echoes, or for a ramp if the distance is 0."""
    for i in range(at, min(at + 17, len(samples))):
        wanted = samples[i - distance] if distance else (2 * samples[i - 1] - samples[i - 2]) % 256
        if samples[i] != wanted:
            return i - at
    return 17


def following(slot, spare, opcode):
    """The slot and the spare after an instruction."""
    if opcode in (ECHO, RAMP):
        spare = SPARE_SECOND if spare == NO_SPARE else NO_SPARE
    if slot == 3 and spare == SPARE_SECOND:
        spare = SPARE_FIRST
    return (slot + 1) % 4, spare


def prepend(slot, spare, opcode, operand, plan):
    """A plan is (opcodes owed to the open byte, nibble owed as the spare, new bytes)."""
    opcodes, nibble, tail = plan
    opcodes |= opcode << 2 * slot
    if opcode in (COPY, LITERAL):
        tail = (operand, *tail)
    elif spare == NO_SPARE:
        tail, nibble = (operand << 4 | nibble, *tail), 0
    else:
        nibble = operand
    return (0, nibble, (opcodes, *tail)) if slot == 0 else (opcodes, nibble, tail)


def least(spare, plans):
    if spare == SPARE_FIRST:
        return min(plans, key=lambda plan: (len(plan[2]), plan[1], plan))
    return min(plans, key=lambda plan: (len(plan[2]), plan))


def canonical(samples):
    end = len(samples)
    states = [(slot, spare) for slot in range(4) for spare in range(3)]
    # best[place, slot, spare][distance] is the least plan that finishes the tape.
    best = {(end, *state): [(0, 0, ())] * 17 for state in states}

    def plans(at, slot, spare, opcode, moves):
        """The shortest plans that start with one of the moves (operand, count, distance)."""
        after = following(slot, spare, opcode)
        rests = [(n, best[(min(at + count, end), *after)][d]) for n, count, d in moves]
        fewest = min((len(rest[2]) for _, rest in rests), default=0)
        return [prepend(slot, spare, opcode, n, rest) for n, rest in rests if len(rest[2]) == fewest]

    for at in reversed(range(PAD, end)):
        reaches = [reach(samples, at, distance) for distance in range(17)]
        copies = [
            (16 * (d - 1) + n - 2, n, d) for d in range(1, 17) for n in [reaches[d]] if n >= 2
        ]
        for slot, spare in states:
            copied = plans(at, slot, spare, COPY, copies)
            copied = [least(spare, copied)] if copied else []
            best[at, slot, spare] = row = [None]
            for d in range(1, 17):
                echoes = [(n, n, d) for n in range(1, min(reaches[d], 15) + 1)]
                ramps = [(n % 16, n, d) for n in range(1, min(reaches[0], 16) + 1)]
                options = copied + plans(at, slot, spare, LITERAL, [(samples[at], 1, d)])
                options += plans(at, slot, spare, ECHO, echoes)
                options += plans(at, slot, spare, RAMP, ramps)
                row.append(least(spare, options))
        # An echo of nothing can be free and make the tape smaller. Two of them waste a byte, so
        # one pass is enough.
        for slot, spare in states:
            row = best[at, slot, spare]
            for d in range(1, 17):
                row[d] = least(spare, [row[d], *plans(at, slot, spare, ECHO, [(0, 0, d)])])
    return bytes([end - PAD, *best[PAD, 0, NO_SPARE][1][2]])


def main():
    for line in sys.stdin.read().split():
        samples = play(bytes.fromhex(line))
        print(samples if isinstance(samples, str) else canonical(samples).hex())


main()
