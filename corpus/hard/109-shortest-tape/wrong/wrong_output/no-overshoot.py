# Never lets the last instruction run past the last sample.
import sys

ECHO, RAMP, COPY, LITERAL = range(4)
# Whether a spare nibble is held, and if so whether its byte was taken before or after the byte of
# opcodes at the same end, or at the other end. That decides what counts first when tapes are compared.
NO_SPARE, SPARE_FIRST, SPARE_SECOND, SPARE_ACROSS = range(4)
# Slots 0 to 3 are the opcodes of a byte from the front, and 4 to 7 those of one from the back.
SLOTS = 8
# Samples follow this many zeros, which stand for the places before the first.
PAD = 16


def play(tape):
    """Return the padded samples, or the word for an invalid tape."""
    end = PAD + tape[0]
    rest = list(tape[1:])
    samples, opcodes, nibbles, distance = [0] * PAD, [], [], 1
    try:
        while len(samples) < end:
            if not opcodes:
                rest.reverse()
                byte = rest.pop()
                opcodes = [byte >> shift & 3 for shift in (6, 4, 2, 0)]
            opcode = opcodes.pop()
            if opcode == LITERAL:
                samples.append(rest.pop())
                continue
            if opcode == COPY:
                byte = rest.pop()
                distance, count = (byte >> 4) + 1, (byte & 15) + 2
            else:
                if not nibbles:
                    byte = rest.pop()
                    nibbles = [byte & 15, byte >> 4]
                count = nibbles.pop()
            if opcode == RAMP:
                for _ in range(count or 16):
                    samples.append((2 * samples[-1] - samples[-2]) % 256)
            else:
                for _ in range(count):
                    samples.append(samples[-distance])
    except IndexError:
        return "short"
    return "long" if rest else samples[:end]


def reach(samples, at, distance):
    """The largest count that is right for echoes, or for a ramp if the distance is 0."""
    for i in range(at, min(at + 17, len(samples))):
        wanted = samples[i - distance] if distance else (2 * samples[i - 1] - samples[i - 2]) % 256
        if samples[i] != wanted:
            return i - at
    return min(17, len(samples) - at)


def following(slot, spare, opcode):
    """The slot and the spare after an instruction."""
    if opcode in (ECHO, RAMP):
        spare = SPARE_SECOND if spare == NO_SPARE else NO_SPARE
    if slot % 4 == 3 and spare != NO_SPARE:
        spare = SPARE_FIRST if spare == SPARE_ACROSS else SPARE_ACROSS
    return (slot + 1) % SLOTS, spare


def extend(slot, spare, opcode, operand, plan):
    """A plan is (opcodes owed to the open byte, nibble owed as the spare, middle of the tape)."""
    opcodes, nibble, middle = plan
    opcodes |= opcode << 2 * (slot % 4)
    taken = ()
    if opcode in (COPY, LITERAL):
        taken = (operand,)
    elif spare == NO_SPARE:
        taken, nibble = (operand << 4 | nibble,), 0
    else:
        nibble = operand
    if slot % 4 == 0:
        taken, opcodes = (opcodes, *taken), 0
    return opcodes, nibble, taken + middle if slot < 4 else middle + taken[::-1]


def least(slot, spare, plans):
    def rank(plan):
        opcodes, nibble, middle = plan
        if spare == SPARE_FIRST:
            parts = nibble, opcodes, middle
        elif spare == SPARE_ACROSS:
            parts = opcodes, middle, nibble
        else:
            parts = plan
        return len(middle), parts if slot < 4 else parts[::-1]

    return min(plans, key=rank)


def canonical(samples):
    end = len(samples)
    states = [(slot, spare) for slot in range(SLOTS) for spare in range(4)]
    # best[slot, spare][place][distance] is the least plan that finishes the tape.
    best = {state: [[(0, 0, ())] * 17] * (end + 17) for state in states}

    def plans(at, slot, spare, opcode, moves):
        """The shortest plans that start with one of the moves (operand, count, distance)."""
        if not moves:
            return []
        after = best[following(slot, spare, opcode)]
        rests = [(n, after[at + count][d]) for n, count, d in moves]
        fewest = min([len(rest[2]) for _, rest in rests])
        return [extend(slot, spare, opcode, n, rest) for n, rest in rests if len(rest[2]) == fewest]

    for at in reversed(range(PAD, end)):
        reaches = [reach(samples, at, distance) for distance in range(17)]
        copies = [
            (16 * (d - 1) + n - 2, n, d) for d in range(1, 17) for n in range(2, reaches[d] + 1)
        ]
        echoes = [[(n, n, d) for n in range(1, min(reaches[d], 15) + 1)] for d in range(17)]
        ramps = [[(n % 16, n, d) for n in range(1, min(reaches[0], 16) + 1)] for d in range(17)]
        for slot, spare in states:
            copied = plans(at, slot, spare, COPY, copies)
            copied = [least(slot, spare, copied)] if copied else []
            best[slot, spare][at] = row = [None]
            for d in range(1, 17):
                options = copied + plans(at, slot, spare, LITERAL, [(samples[at], 1, d)])
                options += plans(at, slot, spare, ECHO, echoes[d])
                options += plans(at, slot, spare, RAMP, ramps[d])
                row.append(least(slot, spare, options))
        # An echo of nothing can be free and make the tape smaller. Two of them waste a byte, so
        # one pass is enough.
        for slot, spare in states:
            row = best[slot, spare][at]
            for d in range(1, 17):
                idle = plans(at, slot, spare, ECHO, [(0, 0, d)])
                row[d] = least(slot, spare, [row[d], *idle])
    return bytes([end - PAD, *best[0, NO_SPARE][PAD][1][2]])


def main():
    for line in sys.stdin.read().split():
        samples = play(bytes.fromhex(line))
        print(samples if isinstance(samples, str) else canonical(samples).hex())


main()
