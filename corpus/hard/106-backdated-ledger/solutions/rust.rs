const MOST: i64 = 1_000_000_000_000;
const DAYS: usize = 120;
// A search has two unknowns, x and y. A balance holds each of them -1, 0 or 1 times, so its slope
// is one number from -4 to 4, in balanced ternary. A region has an upper bound at 4 + each slope.
const X: i64 = 1;
const Y: i64 = 3;

type Region = [i64; 9];

#[derive(Clone, Copy)]
struct Entry {
    day: usize,
    source: usize,
    target: usize,
    /// KEEP, for a sweep.
    amount: i64,
    /// During a search.
    slope: i64,
    /// What it moved in the latest replay.
    moved: i64,
    sweep: bool,
    live: bool,
}

#[derive(Default)]
struct Ledger {
    /// Fee, minimum and credit.
    accounts: Vec<(i64, i64, i64)>,
    entries: Vec<Entry>,
    sealed: usize,
    /// Rows up to `sealed` are fixed; each replay rewrites the others.
    fees: [[i64; 6]; 13],
    ends: Vec<[i64; 6]>,
    branch: Branch,
}

/// The least (x + y, x) in a region.
/// Sweeps only merge slopes, so no history tests both x + y and y - x, and the corner is whole.
fn corner(region: &Region) -> Option<(i64, i64)> {
    let bound = |slope: i64| region[(4 + slope) as usize];
    let (left, bottom) = (-bound(-X), -bound(-Y));
    let total = (left + bottom).max(-bound(-X - Y)).max(2 * left - bound(X - Y)).max(2 * bottom - bound(Y - X));
    let x = left.max(total - bound(Y)).max((total - bound(Y - X) + 1) / 2);
    let y = total - x;
    (x <= bound(X) && y >= bottom && x - y <= bound(X - Y) && total <= bound(X + Y)).then_some((total, x))
}

/// The part of a search that a replay follows, and its turn at each fork.
#[derive(Default)]
struct Branch {
    region: Region,
    path: Vec<bool>,
    depth: usize,
}

impl Branch {
    /// The part of the region in which the unknowns of a slope come to at most `bound`.
    fn narrowed(&self, slope: i64, bound: i64) -> Option<Region> {
        if slope == 0 {
            return (bound >= 0).then_some(self.region);
        }
        let (mut part, at) = (self.region, (4 + slope) as usize);
        part[at] = part[at].min(bound);
        corner(&part).and(Some(part))
    }

    /// Tests a sign. Where it depends on the unknowns, takes the turn that the path gives.
    fn negative(&mut self, value: i64, slope: i64) -> bool {
        let Some(below) = self.narrowed(slope, -value - 1) else { return false };
        let Some(above) = self.narrowed(-slope, value) else { return true };
        if self.depth == self.path.len() {
            self.path.push(false);
        }
        let turn = self.path[self.depth];
        self.depth += 1;
        self.region = if turn { below } else { above };
        turn
    }
}

impl Ledger {
    /// Returns the refusal, if any.
    fn replay(&mut self) -> Option<String> {
        self.replay_to(DAYS)
    }

    fn replay_to(&mut self, last: usize) -> Option<String> {
        let branch = &mut self.branch;
        self.ends.clear();
        let (mut balance, mut slope) = ([0; 6], [0; 6]);
        // The month's least closing balance for each slope.
        let mut lows = [[i64::MAX; 9]; 6];
        for day in 1..=last {
            for entry in &mut self.entries {
                if !entry.live || entry.day != day {
                    continue;
                }
                let (mut amount, mut change) = (entry.amount, entry.slope);
                if entry.sweep {
                    (amount, change) = (balance[entry.source] - amount, slope[entry.source]);
                    if branch.negative(amount, change) {
                        (amount, change) = (0, 0);
                    }
                }
                entry.moved = amount;
                balance[entry.source] -= amount;
                balance[entry.target] += amount;
                slope[entry.source] -= change;
                slope[entry.target] += change;
            }
            for (a, &(fee, minimum, credit)) in (1..).zip(&self.accounts) {
                let least = &mut lows[a][(4 + slope[a]) as usize];
                *least = balance[a].min(*least);
                if day % 10 == 0 {
                    let month = day / 10;
                    if month > self.sealed {
                        let low = (-4..).zip(lows[a]).any(|(s, b)| b < i64::MAX && branch.negative(b - minimum, s));
                        let pays = low && !branch.negative(balance[a] - fee + credit, slope[a]);
                        self.fees[month][a] = if pays { fee } else { 0 };
                    }
                    balance[a] -= self.fees[month][a];
                    lows[a] = [i64::MAX; 9];
                }
                match branch.narrowed(-slope[a], balance[a] + credit) {
                    Some(part) => branch.region = part,
                    None => return Some(format!("refused {day} {a}")),
                }
            }
            self.ends.push(balance);
        }
        None
    }

    /// The least sound (x + y, x) with a sum of at most `most`. Soundness is not monotonic in the
    /// unknowns, so every path through the forks is replayed.
    fn search(&mut self, most: i64, most_y: i64) -> Option<(i64, i64)> {
        // Nothing can overdraw an account after the last entry and the last sealed fee.
        let last = self.entries.iter().filter(|entry| entry.live).map(|entry| entry.day).fold(10 * self.sealed, usize::max);
        let mut corners = Vec::new();
        loop {
            self.branch.region = [most, 0, most, 0, 0, most, most, most_y, most];
            self.branch.depth = 0;
            if self.replay_to(last).is_none() {
                corners.extend(corner(&self.branch.region));
            }
            while self.branch.path.last() == Some(&true) {
                self.branch.path.pop();
            }
            let Some(turn) = self.branch.path.last_mut() else { break };
            *turn = true;
        }
        self.entries.iter_mut().for_each(|entry| entry.slope = 0);
        corners.into_iter().min()
    }

    fn lessen(&mut self, label: &str, numbers: &[i64]) -> String {
        let probes: Vec<usize> = numbers.iter().map(|&number| number as usize - 1).collect();
        if !probes.iter().all(|&i| self.entries.get(i).is_some_and(|entry| entry.live)) {
            return "unknown".into();
        }
        if probes.iter().any(|&i| self.entries[i].sweep) {
            return "not a transfer".into();
        }
        let mut most = 0;
        for (&i, slope) in probes.iter().zip([X, Y]) {
            most += std::mem::take(&mut self.entries[i].amount);
            self.entries[i].slope = slope;
        }
        let (total, x) = self.search(most, if probes.len() == 2 { most } else { 0 }).unwrap();
        let mut line = label.to_string();
        for (&i, amount) in probes.iter().zip([x, total - x]) {
            self.entries[i].amount = amount;
            line += &format!(" {amount}");
        }
        line
    }

    fn add(&mut self, name: &str, args: &[i64]) -> String {
        self.entries.push(Entry {
            day: args[0] as usize,
            source: args[1] as usize,
            target: args[2] as usize,
            amount: if name == "drain" { MOST } else { args[3] },
            slope: if name == "drain" { -X } else { 0 },
            moved: 0,
            sweep: name == "sweep",
            live: true,
        });
        let number = self.entries.len();
        let refusal = if name == "drain" {
            if let Some((_, x)) = self.search(MOST - 1, 0) {
                self.entries[number - 1].amount -= x;
                return format!("entry {number} {}", MOST - x);
            }
            "nothing".into()
        } else {
            match self.replay() {
                None => return format!("entry {number}"),
                Some(refusal) => refusal,
            }
        };
        self.entries.pop();
        refusal
    }

    fn edit(&mut self, name: &str, args: &[i64]) -> String {
        let index = args[0] as usize - 1;
        let Some(entry) = self.entries.get_mut(index).filter(|entry| entry.live) else {
            return "unknown".into();
        };
        let before = *entry;
        match name {
            "void" => entry.live = false,
            _ => entry.day = args[1] as usize,
        }
        let Some(refusal) = self.replay() else {
            return "ok".into();
        };
        self.entries[index] = before;
        refusal
    }

    fn seal(&mut self, month: usize) -> i64 {
        self.replay();
        let total = (self.sealed + 1..=month).flat_map(|m| self.fees[m]).sum();
        self.sealed = self.sealed.max(month);
        for entry in &mut self.entries {
            if entry.sweep && entry.day <= 10 * month {
                (entry.sweep, entry.amount) = (false, entry.moved);
            }
        }
        total
    }

    fn balance(&mut self, account: usize, day: usize) -> i64 {
        self.replay();
        self.ends[day - 1][account]
    }
}

fn numbers(text: &str) -> Vec<i64> {
    text.split(' ').map(|word| word.parse().unwrap()).collect()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut lines = input.lines();
    let count: usize = lines.next().unwrap().parse().unwrap();
    let mut ledger = Ledger::default();
    for terms in lines.by_ref().take(count).map(numbers) {
        ledger.accounts.push((terms[0], terms[1], terms[2]));
    }
    for line in lines {
        let (name, rest) = line.split_once(' ').unwrap();
        let args = numbers(rest);
        let first = args[0] as usize;
        match name {
            "post" | "sweep" | "drain" => println!("{}", ledger.add(name, &args)),
            "trim" => println!("{}", ledger.lessen("trimmed", &args)),
            "pare" => println!("{}", ledger.lessen("pared", &args)),
            "seal" => println!("sealed {}", ledger.seal(first)),
            "balance" => println!("balance {}", ledger.balance(first, args[1] as usize)),
            _ => println!("{}", ledger.edit(name, &args)),
        }
    }
    for a in 1..=count {
        let balance = ledger.balance(a, DAYS);
        let paid: i64 = ledger.fees.iter().map(|row| row[a]).sum();
        println!("account {a} {balance} {paid}");
    }
}
