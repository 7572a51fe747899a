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

    fn refresh(&mut self) {
        for (i, Station { kind, exits }) in self.stations.iter().enumerate().rev() {
            let all = exits.iter().all(|&(to, _)| self.open[to]);
            self.open[i] = match *kind {
                Kind::Bin { .. } => !self.is_full(i),
                Kind::Press => all || self.states[i].held < exits[0].1 - 1,
                Kind::Gate { watched } => all && self.is_full(watched),
                Kind::Switch => exits.iter().any(|&(to, _)| self.open[to]),
                Kind::Cutter => all,
            };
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
    fn receive(&self, i: usize, count: u64) -> (State, Vec<(usize, u64)>) {
        let Station { kind, exits } = &self.stations[i];
        let mut state = self.states[i];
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

    fn would_close(&self, i: usize, count: u64) -> bool {
        let Station { kind, exits } = &self.stations[i];
        let held = self.states[i].held + count;
        match *kind {
            Kind::Bin { capacity } => held >= capacity,
            Kind::Press => !self.open[exits[0].0] && held >= exits[0].1 - 1,
            _ => false,
        }
    }

    /// While no bin or press closes, order does not matter and totals can flow down.
    fn pass_at_once(&mut self, start: usize, count: u64) -> bool {
        let mut trial = self.states.clone();
        let mut due = vec![0; trial.len()];
        due[start] = count;
        for i in start..trial.len() {
            if due[i] == 0 {
                continue;
            }
            if due[i] > MOST_RECEIVED || self.would_close(i, due[i]) {
                return false;
            }
            let (state, shares) = self.receive(i, due[i]);
            trial[i] = state;
            for (to, share) in shares {
                due[to] = due[to].saturating_add(share);
            }
        }
        self.states = trial;
        true
    }

    /// Returns how many of the items are not received.
    fn offer(&mut self, i: usize, count: u64, on_full: &dyn Fn(&Yard, usize)) -> u64 {
        if !self.open[i] {
            return count;
        }
        if self.pass_at_once(i, count) {
            return 0;
        }
        if count > 1 {
            return self.offer(i, count / 2, on_full) + self.offer(i, count - count / 2, on_full);
        }
        let (state, shares) = self.receive(i, 1);
        self.states[i] = state;
        self.refresh();
        if self.is_full(i) {
            on_full(self, i);
        }
        for (to, share) in shares {
            self.scrapped[i] += self.offer(to, share, on_full);
        }
        0
    }

    fn feed(&mut self, start: usize, count: u64) {
        let before = self.states[start].received;
        let refused = self.offer(start, count, &|yard, bin| {
            let item = yard.states[start].received - before;
            println!("bin {} full at {item}", bin + 1);
        });
        println!("fed {}", count - refused);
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
