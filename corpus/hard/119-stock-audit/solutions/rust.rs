use std::io;

const MOST: i64 = 100_000_000_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Put,
    Take,
    Ship,
    Arrive,
    Count,
}
use Verb::*;

#[derive(Clone, Copy)]
struct Entry {
    line: usize,
    verb: Verb,
    quantity: i64,
    settled: bool,
}

#[derive(Default)]
struct Book {
    level: i64,
    ordered: bool,
    spilled: i64,
    short: i64,
    shipped: i64,
}

#[derive(Default)]
struct Bin {
    name: String,
    cap: i64,
    case: i64,
    low: i64,
    batch: i64,
    book: Book,
    entries: Vec<Entry>,
}

/// The numbers from lo to hi that are less than `width` past `phase`, modulo the case size.
#[derive(Clone, Copy)]
struct Band {
    lo: i64,
    hi: i64,
    phase: i64,
    width: i64,
}

/// Levels, whether an order is open, and a cost.
type State = (Band, bool, i64);

/// A range of the change in level, or of the level that a count finds, and its cost.
type Choice = (i64, i64, i64);

/// Levels from lo to hi, reached at a cost, with a drift of `value` at lo and a slope.
#[derive(Clone, Copy, Default)]
struct Ramp {
    lo: i64,
    hi: i64,
    value: i64,
    slope: i64,
    ordered: bool,
    cost: i64,
}

impl Ramp {
    fn at(self, level: i64) -> i64 {
        self.value + self.slope * (level - self.lo)
    }

    fn lowest(self) -> i64 {
        self.value.min(self.at(self.hi))
    }

    fn cut(self, lo: i64, hi: i64) -> Ramp {
        let lo = lo.max(self.lo);
        Ramp { lo, hi: hi.min(self.hi), value: self.at(lo), ..self }
    }

    fn moved(self, change: i64, drift: i64) -> Ramp {
        Ramp { lo: self.lo + change, hi: self.hi + change, value: self.value + drift, ..self }
    }

    /// Adds the distance from the pivot, times the sign.
    fn bent(self, pivot: i64, sign: i64) -> [Ramp; 2] {
        [(-sign, self.cut(self.lo, pivot)), (sign, self.cut(pivot, self.hi))].map(|(tilt, part)| {
            Ramp { slope: part.slope + tilt, ..part.moved(0, tilt * (part.lo - pivot)) }
        })
    }
}

/// For each level, the least cost and then the least value.
fn envelope(mut ramps: Vec<Ramp>) -> Vec<Ramp> {
    let (mut result, mut from) = (Vec::<Ramp>::new(), 0);
    loop {
        ramps.retain(|ramp| ramp.hi >= ramp.lo.max(from));
        let rests = ramps.iter().map(|ramp| ramp.cut(from, MOST));
        let Some(mut part) = rests.clone().min_by_key(|r| (r.lo, r.cost, r.value, r.slope)) else {
            return result;
        };
        for rest in rests {
            if rest.lo > part.lo {
                part.hi = part.hi.min(rest.lo - 1);
            } else if rest.cost == part.cost && rest.slope < part.slope {
                let ahead = (rest.value - part.value) / (part.slope - rest.slope);
                part.hi = part.hi.min(part.lo + ahead);
            }
        }
        let shape = |r: Ramp| (r.cost, r.at(part.lo), r.at(part.hi));
        match result.last_mut() {
            Some(last) if part.lo == from && shape(*last) == shape(part) => last.hi = part.hi,
            _ => result.push(part),
        }
        from = part.hi + 1;
    }
}

impl Bin {
    /// The level below which an entry opens an order.
    fn threshold(&self, verb: Verb) -> i64 {
        if matches!(verb, Take | Ship) {
            self.low
        } else {
            0
        }
    }

    /// Updates the book and returns what there is to report.
    fn perform(&mut self, entry: Entry) -> Vec<String> {
        let low = self.threshold(entry.verb);
        let book = &mut self.book;
        let mut reports = Vec::new();
        match entry.verb {
            Put => book.level += entry.quantity,
            Take => book.level -= entry.quantity,
            Ship => {
                reports.push(format!("shipped {}", book.level / self.case));
                book.shipped += book.level / self.case;
                book.level %= self.case;
            }
            Arrive if !book.ordered => reports.push("unexpected".into()),
            Arrive => {
                book.ordered = false;
                book.level += self.batch;
            }
            Count if entry.quantity == book.level => {}
            Count => {
                reports.push(format!("adjusted {}", entry.quantity - book.level));
                book.level = entry.quantity;
            }
        }
        if book.level > self.cap {
            reports.push(format!("spilled {}", book.level - self.cap));
            book.spilled += book.level - self.cap;
            book.level = self.cap;
        }
        if book.level < 0 {
            reports.push(format!("short {}", -book.level));
            book.short -= book.level;
            book.level = 0;
        }
        if book.level < low && !book.ordered {
            book.ordered = true;
            reports.push("ordered".into());
        }
        reports
    }

    fn enter(&mut self, line: usize, verb: Verb, quantity: i64) -> Vec<String> {
        let entry = Entry { line, verb, quantity, settled: false };
        self.entries.push(entry);
        self.perform(entry)
    }

    fn summary(&self) -> String {
        let book = &self.book;
        let order = if book.ordered { "open" } else { "none" };
        format!(
            "{} {} {order} {} {} {}",
            self.name, book.level, book.spilled, book.short, book.shipped
        )
    }

    fn span(&self, lo: i64, hi: i64) -> Band {
        Band { lo, hi, phase: lo, width: self.case }
    }

    fn offset(&self, band: Band, number: i64) -> i64 {
        (number - band.phase).rem_euclid(self.case)
    }

    /// Both ends of the result are members, unless it is empty.
    fn clip(&self, band: Band, lo: i64, hi: i64) -> Band {
        let (mut lo, mut hi) = (lo.max(band.lo), hi.min(band.hi));
        if self.offset(band, lo) >= band.width {
            lo += self.case - self.offset(band, lo);
        }
        hi -= (self.offset(band, hi) - band.width + 1).max(0);
        if band.width == self.case || self.offset(band, lo) + hi - lo < band.width {
            return self.span(lo, hi);
        }
        Band { lo, hi, ..band }
    }

    /// Takes the target of an entry and its levels or its choice, and returns the other one.
    fn solve(&self, verb: Verb, band: Band, lo: i64, hi: i64) -> Band {
        if verb == Count {
            return self.clip(band, lo, hi);
        }
        Band {
            lo: band.lo - hi,
            hi: band.hi - lo,
            phase: band.phase - hi,
            width: self.case.min(band.width + hi - lo),
        }
    }

    fn covers(&self, a: State, b: State) -> bool {
        let ((outer, ordered, cost), (inner, other_ordered, other_cost)) = (a, b);
        if ordered != other_ordered
            || cost > other_cost
            || outer.lo > inner.lo
            || outer.hi < inner.hi
        {
            return false;
        }
        let width = if inner.width == self.case { inner.hi - inner.lo + 1 } else { inner.width };
        outer.width == self.case || self.offset(outer, inner.phase) + width <= outer.width
    }

    fn add(&self, states: &mut Vec<State>, band: Band, ordered: bool, cost: i64) {
        let new = (band, ordered, cost);
        if band.lo <= band.hi && !states.iter().any(|&old| self.covers(old, new)) {
            states.retain(|&old| !self.covers(new, old));
            states.push(new);
        }
    }

    fn choices(&self, entry: Entry, weight: i64) -> Vec<Choice> {
        let n = entry.quantity;
        let mut choices = match entry.verb {
            Put => vec![(n, n, 0), (1, MOST, 1)],
            Take => vec![(-n, -n, 0), (-MOST, -1, 1)],
            Count => vec![(n, n, 0), (0, self.cap, weight)],
            Arrive => vec![(self.batch, self.batch, 0)],
            Ship => vec![(0, 0, 0)],
        };
        if entry.settled {
            choices.truncate(1);
        }
        choices
    }

    /// An extreme drift has the level before, or the quantity, at an end of its range.
    fn moves(&self, entry: Entry, weight: i64, ramp: Ramp, sign: i64) -> Vec<Ramp> {
        let choices = self.choices(entry, weight);
        let (written, counts) = (choices[0].0, entry.verb == Count);
        let mut result =
            vec![if counts { ramp.cut(written, written) } else { ramp.moved(written, 0) }];
        for &(lo, hi, price) in &choices[1..] {
            let paid = Ramp { cost: ramp.cost + price, ..ramp };
            if counts {
                result.extend(paid.bent(written, sign));
                continue;
            }
            for (level, change) in [(ramp.lo, lo), (ramp.hi, hi)] {
                result.push(paid.moved(change, sign * (change - written).abs()));
                let flat = Ramp { lo, hi, value: ramp.at(level), slope: 0, ..paid };
                result.extend(flat.moved(level, 0).bent(level + written, sign));
            }
        }
        result
    }

    /// What is left of a ramp by shipping, or by the limits of the bin.
    fn images(&self, verb: Verb, ramp: Ramp) -> Vec<Ramp> {
        let (cap, case) = (self.cap, self.case);
        if verb == Ship {
            let (first, last) = (ramp.lo - ramp.lo % case, ramp.hi - ramp.hi % case);
            let left = |sent| ramp.cut(sent, sent + case - 1).moved(-sent, 0);
            return [first, first + case, last - case, last].map(left).to_vec();
        }
        let mut result = vec![ramp.cut(0, cap)];
        for (wall, part) in [(0, ramp.cut(ramp.lo, -1)), (cap, ramp.cut(cap + 1, ramp.hi))] {
            if part.lo <= part.hi {
                result.push(Ramp { lo: wall, hi: wall, value: part.lowest(), slope: 0, ..part });
            }
        }
        result
    }

    /// The ramps of least drift times the sign, after each number of entries.
    fn forward(&self, weight: i64, sign: i64) -> Vec<Vec<Ramp>> {
        let mut pasts = vec![vec![Ramp::default()]];
        for (i, &entry) in self.entries.iter().enumerate() {
            let (low, arrives) = (self.threshold(entry.verb), entry.verb == Arrive);
            let (opened, closed) = pasts[i]
                .iter()
                .filter(|ramp| ramp.ordered || !arrives)
                .map(|&ramp| Ramp { ordered: ramp.ordered && !arrives, ..ramp })
                .flat_map(|ramp| self.moves(entry, weight, ramp, sign))
                .flat_map(|ramp| self.images(entry.verb, ramp))
                .flat_map(|r| [r.cut(low, MOST), Ramp { ordered: true, ..r.cut(0, low - 1) }])
                .partition(|ramp| ramp.ordered);
            pasts.push([envelope(opened), envelope(closed)].concat());
        }
        pasts
    }

    /// The numbers that end up in a band, through shipping or through the limits of the bin.
    fn sources(&self, verb: Verb, band: Band) -> Vec<Band> {
        match verb {
            _ if band.lo > band.hi => vec![],
            Ship => {
                let mut result = Vec::new();
                let mut rest = self.clip(band, 0, self.case - 1);
                while rest.lo <= rest.hi {
                    let width =
                        (rest.width - self.offset(rest, rest.lo)).min(rest.hi - rest.lo + 1);
                    result.push(self.clip(
                        Band { lo: 0, hi: self.cap, phase: rest.lo, width },
                        0,
                        self.cap,
                    ));
                    rest = self.clip(rest, rest.lo + width, rest.hi);
                }
                result
            }
            Take if band.lo == 0 => vec![band, self.span(-MOST, 0)],
            Put | Arrive if band.hi == self.cap => vec![band, self.span(self.cap, self.cap + MOST)],
            _ => vec![band],
        }
    }

    /// Undoes all of an entry but its choice. The orders are as they were before the entry.
    fn targets(&self, verb: Verb, states: &[State]) -> Vec<State> {
        let mut result = Vec::new();
        let low = self.threshold(verb);
        for &(band, ordered, cost) in states {
            let mut undo = |part, before| {
                for source in self.sources(verb, part) {
                    self.add(&mut result, source, before, cost);
                }
            };
            if !ordered {
                undo(self.clip(band, low, MOST), verb == Arrive);
            } else if verb != Arrive {
                undo(band, true);
                undo(self.clip(band, 0, low - 1), false);
            }
        }
        result
    }

    /// Counts within at most one case, in the bands that reach over `start`.
    fn measure(&self, states: &[State], start: i64, length: i64) -> i64 {
        let (mut total, mut at, stop) = (0, start, start + length);
        while at < stop {
            let (mut run, mut gap) = (0, self.case);
            for &(band, ..) in states {
                if (band.lo..=band.hi).contains(&start) {
                    run = run.max(band.width - self.offset(band, at));
                    gap = gap.min(self.case - self.offset(band, at));
                }
            }
            total += run.min(stop - at);
            at += if run > 0 { run } else { gap };
        }
        total
    }

    /// The least, the greatest and the number of the members of any band.
    fn spread(&self, states: &[State]) -> (i64, i64, i64) {
        let mut cuts: Vec<i64> =
            states.iter().flat_map(|(band, ..)| [band.lo, band.hi + 1]).collect();
        cuts.sort_unstable();
        let mut total = 0;
        for pair in cuts.windows(2) {
            let (start, length) = (pair[0], pair[1] - pair[0]);
            total += length / self.case * self.measure(states, start, self.case);
            total += self.measure(states, start, length % self.case);
        }
        (cuts[0], cuts[cuts.len() - 1] - 1, total)
    }

    /// The states before an entry with the cost still to come, and the entry's best choices.
    fn backward(
        &self,
        verb: Verb,
        choices: &[Choice],
        past: &[Ramp],
        future: &[State],
        best: i64,
    ) -> (Vec<State>, Vec<State>) {
        let (mut before, mut values) = (Vec::new(), Vec::new());
        for (band, ordered, cost) in self.targets(verb, future) {
            for &(lo, hi, price) in choices {
                if cost + price > best {
                    continue;
                }
                let origin = self.solve(verb, band, lo, hi);
                self.add(&mut before, self.clip(origin, 0, self.cap), ordered, cost + price);
                for levels in past {
                    if levels.ordered == ordered && levels.cost + cost + price == best {
                        let value = self.solve(verb, band, levels.lo, levels.hi);
                        self.add(&mut values, self.clip(value, lo, hi), false, 0);
                    }
                }
            }
        }
        (before, values)
    }

    fn audit(&mut self, weight: i64) -> Vec<String> {
        let mut pasts = self.forward(weight, 1);
        let mut ends = pasts.pop().unwrap();
        let extreme = |ramps: &[Ramp]| ramps.iter().map(|ramp| (ramp.cost, ramp.lowest())).min();
        let Some((best, smallest)) = extreme(&ends) else {
            return vec!["impossible".into()];
        };
        let largest = -extreme(&self.forward(weight, -1)[self.entries.len()]).unwrap().1;
        ends.retain(|ramp| ramp.cost == best);
        let levels: Vec<State> = ends.iter().map(|r| (self.span(r.lo, r.hi), false, 0)).collect();
        let (least, greatest, number) = self.spread(&levels);
        let mut reports = vec![format!("level {least} {greatest} {number}")];
        let mut future = [false, true].map(|ordered| (self.span(0, self.cap), ordered, 0)).to_vec();
        for (i, past) in pasts.iter().enumerate().rev() {
            let entry = self.entries[i];
            let choices = self.choices(entry, weight);
            let (before, values) = self.backward(entry.verb, &choices, past, &future, best);
            future = before;
            let (least, greatest, number) = match (entry.verb, self.spread(&values)) {
                (Ship | Arrive, _) => continue,
                (Take, (lo, hi, number)) => (-hi, -lo, number),
                (_, spread) => spread,
            };
            if number > 1 || least != entry.quantity {
                reports.push(format!("line {} {least} {greatest} {number}", entry.line));
                if number == 1 {
                    self.entries[i] = Entry { quantity: least, settled: true, ..entry };
                }
            }
        }
        self.book = Book::default();
        for entry in self.entries.clone() {
            self.perform(entry);
        }
        reports.push(format!("drift {smallest} {largest}"));
        reports.push(format!("cost {best}"));
        reports.reverse();
        reports
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut bins: Vec<Bin> = Vec::new();
    for (line, text) in (1..).zip(input.lines()) {
        let words: Vec<&str> = text.split(' ').collect();
        let n: Vec<i64> = words[2..].iter().map(|word| word.parse().unwrap()).collect();
        let reports = match (words[0], bins.iter_mut().find(|bin| bin.name == words[1])) {
            ("bin", Some(_)) => vec!["duplicate".into()],
            ("bin", None) => {
                bins.push(Bin {
                    name: words[1].to_owned(),
                    cap: n[0],
                    case: n[1],
                    low: n[2],
                    batch: n[3],
                    ..Bin::default()
                });
                vec![]
            }
            (_, None) => vec!["unknown".into()],
            ("put", Some(bin)) => bin.enter(line, Put, n[0]),
            ("take", Some(bin)) => bin.enter(line, Take, n[0]),
            ("ship", Some(bin)) => bin.enter(line, Ship, 0),
            ("arrive", Some(bin)) => bin.enter(line, Arrive, 0),
            ("count", Some(bin)) if n[0] > bin.cap => vec!["rejected".into()],
            ("count", Some(bin)) => bin.enter(line, Count, n[0]),
            ("audit", Some(bin)) => bin.audit(n[0]),
            (_, Some(bin)) => vec![bin.summary()],
        };
        for report in reports {
            println!("{line} {report}");
        }
    }
    for bin in &bins {
        println!("end {}", bin.summary());
    }
}
