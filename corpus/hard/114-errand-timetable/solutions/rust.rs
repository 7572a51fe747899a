use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::net::TcpStream;

struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl Reply {
    fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| {
            let (key, value) = line.split_once(':')?;
            key.eq_ignore_ascii_case(name).then(|| value.trim())
        })
    }
}

fn get(url: &str, tick: i64) -> Reply {
    let (host, path) = url.trim_start_matches("http://").split_once('/').unwrap();
    let mut stream = TcpStream::connect(host).unwrap();
    let request = format!("GET /{path} HTTP/1.1\r\nHost: {host}\r\nTick: {tick}\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let text = io::read_to_string(stream).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Reply {
        status: head.split(' ').nth(1).unwrap().parse().unwrap(),
        head: head.to_string(),
        body: body.to_string(),
    }
}

fn number(text: &str) -> i64 {
    text.parse().unwrap()
}

/// The first and the last tick, both included.
type Span = (i64, i64);

#[derive(PartialEq)]
enum State {
    Open,
    Done(i64, String),
    Gone,
    Looped,
}

struct Errand {
    address: i64,
    start: i64,
    end: i64,
    needs: Option<usize>,
    state: State,
    detours: u32,
}

#[derive(Default)]
struct Day {
    gap: i64,
    burst: usize,
    span: i64,
    errands: Vec<Errand>,
    moves: BTreeMap<i64, i64>,
    holds: BTreeMap<i64, i64>,
    closures: BTreeSet<Span>,
}

impl Day {
    fn is_open(&self, index: usize) -> bool {
        self.errands[index].state == State::Open
    }

    fn unmet_need(&self, index: usize) -> Option<usize> {
        self.errands[index]
            .needs
            .filter(|&other| !matches!(self.errands[other].state, State::Done(..)))
    }

    /// The errand, then the errands that must still be done before it, nearest first.
    fn chain(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(index), |&link| self.unmet_need(link))
    }

    fn target(&self, index: usize) -> Option<i64> {
        std::iter::successors(Some(self.errands[index].address), |doc| {
            self.moves.get(doc).copied()
        })
        .take(self.moves.len() + 1)
        .find(|doc| !self.moves.contains_key(doc))
    }

    fn release(&self, index: usize) -> i64 {
        let hold = self.target(index).and_then(|doc| self.holds.get(&doc));
        self.errands[index].start.max(*hold.unwrap_or(&0))
    }

    /// The first tick from this one on at which a request may follow those sent.
    fn next_tick(&self, sent: &[i64], mut tick: i64) -> i64 {
        for (back, wait) in [(1, self.gap), (self.burst, self.span)] {
            if sent.len() >= back {
                tick = tick.max(sent[sent.len() - back] + wait);
            }
        }
        for &(first, last) in &self.closures {
            if (first..=last).contains(&tick) {
                tick = last + 1;
            }
        }
        tick
    }

    /// Whether each window can have a request. Slots start early and move only when forced.
    fn fits(&self, mut windows: Vec<Span>, sent: &[i64]) -> bool {
        windows.sort_by_key(|window| Reverse(window.0));
        let mut floors = vec![0; windows.len()];
        loop {
            let mut ticks = sent.to_vec();
            for &floor in &floors {
                ticks.push(self.next_tick(&ticks, floor));
            }
            let slots = &ticks[sent.len()..];
            floors.copy_from_slice(slots);
            // The k windows that open last, of those due by some tick, need k slots by that tick.
            for &(_, due) in &windows {
                let mut usable = (0..slots.partition_point(|&tick| tick <= due)).rev();
                for &(start, _) in windows.iter().filter(|window| window.1 <= due) {
                    let Some(slot) = usable.next() else {
                        return false;
                    };
                    floors[slot] = floors[slot].max(start);
                }
            }
            if floors == slots {
                return true;
            }
        }
    }

    fn has_timetable(&self, chosen: &BTreeSet<usize>, sent: &[i64]) -> bool {
        // Once windows are narrowed along the needs, errands out of order can swap their ticks.
        let mut windows = vec![(0, i64::MAX); self.errands.len()];
        for &index in chosen {
            for (steps, link) in self.chain(index).enumerate() {
                if chosen.contains(&link) {
                    let lag = steps as i64 * self.gap;
                    windows[index].0 = windows[index].0.max(self.release(link) + lag);
                    windows[link].1 = windows[link].1.min(self.errands[index].end - lag);
                }
            }
        }
        self.fits(chosen.iter().map(|&index| windows[index]).collect(), sent)
    }

    /// The tick and the errand of the next request.
    fn choose(&self, sent: &[i64]) -> Option<(i64, usize)> {
        let mut agenda = BTreeSet::new();
        for index in 0..self.errands.len() {
            let larger = &agenda | &self.chain(index).collect();
            if larger.iter().all(|&link| self.is_open(link)) && self.has_timetable(&larger, sent) {
                agenda = larger;
            }
        }
        agenda
            .iter()
            .filter(|&&index| self.unmet_need(index).is_none())
            .map(|&index| (self.next_tick(sent, self.release(index)), index))
            .filter(|&(tick, index)| {
                self.has_timetable(&(&agenda - &[index].into()), &[sent, &[tick]].concat())
            })
            .min()
    }

    fn request(&mut self, base: &str, index: usize, tick: i64) {
        let doc = self.target(index).unwrap();
        let reply = get(&format!("{base}/docs/{doc}"), tick);
        if let Some((first, last)) = reply.header("Closed").and_then(|span| span.split_once('-')) {
            self.closures.insert((number(first), number(last)));
        }
        let location = || {
            number(
                reply
                    .header("Location")
                    .unwrap()
                    .rsplit('/')
                    .next()
                    .unwrap(),
            )
        };
        match reply.status {
            200 => {
                let served: Vec<usize> = (0..self.errands.len())
                    .filter(|&i| self.is_open(i) && self.unmet_need(i).is_none())
                    .filter(|&i| self.target(i) == Some(doc))
                    .filter(|&i| (self.errands[i].start..=self.errands[i].end).contains(&tick))
                    .collect();
                for other in served {
                    self.errands[other].state = State::Done(tick, reply.body.trim().into());
                }
            }
            404 => self.errands[index].state = State::Gone,
            429 => {
                self.holds
                    .insert(doc, tick + number(reply.header("Retry-After").unwrap()));
            }
            301 => {
                self.moves.insert(doc, location());
            }
            _ => {
                self.errands[index].address = location();
                self.errands[index].detours += 1;
            }
        }
        for other in 0..self.errands.len() {
            let loops = self.errands[other].detours == 3 || self.target(other).is_none();
            if loops && self.is_open(other) {
                self.errands[other].state = State::Looped;
            }
        }
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let (base, rest) = input.split_once('\n').unwrap();
    let numbers: Vec<i64> = rest.split_whitespace().map(number).collect();
    let errands = numbers[4..].chunks(4).map(|row| Errand {
        address: row[0],
        start: row[1],
        end: row[2],
        needs: (row[3] as usize).checked_sub(1),
        state: State::Open,
        detours: 0,
    });
    let mut day = Day {
        gap: numbers[1],
        burst: numbers[2] as usize,
        span: numbers[3],
        errands: errands.collect(),
        ..Day::default()
    };
    let mut sent = Vec::new();
    while let Some((tick, index)) = day.choose(&sent) {
        day.request(base, index, tick);
        sent.push(tick);
    }
    for (index, errand) in day.errands.iter().enumerate() {
        let outcome = match &errand.state {
            State::Open => format!("missed {}", day.target(index).unwrap()),
            State::Done(tick, word) => format!("done {tick} {word}"),
            State::Gone => "gone".into(),
            State::Looped => "looped".into(),
        };
        println!("{} {outcome}", index + 1);
    }
    println!("requests {}", sent.len());
}
