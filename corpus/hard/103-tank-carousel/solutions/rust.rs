use std::collections::HashMap;
use std::io::{self, Read};
use std::str::Lines;

/// Twice a node's index, plus one if the sequence is read backwards.
type Ref = usize;
/// Some copies of a sequence.
type Part = (Ref, i64);
const EMPTY: Ref = 0;
/// Lengths and spills saturate here, far above anything that they are compared with.
const HUGE: i64 = 2_000_000_000_000_000_000;
/// More than any capacity.
const VAST: i64 = 1 << 30;

#[derive(Clone, Copy)]
enum Node {
    Fill(i64),
    Turn(i64),
    Swap,
    Flip,
    Double,
    Halve,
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
            Flip => Flip,
            Double => Halve,
            Halve => Double,
            Join(left, right) => Join(right ^ 1, left ^ 1),
            Repeat(body, count) => Repeat(body ^ 1, count),
            Batch(body) => Batch(body ^ 1),
        }
    }

    /// What a part is made of. A step has no parts.
    fn parts(&self, (r, copies): Part) -> Vec<Part> {
        match self.view(r) {
            _ if copies > 1 => vec![(r, copies / 2), (r, copies - copies / 2)],
            Join(left, right) => vec![(left, 1), (right, 1)],
            Repeat(body, count) => vec![(body, count)],
            Batch(body) => vec![(body, 1)],
            _ => Vec::new(),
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
                "flip" => self.add(Flip),
                "double" => self.add(Double),
                "halve" => self.add(Halve),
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

/// The levels from the first number on that are below the second.
type Span = (i64, i64);

/// What a sequence does to one tank: a staircase, and then a flip or not. Levels below `start`
/// become `low`. From there the stairs are `width` wide, and go up from `second` by `rise` as far
/// as `high`. Starting levels in `safe` keep the level limit; those in `clean` are never clamped.
#[derive(Clone, Copy)]
struct Flow {
    to: usize,
    flipped: bool,
    capacity: i64,
    low: i64,
    high: i64,
    start: i64,
    second: i64,
    width: i64,
    rise: i64,
    safe: Span,
    clean: Span,
}

/// Always covers four positions; those without a tank stay idle.
type Effect = [Flow; 4];
/// A tank's new place and level, and what it spilled and lacked.
type Outcome = (usize, i64, i64, i64);

impl Flow {
    fn mirror(&self, y: i64) -> i64 {
        if self.flipped {
            self.capacity - y
        } else {
            y
        }
    }

    fn level(&self, x: i64) -> i64 {
        if x < self.start {
            return self.mirror(self.low);
        }
        let stair = self.second + (x - self.start) / self.width * self.rise;
        self.mirror(stair.min(self.high))
    }

    /// Where the starting levels that end below y meet those that do not.
    fn border(&self, y: i64) -> i64 {
        match self.mirror(y) + i64::from(self.flipped) {
            y if y <= self.low => 0,
            y if y > self.high => self.capacity + 1,
            y => self.start + (y - self.second + self.rise - 1) / self.rise * self.width,
        }
    }

    fn narrow(&self, before: Span, after: Span) -> Span {
        let (a, b) = (self.border(after.0), self.border(after.1));
        let (a, b) = if self.flipped { (b, a) } else { (a, b) };
        (before.0.max(a), before.1.min(b))
    }
}

/// Widths and rises are powers of two, so one divides the other and the stairs stay even.
fn chain(f: Flow, g: Flow) -> Flow {
    let mut h = g;
    h.flipped ^= f.flipped;
    let first = g.level(f.level(0));
    h.start = f.border(g.border(first + i64::from(!h.flipped)));
    [h.low, h.second, h.high] = [0, h.start, h.capacity].map(|x| h.mirror(g.level(f.level(x))));
    h.width = VAST.min(f.width * (g.width / f.rise).max(1));
    h.rise = VAST.min(g.rise * (f.rise / g.width).max(1));
    h.safe = f.narrow(f.safe, g.safe);
    h.clean = f.narrow(f.clean, g.clean);
    h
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
    capacity: i64,
    max_steps: i64,
    max_spill: i64,
    idle: Effect,
    guard: Effect,
    known: HashMap<Part, Effect>,
    outcomes: HashMap<(Part, usize, i64), Outcome>,
    state: State,
    reason: &'static str,
}

impl Command<'_> {
    fn compose(&self, first: Effect, second: Effect) -> Effect {
        first.map(|f| chain(f, second[f.to]))
    }

    fn step_effect(&self, step: Node) -> Effect {
        let mut effect = self.idle;
        let (f, top) = (&mut effect[0], self.capacity);
        match step {
            Fill(amount) => {
                (f.low, f.high) = (amount.clamp(0, top), (top + amount).clamp(0, top));
                (f.start, f.second) = ((-amount).max(0) + 1, f.low + 1);
                f.clean = (-amount, top + 1 - amount);
            }
            Double => (f.second, f.rise, f.clean.1) = (2, 2, top / 2 + 1),
            Halve => (f.high, f.start, f.width) = (top / 2, 2, 2),
            Turn(amount) => {
                for flow in &mut effect[..self.tanks] {
                    flow.to = (flow.to as i64 - amount).rem_euclid(self.tanks as i64) as usize;
                }
            }
            Flip => effect[0].flipped = true,
            _ => effect.swap(0, 1),
        }
        self.compose(effect, self.guard)
    }

    fn effect(&mut self, part: Part) -> Effect {
        if let Some(&effect) = self.known.get(&part) {
            return effect;
        }
        let effect = match self.program.parts(part)[..] {
            [first, second] => {
                let (first, second) = (self.effect(first), self.effect(second));
                self.compose(first, second)
            }
            [only] => self.effect(only),
            _ => self.step_effect(self.program.view(part.0)),
        };
        self.known.insert(part, effect);
        effect
    }

    /// Takes one tank through a part. A part that clamps the tank leaves it at one of two levels,
    /// so few different questions are ever asked.
    fn follow(&mut self, part: Part, place: usize, x: i64) -> Outcome {
        if let Some(&outcome) = self.outcomes.get(&(part, place, x)) {
            return outcome;
        }
        let (flow, top) = (self.effect(part)[place], self.capacity);
        if flow.clean.0 <= x && x < flow.clean.1 {
            return (flow.to, flow.level(x), 0, 0);
        }
        let clamped = |x: i64| (place, x.clamp(0, top), (x - top).max(0), (-x).max(0));
        match (self.program.view(part.0), part.1) {
            (Fill(amount), 1) => return clamped(x + amount),
            (Double, 1) => return clamped(2 * x),
            _ => {}
        }
        let mut total = (place, x, 0, 0);
        for inner in self.program.parts(part) {
            let (place, x, spilled, lacked) = self.follow(inner, total.0, total.1);
            total = (place, x, HUGE.min(total.2 + spilled), total.3 + lacked);
        }
        self.outcomes.insert((part, place, x), total);
        total
    }

    /// Performs a part unless it breaks a limit.
    fn perform(&mut self, part: Part) -> bool {
        let (mut next, mut safe) = (self.state, true);
        next.steps += self.program.length(part.0) * part.1;
        if next.steps > self.max_steps {
            self.reason = "steps";
            return false;
        }
        for (i, flow) in self.effect(part).into_iter().enumerate() {
            let x = self.state.levels[i];
            let (place, level, spilled, lacked) = self.follow(part, i, x);
            next.levels[place] = level;
            next.spilled = HUGE.min(next.spilled + spilled);
            next.lacked += lacked;
            safe &= flow.safe.0 <= x && x < flow.safe.1;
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
        if self.program.length(r) == 0 || self.perform((r, 1)) {
            return true;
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
                    let mut copies = 1;
                    while self.perform((body, copies)) {
                        copies *= 2;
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
        flipped: false,
        capacity,
        low: 0,
        high: capacity,
        start: 1,
        second: 1,
        width: 1,
        rise: 1,
        safe: (0, capacity + 1),
        clean: (0, capacity + 1),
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
        guard[0].safe = (limits[2], limits[3] + 1);
        let mut command = Command {
            program: &program,
            tanks,
            capacity,
            max_steps: limits[0],
            max_spill: limits[1],
            idle,
            guard,
            known: HashMap::new(),
            outcomes: HashMap::new(),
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
