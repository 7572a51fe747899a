use std::collections::HashMap;
use std::io::{read_to_string, stdin};

#[derive(Clone, Copy)]
enum Event {
    Rate,
    Resize,
    Transfer,
    Cap,
    Mirror,
    Audit,
}
use Event::*;

/// A Fenwick tree that sums, over past rounds, a factor times the players below a level.
#[derive(Clone)]
struct Tally {
    clock: i64,
    cells: Vec<(i64, i64)>,
}

impl Tally {
    fn add(&mut self, level: i64, players: i64) {
        let mut i = level as usize + 1;
        while i < self.cells.len() {
            self.cells[i].0 += players;
            self.cells[i].1 += players * self.clock;
            i += i & i.wrapping_neg();
        }
    }

    fn below(&self, level: i64) -> i64 {
        let mut i = (level.max(0) as usize).min(self.cells.len() - 1);
        let mut sum = 0;
        while i > 0 {
            let (players, stamps) = self.cells[i];
            sum += players * self.clock - stamps;
            i &= i - 1;
        }
        sum
    }
}

/// Clubs that share a level hang from one root, whose side, level and counts are current.
/// A level is a rating, or M minus a rating while the season is mirrored.
#[derive(Clone, Copy, Default)]
struct Group {
    side: usize,
    level: i64,
    players: i64,
    active: i64,
    offset: i64,
    parent: Option<usize>,
}

#[derive(Clone, Default)]
struct Club {
    group: usize,
    base: i64,
    size: i64,
    bars: i64,
}

impl Club {
    fn active(&self) -> i64 {
        if self.bars > 0 {
            0
        } else {
            self.size
        }
    }
}

struct Season {
    top: i64,
    margin: i64,
    mirrored: bool,
    groups: Vec<Group>,
    roots: Vec<Vec<Option<usize>>>,
    tallies: Vec<Vec<Tally>>,
}

impl Season {
    fn new(top: i64, margin: i64) -> Self {
        let tally = Tally { clock: 0, cells: vec![(0, 0); top as usize + 2] };
        let roots = vec![vec![None; top as usize + 1]; 2];
        let tallies = vec![vec![tally; 3]; 2];
        Season { top, margin, mirrored: false, groups: Vec::new(), roots, tallies }
    }

    fn turned(&self, rating: i64) -> i64 {
        if self.mirrored {
            self.top - rating
        } else {
            rating
        }
    }

    /// With A opponents below a player's ties, B not above them and T in all, a round pays
    /// 2A + B, or 3T - A - 2B if mirrored.
    fn play(&mut self) {
        let factors = if self.mirrored { [-1, -2, 3] } else { [2, 1, 0] };
        for tallies in &mut self.tallies {
            for (tally, factor) in tallies.iter_mut().zip(factors) {
                tally.clock += factor;
            }
        }
    }

    /// The points of one player who had stayed at this root's place since the start.
    fn earned(&self, root: usize) -> i64 {
        let Group { side, level, .. } = self.groups[root];
        let ends = [level - self.margin, level + self.margin + 1, self.top + 1];
        self.tallies[1 - side].iter().zip(ends).map(|(tally, end)| tally.below(end)).sum()
    }

    fn enrol(&mut self, root: usize, players: i64, active: i64) {
        let group = &mut self.groups[root];
        group.players += players;
        group.active += active;
        for tally in &mut self.tallies[group.side] {
            tally.add(group.level, active);
        }
    }

    fn root_at(&mut self, side: usize, level: i64) -> usize {
        *self.roots[side][level as usize].get_or_insert_with(|| {
            self.groups.push(Group { side, level, ..Group::default() });
            self.groups.len() - 1
        })
    }

    /// Moves a club up to its root, halving the path, and returns that root.
    fn locate(&mut self, club: &mut Club) -> usize {
        while let Some(up) = self.groups[club.group].parent {
            let Group { offset, parent, .. } = self.groups[up];
            let group = &mut self.groups[club.group];
            club.group = parent.unwrap_or(up);
            group.offset += offset;
            group.parent = Some(club.group);
            club.base += club.active() * group.offset;
        }
        club.group
    }

    fn leave(&mut self, club: &mut Club) -> usize {
        let root = self.locate(club);
        club.base += club.active() * self.earned(root);
        self.enrol(root, -club.size, -club.active());
        root
    }

    fn join(&mut self, club: &mut Club, side: usize, level: i64) {
        club.group = self.root_at(side, level);
        club.base -= club.active() * self.earned(club.group);
        self.enrol(club.group, club.size, club.active());
    }

    /// The highest rating in use up to `limit`, or 0.
    fn highest(&self, side: usize, limit: i64) -> i64 {
        let used = |&rating: &i64| self.roots[side][self.turned(rating) as usize].is_some();
        (1..limit + 1).rev().find(used).unwrap_or(0)
    }

    fn cap(&mut self, side: usize, mut cut: i64) {
        let mut rating = self.highest(side, self.top);
        while cut > 0 && rating > 0 {
            let old = self.root_at(side, self.turned(rating));
            let Group { level, players, active, .. } = self.groups[old];
            let mut drop = rating - self.highest(side, rating - 1);
            if players * drop > cut {
                drop = (cut + players - 1) / players;
            }
            cut -= players * drop;
            rating -= drop;
            let new = self.root_at(side, self.turned(rating));
            self.groups[old].parent = Some(new);
            self.groups[old].offset = self.earned(old) - self.earned(new);
            self.roots[side][level as usize] = None;
            self.enrol(old, -players, -active);
            self.enrol(new, players, active);
        }
    }

    fn strength(&self, side: usize) -> i64 {
        let roots = self.roots[side].iter().flatten().map(|&root| &self.groups[root]);
        roots.map(|root| root.players * self.turned(root.level)).sum()
    }
}

fn main() {
    let input = read_to_string(stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (count, top, margin, bar, mut state) = (next(), next(), next(), next(), next());
    let mut draw = |n: i64| {
        state = state * 48271 % 2147483647;
        state % n
    };
    let mut season = Season::new(top, margin);
    let mut clubs = vec![Club::default(); count as usize];
    for (i, club) in clubs.iter_mut().enumerate() {
        let level = draw(top + 1);
        club.size = draw(10);
        season.join(club, i % 2, level);
    }
    let mut releases = HashMap::new();
    let (mut today, mut checksum) = (0, 0);
    for _ in 0..next() {
        let (days, price) = (next(), next());
        let kinds = [Rate, Resize, Transfer, Cap, Mirror, Audit];
        let events = kinds.map(|event| vec![event; next() as usize]).concat();
        for _ in 0..days {
            let event = events[draw(events.len() as i64) as usize];
            let number = draw(count) as usize;
            let value = draw(top + 1);
            let club = &mut clubs[number];
            let root = season.locate(club);
            let Group { side, level, .. } = season.groups[root];
            match event {
                Rate => {
                    season.leave(club);
                    season.join(club, side, season.turned(value));
                }
                Resize => {
                    season.leave(club);
                    club.size = value % 10;
                    season.join(club, side, level);
                }
                Transfer => {
                    season.leave(club);
                    club.bars += 1;
                    releases.insert(today + bar, number);
                    season.join(club, 1 - side, level);
                }
                Cap => season.cap(side, value * price),
                Mirror => season.mirrored = !season.mirrored,
                Audit => {
                    let points = club.base + club.active() * season.earned(root);
                    checksum = (checksum * 31 + points) % 65521;
                }
            }
            if let Some(number) = releases.remove(&today) {
                let club = &mut clubs[number];
                let root = season.leave(club);
                club.bars -= 1;
                season.join(club, season.groups[root].side, season.groups[root].level);
            }
            season.play();
            today += 1;
        }
        println!("{checksum} {} {}", season.strength(0), season.strength(1));
    }
}
