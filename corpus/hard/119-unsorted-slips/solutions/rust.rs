use std::io;

const NEVER: i64 = 2_000_000_000;

/// The fewest steps of a size that cover a distance.
fn cover(distance: i64, size: i64) -> i64 {
    (distance.max(0) + size - 1) / size
}

/// The first n from `lo` up to `hi` at which `found` holds, or `hi`.
fn search(mut lo: i64, mut hi: i64, found: impl Fn(i64) -> bool) -> i64 {
    while lo < hi {
        let middle = (lo + hi) / 2;
        if found(middle) {
            hi = middle;
        } else {
            lo = middle + 1;
        }
    }
    lo
}

/// The sum of (start + k * step) / modulus for k below `count`.
fn floor_sum(count: i64, start: i64, step: i64, modulus: i64) -> i64 {
    if count <= 0 {
        return 0;
    }
    let whole = start / modulus * count + step / modulus * (count * (count - 1) / 2);
    let top = start % modulus + step % modulus * count;
    whole + floor_sum(top / modulus, top % modulus, modulus, step % modulus)
}

/// The least k with (start + k * step) mod modulus at most `most`, or NEVER.
fn first_hit(start: i64, step: i64, modulus: i64, most: i64) -> i64 {
    let (start, step) = (start.rem_euclid(modulus), step.rem_euclid(modulus));
    if start <= most {
        return 0;
    }
    if step == 0 || most < 0 {
        return NEVER;
    }
    match first_hit(most - start + modulus, modulus, step, most) {
        NEVER => NEVER,
        wraps => cover((wraps + 1) * modulus - start, step),
    }
}

/// Some k below `count` that include the hull corners of (k, floor((start + k * step) / modulus)).
fn hull(count: i64, start: i64, step: i64, modulus: i64, upper: bool) -> Vec<i64> {
    if count <= 0 {
        return Vec::new();
    }
    let (start, step) = (start.rem_euclid(modulus), step.rem_euclid(modulus));
    let top = (start + step * (count - 1)) / modulus;
    let rise = modulus - start + step - 1;
    hull(top, rise, modulus, step, !upper)
        .into_iter()
        .map(|row| (rise + row * modulus) / step - i64::from(!upper))
        .chain([0, count - 1])
        .collect()
}

/// The least (start + k * step) mod modulus for k below `count`, or NEVER.
fn least_residue(count: i64, start: i64, step: i64, modulus: i64) -> i64 {
    hull(count, start, step, modulus, true)
        .into_iter()
        .map(|k| (start + k * step).rem_euclid(modulus))
        .fold(NEVER, i64::min)
}

/// A level at which neither slip fits: the slips that lead to it,
/// and what a take lacks or a put spills there.
#[derive(Clone, Copy)]
struct Jam {
    puts: i64,
    takes: i64,
    short: i64,
    spill: i64,
}

/// Slips and the bin they start from. A stretch is a part of a run with no loss.
#[derive(Clone, Copy)]
struct Pile {
    cap: i64,
    level: i64,
    puts: i64,
    a: i64,
    takes: i64,
    b: i64,
}

impl Pile {
    fn net(self) -> i64 {
        self.level + self.puts * self.a - self.takes * self.b
    }

    /// The number of takes in the shortest cycle.
    fn period(self) -> i64 {
        1 + first_hit(self.b, self.b, self.a, 0)
    }

    fn mirror(self) -> Pile {
        let Pile { cap, level, puts, a, takes, b } = self;
        Pile { cap, level: cap - level, puts: takes, a: b, takes: puts, b: a }
    }

    fn jam(self, level: i64) -> Jam {
        let Pile { cap, a, b, .. } = self;
        let takes = first_hit(level - cap - 1, -b, a, a + b - cap - 2);
        if takes == NEVER {
            return Jam { puts: NEVER, takes, short: 0, spill: 0 };
        }
        let room = cap - level + takes * b;
        Jam { puts: room / a, takes, short: b - cap + room % a, spill: a - room % a }
    }

    /// (spill, shortage) of good runs whose last jam is no spill, moved into `lo` to `hi`.
    fn losses(self, lo: i64, hi: i64) -> Vec<(i64, i64)> {
        let [first, empty, full] = [self.level, 0, self.cap].map(|level| self.jam(level));
        // For puts and for takes: how many are left, and how many a stretch from 0 or CAP uses.
        let (p, pu, pv) = (self.puts - first.puts - 1, empty.puts, full.puts + 1);
        let (q, qu, qv) = (self.takes - first.takes - 1, empty.takes + 1, full.takes);
        if p < 0 || q < 0 {
            return vec![((self.net() - hi).max(0), (lo - self.net()).max(0))];
        }
        let stop = (p / pv).min(q.checked_div(qv).unwrap_or(NEVER)) + 1;
        // The loss if so many jams spill, `opens` of them first, and its linear piece.
        let run = |spills: i64, opens: i64| {
            let by_takes = (p - spills * pv) * qu >= (q - spills * qv) * pu;
            let (left, u, v) = if by_takes { (q, qu, qv) } else { (p, pu, pv) };
            let shorts = (left - spills * v) / u;
            let turns = shorts.min(spills - opens);
            let short = (1 - opens) * first.short
                + (shorts - turns) * empty.short
                + (turns + opens) * full.short;
            let spill =
                opens * first.spill + turns * empty.spill + (spills - opens - turns) * full.spill;
            let end = self.net() + short - spill;
            let void = spills > 0 && opens + shorts == 0;
            let piece = (left, u, v, void, turns == shorts, end < lo, end > hi);
            ((spill + (end - hi).max(0), short + (lo - end).max(0)), piece)
        };
        let mut losses = Vec::new();
        for opens in [0, 1] {
            let mut at = opens;
            while at < stop {
                let piece @ (left, u, v, void, ..) = run(at, opens).1;
                let next = search(at, stop, |n| run(n, opens).1 != piece);
                if !void {
                    for upper in [false, true] {
                        let corners = hull(next - at, left - at * v, -v, u, upper);
                        losses.extend(corners.iter().map(|k| run(at + k, opens).0));
                    }
                }
                at = next;
            }
        }
        losses
    }

    fn least(self, lo: i64, hi: i64) -> (i64, i64) {
        let mirrored = self.mirror().losses(self.cap - hi, self.cap - lo);
        mirrored
            .into_iter()
            .map(|(short, spill)| (spill, short))
            .chain(self.losses(lo, hi))
            .min_by_key(|&(spill, short)| (spill + short, spill))
            .unwrap()
    }

    /// The least loss of a run that ends at 0. Backwards, it must reach CAP first.
    fn emptied(self) -> Option<i64> {
        let Pile { cap, level, puts, a, takes, b } = self;
        let mut back = Pile { level: 0, ..self.mirror() };
        let (jam, needed) = (back.jam(0), cover(cap, b));
        let over = least_residue(takes.min(jam.puts) - needed + 1, needed * b - cap, b, a);
        if jam.puts < takes && jam.takes < puts {
            let mut paid = 0;
            if over > 0 {
                paid = jam.spill;
                back = Pile {
                    level: cap,
                    puts: takes - jam.puts - 1,
                    takes: puts - jam.takes,
                    ..back
                };
            }
            let (spill, short) = back.least(level, level);
            Some(paid + spill + short)
        } else if self.net() <= 0 {
            Some(-self.net())
        } else {
            (over < NEVER).then(|| self.net() + 2 * over)
        }
    }

    /// The fewest takes of a stretch from CAP to the level.
    fn descent(self, end: i64) -> Option<i64> {
        let needed = cover(self.cap - end, self.b);
        let takes = needed + first_hit(self.cap - end - needed * self.b, -self.b, self.a, 0);
        (takes <= self.takes.min(self.jam(self.cap).takes)).then_some(takes)
    }

    /// The least loss of a run whose last stretch goes from CAP to the level.
    fn after_full(self, end: i64) -> Option<i64> {
        let takes = self.descent(end)?;
        let puts = (end - self.cap + takes * self.b) / self.a;
        if puts > self.puts {
            return None;
        }
        Pile { puts: self.puts - puts, takes: self.takes - takes, ..self }.mirror().emptied()
    }

    /// The least loss of a run that ends at the level.
    fn ending(self, end: i64) -> Option<i64> {
        if end < 0 || end > self.cap {
            return None;
        }
        if self.net() == end && self.takes <= self.jam(self.level).takes {
            return Some(0);
        }
        self.after_full(end).into_iter().chain(self.mirror().after_full(self.cap - end)).min()
    }

    /// How many levels below `net` runs end with.
    fn below(self) -> i64 {
        let Pile { cap, a, takes, b, .. } = self;
        let (top, period) = ((self.net() - 1).clamp(-1, cap), self.period());
        // Counts base + i * A - j * B from 0 to top, for any i and j from first to last.
        let levels = |base: i64, first: i64, last: i64| {
            let up_to = |bound: i64| {
                let j = first.max(cover(base - bound, b));
                floor_sum(last - j + 1, bound - base + j * b + a, b, a)
            };
            up_to(top) - up_to(-1)
        };
        let drained = self.jam(0).takes.min(takes - cover(cap, b)).clamp(-1, period - 1);
        let last = takes.min(self.jam(cap).takes);
        let (first, shift) = ((last - period + 1).max(0), first_hit(cap, -b, a, 0));
        let mut total = levels(0, 0, drained) + levels(cap, first, last);
        if shift < NEVER {
            for j in (first - (first - shift).rem_euclid(period)..=last).step_by(period as usize) {
                total -= levels(cap, first.max(j), last.min(j + drained));
            }
        }
        total
    }

    fn number(self) -> i64 {
        self.below() + self.mirror().below() + i64::from(self.ending(self.net()).is_some())
    }

    /// Whether a run with no shortage, whose takes all leave `floor` or more, has this end.
    fn stays_above(self, floor: i64, end: i64) -> bool {
        let (cap, puts) = (self.cap - floor, cover(floor - self.level, self.a));
        if cap < self.b || puts > self.puts {
            return false;
        }
        let level = cap.min(self.level + puts * self.a - floor);
        let rest = Pile { cap, level, puts: self.puts - puts, ..self };
        let (spill, first, full) = (rest.net() + floor - end, rest.jam(level), rest.jam(cap));
        if spill == 0 {
            return self.takes <= first.takes;
        }
        rest.descent(end - floor).is_some_and(|last| {
            let later = self.takes - last - first.takes - 1;
            spill >= if later < 0 { 0 } else { first.spill + later / full.takes * full.spill }
        })
    }

    /// The least level that a take leaves in a stretch from the level with so many takes.
    fn lowest(self, level: i64, takes: i64) -> i64 {
        let direct = takes.min(level / self.b);
        let later = least_residue(takes - direct, level - (direct + 1) * self.b, -self.b, self.a);
        if direct == 0 {
            later
        } else {
            later.min(level - direct * self.b)
        }
    }

    /// The least and the greatest trough of the runs that have this end and no shortage.
    fn troughs(self, end: i64) -> (i64, i64) {
        let Pile { cap, level, a, b, .. } = self;
        let most = search(0, end, |floor| !self.stays_above(floor + 1, end));
        let (spill, full) = (self.net() - end, self.jam(cap));
        if spill == 0 {
            return (self.lowest(level, self.takes), most);
        }
        let last = self.descent(end).expect("a run that spills ends with a stretch from CAP");
        let takes = self.takes - last;
        let opening = takes.min(self.jam(level).takes);
        let cycles = if full.takes == NEVER { takes - takes % self.period() } else { 0 };
        let mut longest = (takes - opening).max(last + cycles);
        // An early spill, if the total allows it, leaves more takes for a stretch from CAP.
        for jams in [0, 1] {
            let mut early = (takes - (jams + 1) * full.takes).max(0);
            early += first_hit(level - cap - early * b, -b, a, spill - jams * full.spill);
            if early <= opening {
                longest = longest.max(takes - early);
            }
        }
        (self.lowest(level, opening).min(self.lowest(cap, longest.min(full.takes))), most)
    }
}

#[derive(Default)]
struct Bin {
    name: String,
    cap: i64,
    case: i64,
    low: i64,
    batch: i64,
    level: i64,
    ordered: bool,
    spilled: i64,
    short: i64,
    shipped: i64,
}

impl Bin {
    fn put(&mut self, line: usize, quantity: i64) {
        self.level += quantity;
        if self.level > self.cap {
            println!("{line} spilled {}", self.level - self.cap);
            self.spilled += self.level - self.cap;
            self.level = self.cap;
        }
    }

    fn reorder(&mut self, line: usize, level: i64) {
        if level < self.low && !self.ordered {
            self.ordered = true;
            println!("{line} ordered");
        }
    }

    fn take(&mut self, line: usize, quantity: i64) {
        self.level -= quantity;
        if self.level < 0 {
            println!("{line} short {}", -self.level);
            self.short -= self.level;
            self.level = 0;
        }
        self.reorder(line, self.level);
    }

    fn ship(&mut self, line: usize) {
        let cases = self.level / self.case;
        self.level %= self.case;
        self.shipped += cases;
        println!("{line} shipped {cases}");
        self.reorder(line, self.level);
    }

    fn arrive(&mut self, line: usize) {
        if self.ordered {
            self.ordered = false;
            self.put(line, self.batch);
        } else {
            println!("{line} unexpected");
        }
    }

    fn count(&mut self, line: usize, quantity: i64) {
        if quantity > self.cap {
            println!("{line} rejected");
        } else if quantity != self.level {
            println!("{line} adjusted {}", quantity - self.level);
            self.level = quantity;
        }
    }

    fn pile(&mut self, line: usize, n: &[i64]) {
        let pile =
            Pile { cap: self.cap, level: self.level, puts: n[0], a: n[1], takes: n[2], b: n[3] };
        let level = n[4];
        println!("{line} levels {}", pile.number());
        let (spill, short) = pile.least(0, self.cap);
        println!("{line} best {spill} {short}");
        let Some(loss) = pile.ending(level) else {
            println!("{line} impossible");
            return;
        };
        let spill = (loss + pile.net() - level) / 2;
        println!("{line} booked {spill} {}", loss - spill);
        self.level = level;
        self.spilled += spill;
        self.short += loss - spill;
        if pile.takes > 0 {
            let (least, greatest) = if loss > spill { (0, 0) } else { pile.troughs(level) };
            println!("{line} trough {least} {greatest}");
            self.reorder(line, greatest);
        }
    }

    fn summary(&self) -> String {
        let order = if self.ordered { "open" } else { "none" };
        format!(
            "{} {} {order} {} {} {}",
            self.name, self.level, self.spilled, self.short, self.shipped
        )
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut bins: Vec<Bin> = Vec::new();
    for (line, text) in (1..).zip(input.lines()) {
        let words: Vec<&str> = text.split(' ').collect();
        let n: Vec<i64> = words[2..].iter().map(|word| word.parse().unwrap()).collect();
        match (words[0], bins.iter_mut().find(|bin| bin.name == words[1])) {
            ("bin", Some(_)) => println!("{line} duplicate"),
            ("bin", None) => bins.push(Bin {
                name: words[1].to_owned(),
                cap: n[0],
                case: n[1],
                low: n[2],
                batch: n[3],
                ..Bin::default()
            }),
            (_, None) => println!("{line} unknown"),
            ("put", Some(bin)) => bin.put(line, n[0]),
            ("take", Some(bin)) => bin.take(line, n[0]),
            ("ship", Some(bin)) => bin.ship(line),
            ("arrive", Some(bin)) => bin.arrive(line),
            ("count", Some(bin)) => bin.count(line, n[0]),
            ("pile", Some(bin)) => bin.pile(line, &n),
            ("show", Some(bin)) => println!("{line} {}", bin.summary()),
            _ => {}
        }
    }
    for bin in &bins {
        println!("end {}", bin.summary());
    }
}
