use std::collections::HashMap;
use std::io;

const FAR: i64 = 1_000_000_000_000_000_000;
const FOLDED: i64 = -FAR;

type MoveId = usize;
type PartId = usize;

/// Any series of edits: a slope of 1 or -1, clamped between its values at 0 and at M.
#[derive(Clone, Copy, Default)]
struct Move {
    at_zero: i64,
    at_top: i64,
    shift: i64,
    /// If nothing is clamped, the peak from level v is the larger of rise + v and fall - v.
    rise: i64,
    fall: i64,
    halves: Option<(MoveId, MoveId)>,
    is_add: bool,
}

impl Move {
    fn new(at_zero: i64, at_top: i64, shift: i64) -> Move {
        Move { at_zero, at_top, shift, ..Move::default() }
    }

    fn apply(self, level: i64) -> i64 {
        if self.at_zero <= self.at_top {
            (self.shift + level).clamp(self.at_zero, self.at_top)
        } else {
            (self.shift - level).clamp(self.at_top, self.at_zero)
        }
    }

    fn then(self, next: Move) -> Move {
        let both = Move::new(next.apply(self.at_zero), next.apply(self.at_top), 0);
        // A constant move needs no shift, and any other shifts by at most 2M.
        if both.at_zero == both.at_top {
            return both;
        }
        let (up, down) = (self.shift + next.rise, next.fall - self.shift);
        let (rise, fall) = if self.at_zero < self.at_top { (up, down) } else { (down, up) };
        let shift = next.shift + self.shift * (next.at_top - next.at_zero).signum();
        Move { shift, rise: self.rise.max(rise), fall: self.fall.max(fall), ..both }
    }
}

/// One step, a whole group, or two parts in a row.
#[derive(Clone, Copy, Default)]
struct Part<'a> {
    steps: i64,
    verb: &'a str,
    number: i64,
    edits: Option<MoveId>,
    body: Option<PartId>,
    halves: Option<(PartId, PartId)>,
    /// A bit for each name that it uses before it marks it.
    reads: u8,
    sets: u8,
}

/// A mark is the number of open and shelved entries that are older than it, or `None` for 0.
/// A fold may take the number below 1, and it then stands for 1. Once a step has used such a
/// mark it is `FOLDED`, so that its distance from the newest entry is forgotten.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State {
    open: i64,
    shelf: i64,
    adding: bool,
    marks: [Option<i64>; 4],
}

/// What steps do to the marks that they do not name. Marks up to `lost` become 0.
#[derive(Clone, Copy, Default)]
struct Slide {
    lost: i64,
    shift: i64,
    cap: i64,
}

impl Slide {
    fn apply(self, mark: Option<i64>) -> Option<i64> {
        mark.filter(|&m| m.max(1) > self.lost).map(|m| (m - self.shift).min(self.cap))
    }

    fn then(self, next: Slide) -> Slide {
        let lost = match next.lost {
            0 => self.lost,
            lost if self.cap <= lost => FAR,
            lost => self.lost.max(lost + self.shift),
        };
        Slide { lost, shift: self.shift + next.shift, cap: next.cap.min(self.cap - next.shift) }
    }
}

/// A part performed with `from` entries open. It is free if it meets no end of the history, and
/// then does just the same with `low` to `high` entries open. Point j is the end of the j-th open
/// or shelved entry. Each point from 1 to `intact` was there before, `slide.shift` places higher.
#[derive(Clone, Copy, Default)]
struct Run {
    state: State,
    slide: Slide,
    from: i64,
    sealed: i64,
    intact: i64,
    low: i64,
    high: i64,
}

impl Run {
    fn is_free(&self, open: i64) -> bool {
        self.low <= open && open <= self.high
    }

    /// Adapts a cached run to another start with the same view.
    fn reused(mut self, part: Part, start: State) -> Run {
        let more = start.open - self.from;
        self.from += more;
        self.state.open += more;
        self.intact += more;
        self.slide.cap += more;
        for (i, mark) in self.state.marks.iter_mut().enumerate() {
            let named = (part.reads | part.sets) >> i & 1 == 1;
            *mark = if named { mark.map(|m| m + more) } else { self.slide.apply(start.marks[i]) };
        }
        self
    }
}

/// The state as far as a part depends on it. A free run is filed with -1 entries open.
fn view(part: Part, state: State, free: bool) -> State {
    let gap = |mark| if mark < FOLDED / 2 { FAR } else { state.open - mark };
    let marks = std::array::from_fn(|i| state.marks[i].filter(|_| part.reads >> i & 1 == 1).map(gap));
    State { open: if free { -1 } else { state.open }, marks, ..state }
}

#[derive(Default)]
struct Desk<'a> {
    top: i64,
    limit: i64,
    depth: i64,
    parts: Vec<Part<'a>>,
    moves: Vec<Move>,
    runs: HashMap<(PartId, State), Run>,
    origins: HashMap<(PartId, State, i64), (i64, Option<MoveId>)>,
    meters: HashMap<(MoveId, i64), (i64, i64)>,
}

impl<'a> Desk<'a> {
    fn add_part(&mut self, part: Part<'a>) -> Option<PartId> {
        self.parts.push(part);
        Some(self.parts.len() - 1)
    }

    fn add_move(&mut self, edits: Move) -> Option<MoveId> {
        self.moves.push(edits);
        Some(self.moves.len() - 1)
    }

    fn pair(&mut self, first: Option<PartId>, second: Option<PartId>) -> Option<PartId> {
        let Some((i, j)) = first.zip(second) else { return first.or(second) };
        let (a, b) = (self.parts[i], self.parts[j]);
        let (reads, sets) = (a.reads | b.reads & !a.sets, a.sets | b.sets);
        let steps = a.steps + b.steps;
        self.add_part(Part { steps, halves: Some((i, j)), reads, sets, ..Part::default() })
    }

    fn times(&mut self, part: Option<PartId>, count: i64) -> Option<PartId> {
        if count == 0 {
            return None;
        }
        let half = self.times(part, count / 2);
        let even = self.pair(half, half);
        self.pair(even, part.filter(|_| count % 2 == 1))
    }

    fn group(&mut self, body: Option<PartId>) -> Option<PartId> {
        let steps = 1 + body.map_or(0, |id| self.parts[id].steps);
        let edits = self.outcome(body).1;
        self.add_part(Part { steps, verb: "group", edits, body, ..Part::default() })
    }

    fn single(&mut self, verb: &'a str, word: &str) -> Option<PartId> {
        let name = "abcd".find(word);
        let n = name.map_or_else(|| word.parse().unwrap(), |i| i as i64);
        let top = self.top;
        let mut part = Part { steps: 1, verb, number: n, ..Part::default() };
        match verb {
            "add" => {
                let plain = Move::new(n.max(0), top.min(top + n), n);
                part.edits = self.add_move(Move { rise: n.max(0), is_add: true, ..plain });
            }
            "set" => part.edits = self.add_move(Move::new(n, n, 0)),
            "flip" => part.edits = self.add_move(Move { fall: top, ..Move::new(top, 0, top) }),
            "mark" => part.sets = 1 << n,
            _ => part.reads = name.map_or(0, |i| 1 << i),
        }
        self.add_part(part)
    }

    /// Reads lines up to the next `end`.
    fn parse(&mut self, lines: &mut impl Iterator<Item = &'a str>) -> Option<PartId> {
        let mut block = None;
        while let Some(line) = lines.next().filter(|&line| line != "end") {
            let (verb, word) = line.split_once(' ').unwrap_or((line, "0"));
            let part = match verb {
                "repeat" => {
                    let body = self.parse(lines);
                    self.times(body, word.parse().unwrap())
                }
                "group" => {
                    let body = self.parse(lines);
                    self.group(body)
                }
                _ => self.single(verb, word),
            };
            block = self.pair(block, part);
        }
        block
    }

    fn prefix(&mut self, id: Option<PartId>, steps: i64) -> Option<PartId> {
        let part = self.parts[id.filter(|_| steps > 0)?];
        if steps == part.steps {
            return id;
        }
        let Some((first, second)) = part.halves else {
            let body = self.prefix(part.body, steps - 1);
            return self.group(body);
        };
        let left = steps - self.parts[first].steps;
        if left <= 0 {
            return self.prefix(Some(first), steps);
        }
        let rest = self.prefix(Some(second), left);
        self.pair(Some(first), rest)
    }

    fn step(&self, part: Part, start: State) -> Run {
        let (verb, n, held) = (part.verb, part.number, start.open);
        let (mut after, mut shelf, mut intact, mut shift) = (held, start.shelf, FAR, 0);
        let (mut room, mut low, mut high, mut forget) = (self.limit, 1, self.limit, false);
        match verb {
            _ if part.edits.is_some() => {
                intact = held - i64::from(start.adding && verb == "add");
                (after, shelf) = (intact + 1, 0);
                high -= after - held;
            }
            _ if part.reads != 0 => {
                let mark = start.marks[n as usize];
                let older = mark.map_or(0, |m| held.min(m.max(1)));
                let gap = held - mark.unwrap_or(FOLDED);
                forget = mark.is_some_and(|m| verb == "fold" || m <= 1);
                shelf = 0;
                if verb == "fold" {
                    shift = (older - 1).max(0);
                    (after, high) = (held - shift, high.min((gap + 1).max(1)));
                } else {
                    after = held.min(older + i64::from(verb == "squash"));
                    (intact, low) = (older, (gap + 2).max(1));
                }
            }
            "undo" => {
                (after, low) = ((held - n).max(0), n + 1);
                shelf = self.depth.min(shelf + held - after);
            }
            "redo" if n <= shelf => (after, shelf) = (held + n, shelf - n),
            "rewind" => (after, shelf, high) = (held.min(n), 0, n),
            "keep" => (room, high) = (n, n),
            "squash" | "fold" if held > 0 => {
                (after, shelf, low) = ((held - n + 1).max(1), 0, n);
                (intact, shift) = if verb == "squash" { (after - 1, 0) } else { (FAR, held - after) };
            }
            _ => {}
        }
        let cap = if part.edits.is_some() { held } else { after + shelf };
        let sealed = (after - room).max(0);
        let cut = Slide { lost: if cap == 0 { FAR } else { 0 }, shift, cap };
        let slide = cut.then(Slide { lost: sealed, shift: sealed, cap: FAR });
        let mut marks = start.marks.map(|mark| slide.apply(mark));
        if verb == "mark" {
            marks[n as usize] = (cap > 0).then_some(cap);
        } else if forget {
            marks[n as usize] = Some(FOLDED);
        }
        let state = State { open: after - sealed, shelf, adding: verb == "add", marks };
        Run { state, slide, from: held, sealed, intact: intact - sealed, low, high }
    }

    fn run(&mut self, id: PartId, start: State) -> Run {
        let part = self.parts[id];
        let Some((first, second)) = part.halves else { return self.step(part, start) };
        let free = self.runs.get(&(id, view(part, start, true))).filter(|run| run.is_free(start.open));
        if let Some(run) = free.or_else(|| self.runs.get(&(id, view(part, start, false)))) {
            return run.reused(part, start);
        }
        let a = self.run(first, start);
        let b = self.run(second, a.state);
        let drift = a.state.open - start.open;
        let run = Run {
            state: b.state,
            slide: a.slide.then(b.slide),
            from: start.open,
            sealed: a.sealed + b.sealed,
            intact: b.intact.min(a.intact - b.slide.shift),
            low: a.low.max(b.low - drift),
            high: a.high.min(b.high - drift),
        };
        self.runs.insert((id, view(part, start, run.is_free(start.open))), run);
        run
    }

    /// A point after a part, as a point before it and the move, if any, from there.
    fn origin(&mut self, id: PartId, state: State, point: i64) -> (i64, Option<MoveId>) {
        let (part, run) = (self.parts[id], self.run(id, state));
        let free = run.is_free(state.open);
        if 0 < point && point <= run.intact {
            return (point + run.slide.shift, None);
        }
        if point == 0 && (free || part.halves.is_none()) {
            return (run.sealed, None);
        }
        let Some((first, second)) = part.halves else { return (state.open, part.edits) };
        let key = (id, view(part, state, free), point - state.open);
        if let Some(&(offset, edits)) = self.origins.get(&key) {
            return (state.open + offset, edits);
        }
        let between = self.run(first, state).state;
        let (middle, b) = self.origin(second, between, point);
        let (start, a) = self.origin(first, state, middle);
        let edits = match a.zip(b) {
            Some((i, j)) => self.add_move(Move { halves: Some((i, j)), ..self.moves[i].then(self.moves[j]) }),
            None => a.or(b),
        };
        self.origins.insert(key, (start - state.open, edits));
        (start, edits)
    }

    /// Performs a part on an empty history, and finds the move of the edits that stand.
    fn outcome(&mut self, part: Option<PartId>) -> (Run, Option<MoveId>) {
        let Some(id) = part else { return (Run::default(), None) };
        let run = self.run(id, State::default());
        (run, self.origin(id, State::default(), run.state.open).1)
    }

    /// The clips and the peak from a level. Once clamped, it follows the path from 0 or M.
    fn meter(&mut self, id: MoveId, level: i64) -> (i64, i64) {
        let edits = self.moves[id];
        let end = edits.apply(level);
        if end != edits.at_zero && end != edits.at_top {
            return (0, (edits.rise + level).max(edits.fall - level));
        }
        let Some((first, second)) = edits.halves else {
            return (i64::from(edits.is_add && end != level + edits.shift), level.max(end));
        };
        if let Some(&known) = self.meters.get(&(id, level)) {
            return known;
        }
        let a = self.meter(first, level);
        let b = self.meter(second, self.moves[first].apply(level));
        let both = (a.0 + b.0, a.1.max(b.1));
        self.meters.insert((id, level), both);
        both
    }
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let head: Vec<i64> = text.split_whitespace().take(5).map(|word| word.parse().unwrap()).collect();
    let level = head[1];
    let mut desk = Desk { top: head[0], limit: head[2], depth: head[3], ..Desk::default() };
    let mut lines = text.lines().skip(2);
    let script = desk.parse(&mut lines.by_ref().take(head[4] as usize));
    for stop in lines {
        let part = desk.prefix(script, stop.parse().unwrap());
        let (Run { state, sealed, .. }, edits) = desk.outcome(part);
        let end = edits.map_or(level, |id| desk.moves[id].apply(level));
        let (clips, peak) = edits.map_or((0, level), |id| desk.meter(id, level));
        println!("{end} {} {} {} {clips} {peak}", sealed + state.open, state.open, state.shelf);
    }
}
