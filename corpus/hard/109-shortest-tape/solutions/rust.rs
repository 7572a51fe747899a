use std::cmp::Ordering;
use std::io;

const ECHO: u8 = 0;
const RAMP: u8 = 1;
const COPY: u8 = 2;
const LITERAL: u8 = 3;
/// Samples follow this many zeros, which stand for the places before the first.
const PAD: usize = 16;
/// Slots 0 to 3 are the opcodes of a byte from the front, and 4 to 7 those of one from the back.
const SLOTS: usize = 8;

/// Whether a spare nibble is held, and if so whether its byte was taken before or after the byte of
/// opcodes at the same end, or at the other end. That decides what counts first when tapes are compared.
#[derive(Clone, Copy, PartialEq)]
enum Spare {
    None,
    First,
    Second,
    Across,
}

#[derive(Clone, Copy)]
struct State {
    at: usize,
    slot: usize,
    spare: Spare,
    distance: usize,
}

impl State {
    fn index(self) -> usize {
        ((self.at * SLOTS + self.slot) * 4 + self.spare as usize) * 16 + self.distance - 1
    }
}

/// A way to finish a tape: what it owes to the bytes already taken, and its middle.
#[derive(Clone, Default)]
struct Plan {
    opcodes: u8,
    nibble: u8,
    middle: Vec<u8>,
}

impl Plan {
    fn is_less(&self, other: &Plan, state: State) -> bool {
        let opcodes = self.opcodes.cmp(&other.opcodes);
        let nibble = self.nibble.cmp(&other.nibble);
        let middle = self.middle.cmp(&other.middle);
        let mut order = match state.spare {
            Spare::First => [nibble, opcodes, middle],
            Spare::Across => [opcodes, middle, nibble],
            _ => [opcodes, nibble, middle],
        };
        if state.slot >= 4 {
            order.reverse();
        }
        let length = self.middle.len().cmp(&other.middle.len());
        order.into_iter().fold(length, Ordering::then).is_lt()
    }

    fn extend(&mut self, slot: usize, byte: u8) {
        let index = if slot < 4 { 0 } else { self.middle.len() };
        self.middle.insert(index, byte);
    }
}

/// The sample that an echo produces, or a ramp if the distance is 0.
fn predict(samples: &[u8], at: usize, distance: usize) -> u8 {
    match distance {
        0 => samples[at - 1]
            .wrapping_mul(2)
            .wrapping_sub(samples[at - 2]),
        _ => samples[at - distance],
    }
}

fn play(tape: &[u8]) -> Result<Vec<u8>, &'static str> {
    let end = PAD + tape[0] as usize;
    let mut rest = tape[1..].to_vec();
    let mut samples = vec![0; PAD];
    let (mut control, mut slot, mut spare, mut distance) = (0, 0, None, 1);
    while samples.len() < end {
        if slot == 0 {
            rest.reverse();
            control = rest.pop().ok_or("short")?;
        }
        let opcode = control >> (2 * slot) & 3;
        slot = (slot + 1) % 4;
        let mut count = 0;
        if opcode == LITERAL {
            samples.push(rest.pop().ok_or("short")?);
        } else if opcode == COPY {
            let byte = rest.pop().ok_or("short")?;
            (distance, count) = (byte as usize / 16 + 1, byte % 16 + 2);
        } else if let Some(nibble) = spare.take() {
            count = nibble;
        } else {
            let byte = rest.pop().ok_or("short")?;
            (count, spare) = (byte / 16, Some(byte % 16));
        }
        if opcode == RAMP && count == 0 {
            count = 16;
        }
        let source = if opcode == RAMP { 0 } else { distance };
        for _ in 0..count {
            samples.push(predict(&samples, samples.len(), source));
        }
    }
    samples.truncate(end);
    rest.pop().map_or(Ok(samples), |_| Err("long"))
}

/// The largest count that is right for echoes or a ramp.
fn reach(samples: &[u8], at: usize, distance: usize) -> usize {
    (at..samples.len())
        .take(17)
        .position(|i| samples[i] != predict(samples, i, distance))
        .unwrap_or(17)
}

fn offer(best: &mut [Option<Plan>], state: State, opcode: u8, operand: usize, count: usize) {
    let mut next = State {
        at: state.at + count,
        slot: (state.slot + 1) % SLOTS,
        ..state
    };
    match opcode {
        COPY => next.distance = operand / 16 + 1,
        LITERAL => {}
        _ if state.spare == Spare::None => next.spare = Spare::Second,
        _ => next.spare = Spare::None,
    }
    if next.slot % 4 == 0 {
        next.spare = match next.spare {
            Spare::None => Spare::None,
            Spare::Across => Spare::First,
            _ => Spare::Across,
        };
    }
    // Past the last sample the table has no entry, and the plan is empty.
    let mut plan = best
        .get(next.index())
        .cloned()
        .flatten()
        .unwrap_or_default();
    plan.opcodes |= opcode << (2 * (state.slot % 4));
    if opcode >= COPY {
        plan.extend(state.slot, operand as u8);
    } else if state.spare == Spare::None {
        plan.extend(state.slot, operand as u8 * 16 + plan.nibble);
        plan.nibble = 0;
    } else {
        plan.nibble = operand as u8;
    }
    if state.slot % 4 == 0 {
        plan.extend(state.slot, plan.opcodes);
        plan.opcodes = 0;
    }
    match &mut best[state.index()] {
        Some(known) if !plan.is_less(known, state) => {}
        entry => *entry = Some(plan),
    }
}

fn canonical(samples: &[u8]) -> String {
    let mut best: Vec<Option<Plan>> = vec![None; samples.len() * 512];
    for at in (PAD..samples.len()).rev() {
        let reaches: Vec<usize> = (0..=16).map(|d| reach(samples, at, d)).collect();
        let mut states = Vec::new();
        for slot in 0..SLOTS {
            for spare in [Spare::None, Spare::First, Spare::Second, Spare::Across] {
                let first = State {
                    at,
                    slot,
                    spare,
                    distance: 1,
                };
                for d in 1..=16 {
                    for n in 2..=reaches[d] {
                        offer(&mut best, first, COPY, 16 * (d - 1) + n - 2, n);
                    }
                }
                // A copy sets the distance, so the best copy is the same for all of them.
                let copied = best[first.index()].clone();
                best[first.index()..][..16].fill(copied);
                states.extend((1..=16).map(|distance| State { distance, ..first }));
            }
        }
        for &state in &states {
            offer(&mut best, state, LITERAL, samples[at].into(), 1);
            for n in 1..=reaches[state.distance].min(15) {
                offer(&mut best, state, ECHO, n, n);
            }
            for n in 1..=reaches[0].min(16) {
                offer(&mut best, state, RAMP, n % 16, n);
            }
        }
        // An echo of nothing can be free and make the tape smaller. Two of them waste a byte, so
        // one pass is enough.
        for &state in &states {
            offer(&mut best, state, ECHO, 0, 0);
        }
    }
    let start = State {
        at: PAD,
        slot: 0,
        spare: Spare::None,
        distance: 1,
    };
    let mut tape = best
        .get(start.index())
        .cloned()
        .flatten()
        .unwrap_or_default()
        .middle;
    tape.insert(0, (samples.len() - PAD) as u8);
    tape.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn main() {
    for line in io::stdin().lines().map_while(Result::ok) {
        let tape: Vec<u8> = (0..line.len())
            .step_by(2)
            .map(|i| u8::from_str_radix(&line[i..i + 2], 16).unwrap())
            .collect();
        match play(&tape) {
            Ok(samples) => println!("{}", canonical(&samples)),
            Err(problem) => println!("{problem}"),
        }
    }
}
