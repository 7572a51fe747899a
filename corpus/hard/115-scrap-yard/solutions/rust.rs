use std::io::{read_to_string, stdin};
use std::str::SplitWhitespace;

const MOST_RECEIVED: u64 = 1_000_000_000_000_000_000;

#[derive(Clone, Copy)]
enum Kind {
    Bin { capacity: u64 },
    Press,
    Gate { watched: usize },
    Switch,
    Cutter,
}

struct Station {
    kind: Kind,
    exits: Vec<(usize, u64)>,
}

#[derive(Clone, Copy, Default)]
struct State {
    received: u64,
    /// For a switch, the items counted toward the turn.
    held: u64,
    turn: usize,
}

struct Yard {
    stations: Vec<Station>,
    states: Vec<State>,
    scrapped: Vec<u64>,
    open: Vec<bool>,
    blocked: Vec<bool>,
    fed: u64,
}

fn number(words: &mut SplitWhitespace) -> u64 {
    words.next().unwrap().parse().unwrap()
}

fn index(words: &mut SplitWhitespace) -> usize {
    number(words) as usize - 1
}

fn read_station(words: &mut SplitWhitespace) -> Station {
    let (kind, count) = match words.next().unwrap() {
        "bin" => (
            Kind::Bin {
                capacity: number(words),
            },
            0,
        ),
        "gate" => {
            let exits = vec![(index(words), 1)];
            let kind = Kind::Gate {
                watched: index(words),
            };
            return Station { kind, exits };
        }
        "press" => (Kind::Press, 1),
        "switch" => (Kind::Switch, number(words)),
        _ => (Kind::Cutter, number(words)),
    };
    let exits = (0..count).map(|_| (index(words), number(words))).collect();
    Station { kind, exits }
}

impl Yard {
    fn is_full(&self, i: usize) -> bool {
        matches!(self.stations[i].kind, Kind::Bin { capacity } if self.states[i].held == capacity)
    }

    /// Opens only the stations that must be open, and never the one that is shut.
    fn openness(&self, shut: Option<usize>) -> Vec<bool> {
        let (mut found, mut before) = (vec![false; self.stations.len()], Vec::new());
        while found != before {
            before = found.clone();
            for (i, Station { kind, exits }) in self.stations.iter().enumerate().rev() {
                let all = exits.iter().all(|&(to, _)| found[to]);
                found[i] = match *kind {
                    _ if shut == Some(i) => false,
                    Kind::Bin { .. } => !self.is_full(i),
                    Kind::Press => all || self.states[i].held < exits[0].1 - 1,
                    Kind::Gate { watched } => all && self.is_full(watched),
                    Kind::Switch => exits.iter().any(|&(to, _)| found[to]),
                    Kind::Cutter => all,
                };
            }
        }
        found
    }

    fn refresh(&mut self) {
        self.open = self.openness(None);
        // A press is blocked if its exit is closed, or is open only because the press itself is.
        for (i, Station { kind, exits }) in self.stations.iter().enumerate() {
            self.blocked[i] = matches!(kind, Kind::Press) && !self.openness(Some(i))[exits[0].0];
        }
    }

    fn deal(&self, exits: &[(usize, u64)], state: &mut State, mut count: u64) -> Vec<u64> {
        let quota = |&(to, n): &(usize, u64)| if self.open[to] { n } else { 0 };
        let round: u64 = exits.iter().map(quota).sum();
        // One item stays out of the whole rounds, so the turn ends up just past the last one used.
        let rounds = (count - 1) / round;
        count -= rounds * round;
        let mut shares: Vec<u64> = exits.iter().map(|exit| quota(exit) * rounds).collect();
        while count > 0 {
            let room = quota(&exits[state.turn]).saturating_sub(state.held);
            let items = count.min(room);
            shares[state.turn] += items;
            count -= items;
            state.held += items;
            if items == room {
                state.turn = (state.turn + 1) % exits.len();
                state.held = 0;
            }
        }
        shares
    }

    /// The next state and each exit's share, if nothing opens or closes meanwhile.
    fn receive(&self, i: usize, mut state: State, count: u64) -> (State, Vec<(usize, u64)>) {
        let Station { kind, exits } = &self.stations[i];
        state.received += count;
        let shares = match kind {
            Kind::Bin { .. } => {
                state.held += count;
                vec![]
            }
            Kind::Press => {
                let total = state.held + count;
                state.held = total % exits[0].1;
                vec![total / exits[0].1]
            }
            Kind::Switch => self.deal(exits, &mut state, count),
            _ => exits
                .iter()
                .map(|exit| count.saturating_mul(exit.1))
                .collect(),
        };
        (state, exits.iter().map(|exit| exit.0).zip(shares).collect())
    }

    fn would_close(&self, i: usize, held: u64) -> bool {
        let Station { kind, exits } = &self.stations[i];
        match *kind {
            Kind::Bin { capacity } => held >= capacity,
            Kind::Press => self.blocked[i] && held >= exits[0].1 - 1,
            _ => false,
        }
    }

    /// While no bin or press closes, order does not matter and totals can flow down.
    fn pass_at_once(&mut self, start: usize, count: u64) -> bool {
        let mut trial = self.states.clone();
        let mut due = vec![0; trial.len()];
        due[start] = count;
        let mut from = start;
        // Each sweep goes once round every loop, and a press at least halves what goes round.
        while let Some(i) = (from..due.len()).chain(0..from).find(|&i| due[i] > 0) {
            from = i;
            let items = std::mem::take(&mut due[i]);
            if items > MOST_RECEIVED - trial[i].received
                || self.would_close(i, trial[i].held + items)
            {
                return false;
            }
            let (state, shares) = self.receive(i, trial[i], items);
            trial[i] = state;
            for (to, share) in shares {
                due[to] = due[to].saturating_add(share);
            }
        }
        self.states = trial;
        true
    }

    /// Returns how many of the items are not received.
    fn offer(&mut self, i: usize, count: u64, fresh: bool) -> u64 {
        if !self.open[i] {
            return count;
        }
        let passed = self.pass_at_once(i, count);
        if !passed && count > 1 {
            return self.offer(i, count / 2, fresh) + self.offer(i, count - count / 2, fresh);
        }
        if fresh {
            self.fed += count;
        }
        if passed {
            return 0;
        }
        let (state, shares) = self.receive(i, self.states[i], 1);
        self.states[i] = state;
        self.refresh();
        if self.is_full(i) {
            println!("bin {} full at {}", i + 1, self.fed);
        }
        for (to, share) in shares {
            self.scrapped[i] += self.offer(to, share, false);
        }
        0
    }

    fn feed(&mut self, start: usize, count: u64) {
        self.fed = 0;
        self.offer(start, count, true);
        println!("fed {}", self.fed);
    }

    fn take(&mut self, i: usize, count: u64) {
        let taken = count.min(self.states[i].held);
        self.states[i].held -= taken;
        self.refresh();
        println!("took {taken}");
    }

    fn report(&self) {
        for (i, state) in self.states.iter().enumerate() {
            let status = if self.open[i] { "open" } else { "closed" };
            let detail = match self.stations[i].kind {
                Kind::Switch => state.turn as u64 + 1,
                Kind::Cutter => self.scrapped[i],
                _ => state.held,
            };
            println!("{} {status} {} {detail}", i + 1, state.received);
        }
    }
}

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let words = &mut text.split_whitespace();
    let (size, commands) = (number(words) as usize, number(words));
    let mut yard = Yard {
        stations: (0..size).map(|_| read_station(words)).collect(),
        states: vec![State::default(); size],
        scrapped: vec![0; size],
        open: vec![false; size],
        blocked: vec![false; size],
        fed: 0,
    };
    yard.refresh();
    for _ in 0..commands {
        match words.next().unwrap() {
            "feed" => yard.feed(index(words), number(words)),
            _ => yard.take(index(words), number(words)),
        }
    }
    yard.report();
}
