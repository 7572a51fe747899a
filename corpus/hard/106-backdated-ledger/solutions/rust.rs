const MOST: i64 = 1_000_000_000_000;
const DAYS: usize = 120;

#[derive(Clone, Copy)]
struct Entry {
    day: usize,
    source: usize,
    target: usize,
    /// KEEP, for a sweep.
    amount: i64,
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
    reach: i64,
}

/// Tests a sign, and notes after how many steps of a search the answer changes.
fn negative(reach: &mut i64, value: i64, slope: i64) -> bool {
    if value < 0 && slope > 0 {
        *reach = (*reach).min(-value);
    } else if value >= 0 && slope < 0 {
        *reach = (*reach).min(value + 1);
    }
    value < 0
}

impl Ledger {
    /// Returns the refusal, if any. The probe is an entry's index and a direction; a balance's
    /// slope is its change when that entry's amount takes one step in that direction.
    fn replay(&mut self, probe: Option<(usize, i64)>) -> Option<String> {
        let reach = &mut self.reach;
        *reach = i64::MAX;
        self.ends.clear();
        let (mut balance, mut slope, mut low) = ([0; 6], [0; 6], [false; 6]);
        for day in 1..=DAYS {
            for (index, entry) in self.entries.iter_mut().enumerate() {
                if !entry.live || entry.day != day {
                    continue;
                }
                let mut amount = entry.amount;
                let mut change = probe.filter(|p| p.0 == index).map_or(0, |p| p.1);
                if entry.sweep {
                    (amount, change) = (balance[entry.source] - amount, slope[entry.source]);
                    if negative(reach, amount, change) {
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
                low[a] = low[a] || negative(reach, balance[a] - minimum, slope[a]);
                if day % 10 == 0 {
                    let month = day / 10;
                    if month > self.sealed {
                        let pays = low[a] && !negative(reach, balance[a] - fee + credit, slope[a]);
                        self.fees[month][a] = if pays { fee } else { 0 };
                    }
                    balance[a] -= self.fees[month][a];
                    low[a] = false;
                }
                if negative(reach, balance[a] + credit, slope[a]) {
                    return Some(format!("refused {day} {a}"));
                }
            }
            self.ends.push(balance);
        }
        None
    }

    /// Steps the amount to the first sound one. Soundness is not monotonic in it.
    fn search(&mut self, index: usize, direction: i64) -> i64 {
        while self.entries[index].amount >= 0 && self.replay(Some((index, direction))).is_some() {
            self.entries[index].amount += direction * self.reach;
        }
        self.entries[index].amount
    }

    fn add(&mut self, name: &str, args: &[i64]) -> String {
        self.entries.push(Entry {
            day: args[0] as usize,
            source: args[1] as usize,
            target: args[2] as usize,
            amount: if name == "drain" { MOST } else { args[3] },
            moved: 0,
            sweep: name == "sweep",
            live: true,
        });
        let number = self.entries.len();
        let refusal = if name == "drain" {
            match self.search(number - 1, -1) {
                amount @ 1.. => return format!("entry {number} {amount}"),
                _ => "nothing".into(),
            }
        } else {
            match self.replay(None) {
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
            "trim" if entry.sweep => return "not a transfer".into(),
            "trim" => {
                entry.amount = 0;
                return format!("trimmed {}", self.search(index, 1));
            }
            "void" => entry.live = false,
            _ => entry.day = args[1] as usize,
        }
        let Some(refusal) = self.replay(None) else {
            return "ok".into();
        };
        self.entries[index] = before;
        refusal
    }

    fn seal(&mut self, month: usize) -> i64 {
        self.replay(None);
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
        self.replay(None);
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
