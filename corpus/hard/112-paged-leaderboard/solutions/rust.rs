use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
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

fn get(url: &str) -> Reply {
    let (host, path) = url.trim_start_matches("http://").split_once('/').unwrap();
    let mut stream = TcpStream::connect(host).unwrap();
    let request = format!("GET /{path} HTTP/1.1\r\nHost: {host}\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let text = io::read_to_string(stream).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Reply {
        status: head.split(' ').nth(1).unwrap().parse().unwrap(),
        head: head.to_string(),
        body: body.to_string(),
    }
}

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect()
}

#[derive(Default)]
struct Board {
    size: i64,
    par: i64,
    after: i64,
    told: HashMap<i64, i64>,
    hidden: i64,
    caps: HashMap<i64, i64>,
}

impl Board {
    fn new(size: i64, par: i64) -> Self {
        Board {
            size,
            par,
            ..Board::default()
        }
    }

    /// Works out how many entries are hidden, and the most that each possible owner has.
    fn deduce(&mut self, players: i64, top: i64) {
        self.hidden = self.size - self.told.values().filter(|&&score| score > 0).count() as i64;
        self.caps.clear();
        for player in 1..=players {
            let cap = match self.after {
                0 => top,
                after => self.score(after) - i64::from(player < after),
            };
            if self.hidden > 0 && cap > 0 && !self.told.contains_key(&player) {
                self.caps.insert(player, cap);
            }
        }
    }

    /// The player's score as the replies tell it, or else par.
    fn score(&self, player: i64) -> i64 {
        match self.told.get(&player) {
            Some(&score) if score > 0 => score,
            _ => self.par,
        }
    }

    fn is_open_to(&self, player: i64) -> bool {
        self.caps.contains_key(&player)
    }

    /// The player's lowest score, whatever the size demands.
    fn least(&self, player: i64) -> i64 {
        if self.is_open_to(player) {
            self.par.min(1)
        } else {
            self.score(player)
        }
    }

    /// The player's best score with or without a hidden entry, if that can be, and the burdens left
    /// to the others: the entries if par is 0, and otherwise the absences.
    fn choice(&self, player: i64, owns: i64) -> Option<(i64, i64)> {
        let score = if owns == 1 {
            *self.caps.get(&player)?
        } else {
            self.score(player)
        };
        let others = self.caps.len() as i64 - i64::from(self.is_open_to(player));
        let left = self.hidden - owns;
        (left <= others).then_some((score, if self.par > 0 { others - left } else { left }))
    }

    fn low(&self, player: i64) -> i64 {
        if self.is_open_to(player) && self.hidden == self.caps.len() as i64 {
            1
        } else {
            self.least(player)
        }
    }

    fn high(&self, player: i64) -> i64 {
        (0..2)
            .filter_map(|owns| self.choice(player, owns))
            .max()
            .unwrap()
            .0
    }

    fn spread(&self, player: i64) -> i64 {
        self.high(player) - self.low(player)
    }
}

/// A number for each board.
type Vector = [i64; 3];

fn vectors(base: i64) -> impl Iterator<Item = Vector> {
    (0..base.pow(3)).map(move |n| [n % base, n / base % base, n / base / base])
}

fn dot(a: Vector, b: Vector) -> i64 {
    (0..3).map(|i| a[i] * b[i]).sum()
}

struct Contest {
    players: i64,
    places: usize,
    boards: Vec<Board>,
    banned: HashSet<i64>,
}

impl Contest {
    fn total(&self, player: i64, part: fn(&Board, i64) -> i64) -> i64 {
        self.boards.iter().map(|board| part(board, player)).sum()
    }

    /// Whether some picture has `player` ahead of all the other rivals, while owning a hidden entry
    /// on just the boards marked in `owns`. The others' hidden entries may as well score 1.
    fn can_lead(&self, player: i64, owns: Vector, rivals: &[i64]) -> bool {
        let (mut best, mut burdens, mut costs) = (0, [0; 3], [0; 3]);
        for (i, board) in self.boards.iter().enumerate() {
            let Some((score, left)) = board.choice(player, owns[i]) else {
                return false;
            };
            best += score;
            (burdens[i], costs[i]) = (left, (board.par - 1).abs());
        }
        let mut loads: Vec<Vec<Vector>> = Vec::new();
        for other in (1..=self.players).filter(|&other| other != player) {
            let mut room = i64::MAX;
            if rivals.contains(&other) {
                room = best - self.total(other, Board::least) - i64::from(other > player);
            }
            if room < 0 {
                return false;
            }
            let mut opens = [0; 3];
            for (i, board) in self.boards.iter().enumerate() {
                opens[i] = i64::from(board.is_open_to(other));
            }
            let bearable =
                |&load: &Vector| (0..3).all(|i| load[i] <= opens[i]) && dot(load, costs) <= room;
            loads.push(vectors(2).filter(bearable).collect());
        }
        // The burdens can be shared out unless they outweigh what the players can bear. A player may
        // have room for one dear burden or two cheap ones, so weights of 0 and 1 are not enough.
        vectors(3).all(|weights| {
            let most = |own: &Vec<Vector>| own.iter().map(|&load| dot(load, weights)).max();
            dot(burdens, weights) <= loads.iter().filter_map(most).sum()
        })
    }

    /// Finds the holders of the leading settled places, and the contenders for the next.
    fn settle(&self) -> (Vec<i64>, Vec<i64>) {
        let mut leaders = Vec::new();
        while leaders.len() < self.places {
            let rivals: Vec<i64> = (1..=self.players)
                .filter(|player| !self.banned.contains(player) && !leaders.contains(player))
                .collect();
            let mut contenders = rivals.clone();
            contenders
                .retain(|&player| vectors(2).any(|owns| self.can_lead(player, owns, &rivals)));
            if contenders.len() > 1 {
                return (leaders, contenders);
            }
            leaders.push(contenders[0]);
        }
        (leaders, Vec::new())
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let (base, rest) = input.split_once('\n').unwrap();
    let [players, places, top, limit] = numbers(rest)[..] else {
        panic!("expected four numbers");
    };
    let sizes = numbers(&get(&format!("{base}/sizes")).body);
    let mut rests_until = vec![0; sizes.len() / 2];
    let mut contest = Contest {
        players,
        places: places as usize,
        boards: sizes
            .chunks(2)
            .map(|row| Board::new(row[0], row[1]))
            .collect(),
        banned: HashSet::new(),
    };
    let mut requests = 1;
    let leaders = loop {
        for board in &mut contest.boards {
            board.deduce(players, top);
        }
        let (leaders, mut contenders) = contest.settle();
        if contenders.is_empty() {
            break leaders;
        }
        let doubt = |i: usize| -> i64 {
            contenders
                .iter()
                .map(|&p| contest.boards[i].spread(p))
                .sum()
        };
        let index = (0..rests_until.len())
            .filter(|&i| doubt(i) > 0)
            .min_by_key(|&i| (requests < rests_until[i], Reverse(doubt(i))))
            .unwrap();
        let board = &mut contest.boards[index];
        contenders.retain(|&player| board.spread(player) > 0);
        let tail = match contenders[..] {
            [player] => format!("/{player}"),
            _ => format!(
                "?after={}&limit={}",
                board.after,
                limit.min(contenders.len() as i64)
            ),
        };
        let reply = get(&format!("{base}/boards/{}{tail}", index + 1));
        requests += 1;
        if let Some(player) = reply.header("Banned") {
            contest.banned.insert(player.parse().unwrap());
        }
        let body = numbers(&reply.body);
        match (reply.status, &contenders[..]) {
            (503, _) => {
                rests_until[index] = requests + numbers(reply.header("Retry-After").unwrap())[0]
            }
            (409, _) => *board = Board::new(body[0], board.par),
            (_, &[player]) => {
                board
                    .told
                    .insert(player, body.first().copied().unwrap_or(0));
            }
            _ => {
                for entry in body.chunks(2) {
                    board.after = entry[0];
                    board.told.insert(entry[0], entry[1]);
                }
            }
        }
    };
    for (index, &player) in leaders.iter().enumerate() {
        let low = contest.total(player, Board::low);
        let high = contest.total(player, Board::high);
        println!("{} {player} {low} {high}", index + 1);
    }
    println!("requests {requests}");
}
