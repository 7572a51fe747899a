use std::collections::HashMap;
use std::io::{self, Read};
use std::str::Lines;

/// Twice a node's index, plus one if the sequence is read backwards.
type Ref = usize;
const EMPTY: Ref = 0;
/// Lengths saturate here, far above anything that they are compared with.
const HUGE: i64 = 2_000_000_000_000_000_000;

#[derive(Clone, Copy)]
enum Node {
    Fill(i64),
    Turn(i64),
    Swap,
    Join(Ref, Ref),
    Repeat(Ref, i64),
    Batch(Ref),
}
use Node::*;

struct Program {
    nodes: Vec<(Node, i64)>,
    routines: HashMap<String, Ref>,
}

impl Program {
    fn length(&self, r: Ref) -> i64 {
        self.nodes[r / 2].1
    }

    fn add(&mut self, node: Node) -> Ref {
        let length = match node {
            Join(left, right) if self.length(left) == 0 => return right,
            Join(left, right) if self.length(right) == 0 => return left,
            Join(left, right) => self.length(left) + self.length(right),
            Repeat(body, count) => self.length(body).saturating_mul(count),
            Batch(body) => self.length(body),
            _ => 1,
        };
        self.nodes.push((node, length.min(HUGE)));
        2 * self.nodes.len() - 2
    }

    /// The node as it looks in the reference's direction.
    fn view(&self, r: Ref) -> Node {
        match self.nodes[r / 2].0 {
            node if r % 2 == 0 => node,
            Fill(amount) => Fill(-amount),
            Turn(amount) => Turn(-amount),
            Swap => Swap,
            Join(left, right) => Join(right ^ 1, left ^ 1),
            Repeat(body, count) => Repeat(body ^ 1, count),
            Batch(body) => Batch(body ^ 1),
        }
    }

    /// The first k steps of a sequence, and the others.
    fn split(&mut self, r: Ref, k: i64) -> (Ref, Ref) {
        match self.view(r) {
            _ if k == 0 => (EMPTY, r),
            _ if k >= self.length(r) => (r, EMPTY),
            Batch(body) => {
                let (head, tail) = self.split(body, k);
                (self.add(Batch(head)), self.add(Batch(tail)))
            }
            Repeat(body, count) => {
                let size = self.length(body);
                let (head, tail) = self.split(body, k % size);
                let before = self.add(Repeat(body, k / size));
                let after = self.add(Repeat(body, count - k / size - 1));
                (self.add(Join(before, head)), self.add(Join(tail, after)))
            }
            Join(left, right) if k < self.length(left) => {
                let (head, tail) = self.split(left, k);
                (head, self.add(Join(tail, right)))
            }
            Join(left, right) => {
                let (head, tail) = self.split(right, k - self.length(left));
                (self.add(Join(left, head)), tail)
            }
            _ => unreachable!("a single step has no inside"),
        }
    }

    fn parse_body(&mut self, lines: &mut Lines) -> Ref {
        let mut body = EMPTY;
        loop {
            let line = lines.next().unwrap();
            let (word, operand) = line.split_once(' ').unwrap_or((line, ""));
            let count = operand.parse().unwrap_or(0);
            let item = match word {
                "end" => return body,
                "call" => self.routines[operand],
                "fill" => self.add(Fill(count)),
                "drain" => self.add(Fill(-count)),
                "turn" => self.add(Turn(count)),
                "swap" => self.add(Swap),
                _ => {
                    let inner = self.parse_body(lines);
                    match word {
                        "repeat" => self.add(Repeat(inner, count)),
                        "batch" => self.add(Batch(inner)),
                        "first" => self.split(inner, count).0,
                        "skip" => self.split(inner, count).1,
                        _ => inner ^ 1,
                    }
                }
            };
            body = self.add(Join(body, item));
        }
    }
}

/// What a sequence does to one tank. A level x ends as x.clamp(low, high) + shift, the clamped
/// amount adds to `spilled` or `lacked`, and the level limit needs least <= x <= most.
#[derive(Clone, Copy, Default)]
struct Flow {
    to: usize,
    low: i64,
    high: i64,
    shift: i64,
    spilled: i64,
    lacked: i64,
    least: i64,
    most: i64,
}

/// Always covers four positions; those without a tank stay idle.
type Effect = [Flow; 4];

fn chain(f: Flow, g: Flow) -> Flow {
    let mut h = Flow { to: g.to, ..f };
    h.low = (g.low - f.shift).clamp(f.low, f.high);
    h.high = (g.high - f.shift).clamp(f.low, f.high);
    let middle = h.low + f.shift;
    h.shift = middle.clamp(g.low, g.high) + g.shift - h.low;
    h.spilled += g.spilled + (middle - g.high).max(0);
    h.lacked += g.lacked + (g.low - middle).max(0);
    if g.least > f.low + f.shift {
        h.least = h.least.max(g.least - f.shift);
    }
    if g.most < f.high + f.shift {
        h.most = h.most.min(g.most - f.shift);
    }
    if g.least > f.high + f.shift || g.most < f.low + f.shift {
        h.most = -1;
    }
    h
}

fn compose(first: Effect, second: Effect) -> Effect {
    first.map(|f| chain(f, second[f.to]))
}

#[derive(Clone, Copy, Default)]
struct State {
    steps: i64,
    spilled: i64,
    lacked: i64,
    levels: [i64; 4],
}

struct Command<'a> {
    program: &'a Program,
    tanks: usize,
    max_steps: i64,
    max_spill: i64,
    idle: Effect,
    guard: Effect,
    known: HashMap<Ref, Effect>,
    state: State,
    reason: &'static str,
}

impl Command<'_> {
    fn effect(&mut self, r: Ref) -> Effect {
        if let Some(&effect) = self.known.get(&r) {
            return effect;
        }
        let mut effect = self.idle;
        match self.program.view(r) {
            Join(left, right) => effect = compose(self.effect(left), self.effect(right)),
            Batch(body) => effect = self.effect(body),
            Repeat(body, count) => {
                for bit in (0..=count.ilog2()).rev() {
                    effect = compose(effect, effect);
                    if count >> bit & 1 == 1 {
                        effect = compose(effect, self.effect(body));
                    }
                }
            }
            Fill(amount) => {
                effect[0].shift = amount;
                effect[0] = chain(
                    effect[0],
                    Flow {
                        least: -HUGE,
                        most: HUGE,
                        ..self.idle[0]
                    },
                );
                effect = compose(effect, self.guard);
            }
            Turn(amount) => {
                for flow in &mut effect[..self.tanks] {
                    flow.to = (flow.to as i64 - amount).rem_euclid(self.tanks as i64) as usize;
                }
                effect = compose(effect, self.guard);
            }
            Swap => {
                effect.swap(0, 1);
                effect = compose(effect, self.guard);
            }
        }
        self.known.insert(r, effect);
        effect
    }

    fn has_room(&mut self, size: i64) -> bool {
        self.reason = "steps";
        self.state.steps + size <= self.max_steps
    }

    /// Applies an effect unless it breaks a limit.
    fn perform(&mut self, effect: Effect, size: i64) -> bool {
        let (mut next, mut safe) = (self.state, true);
        next.steps += size;
        for (x, flow) in self.state.levels.into_iter().zip(effect) {
            next.levels[flow.to] = x.clamp(flow.low, flow.high) + flow.shift;
            next.spilled += flow.spilled + (x - flow.high).max(0);
            next.lacked += flow.lacked + (flow.low - x).max(0);
            safe &= flow.least <= x && x <= flow.most;
        }
        if next.spilled > self.max_spill {
            self.reason = "spill";
        } else if !safe {
            self.reason = "level";
        } else {
            self.state = next;
            return true;
        }
        false
    }

    /// Performs as much of a sequence as is allowed, and says whether that was all of it.
    fn walk(&mut self, r: Ref) -> bool {
        let size = self.program.length(r);
        if size == 0 {
            return true;
        }
        if self.has_room(size) {
            let effect = self.effect(r);
            if self.perform(effect, size) {
                return true;
            }
        }
        match self.program.view(r) {
            Join(left, right) => return self.walk(left) && self.walk(right),
            Batch(body) => {
                let before = self.state;
                self.walk(body);
                self.state = before;
            }
            // Some copy breaks a limit. Reach it in strides that double, and restart at one.
            Repeat(body, _) => {
                while self.walk(body) {
                    let (mut effect, mut size) = (self.effect(body), self.program.length(body));
                    while self.has_room(size) && self.perform(effect, size) {
                        (effect, size) = (compose(effect, effect), 2 * size);
                    }
                }
            }
            _ => {}
        }
        false
    }
}

fn numbers(line: &str) -> Vec<i64> {
    line.split(' ')
        .filter_map(|word| word.parse().ok())
        .collect()
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut lines = input.lines();
    let header = numbers(lines.next().unwrap());
    let (capacity, tanks) = (header[0], header.len() - 1);
    let mut levels = [0; 4];
    levels[..tanks].copy_from_slice(&header[1..]);
    let idle = [0, 1, 2, 3].map(|to| Flow {
        to,
        high: capacity,
        most: capacity,
        ..Flow::default()
    });
    let mut program = Program {
        nodes: vec![(Batch(EMPTY), 0)],
        routines: HashMap::new(),
    };
    while let Some(line) = lines.next() {
        let name = line.split(' ').nth(1).unwrap();
        if line.starts_with("routine") {
            let body = program.parse_body(&mut lines);
            program.routines.insert(name.into(), body);
            continue;
        }
        let limits = numbers(line);
        let mut guard = idle;
        (guard[0].least, guard[0].most) = (limits[2], limits[3]);
        let mut command = Command {
            program: &program,
            tanks,
            max_steps: limits[0],
            max_spill: limits[1],
            idle,
            guard,
            known: HashMap::new(),
            state: State {
                levels,
                ..State::default()
            },
            reason: "done",
        };
        let remaining = program.routines[name];
        let reason = if command.walk(remaining) {
            "done"
        } else {
            command.reason
        };
        let state = command.state;
        levels = state.levels;
        let rest = program.split(remaining, state.steps).1;
        program.routines.insert(name.into(), rest);
        let shown: Vec<String> = levels[..tanks].iter().map(i64::to_string).collect();
        println!(
            "{reason} {} {} {} {}",
            state.steps,
            state.spilled,
            state.lacked,
            shown.join(" ")
        );
    }
}
