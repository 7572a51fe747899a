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
    after: i64,
    told: HashMap<i64, i64>,
    hidden: i64,
    caps: HashMap<i64, i64>,
}

impl Board {
    fn new(size: i64) -> Self {
        Board {
            size,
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

    fn score(&self, player: i64) -> i64 {
        self.told.get(&player).copied().unwrap_or(0)
    }

    fn low(&self, player: i64) -> i64 {
        if self.caps.contains_key(&player) && self.hidden == self.caps.len() as i64 {
            1
        } else {
            self.score(player)
        }
    }

    fn high(&self, player: i64) -> i64 {
        self.caps
            .get(&player)
            .copied()
            .unwrap_or(self.score(player))
    }

    fn spread(&self, player: i64) -> i64 {
        self.high(player) - self.low(player)
    }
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

    /// Whether some picture has `player` ahead of all the other rivals.
    fn can_lead(&self, player: i64, rivals: &[i64]) -> bool {
        let best = self.total(player, Board::high);
        let mut room = vec![i64::MAX; self.players as usize + 1];
        for &rival in rivals.iter().filter(|&&rival| rival != player) {
            room[rival as usize] =
                best - self.total(rival, Board::score) - i64::from(rival > player);
        }
        if room.iter().any(|&points| points < 0) {
            return false;
        }
        // Every hidden entry gives somebody at least a point. By the max-flow min-cut theorem,
        // they can be shared out unless some group of boards has more than the players can take.
        (1..1 << self.boards.len()).all(|mask| {
            let mut entries = 0;
            let mut openings = vec![0; room.len()];
            for (index, board) in self.boards.iter().enumerate() {
                if mask >> index & 1 == 1 {
                    entries += board.hidden;
                    for &owner in board.caps.keys() {
                        openings[owner as usize] += 1;
                    }
                }
            }
            entries <= openings.iter().zip(&room).map(|(a, b)| a.min(b)).sum()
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
            contenders.retain(|&player| self.can_lead(player, &rivals));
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
    let mut rests_until = vec![0; sizes.len()];
    let mut contest = Contest {
        players,
        places: places as usize,
        boards: sizes.into_iter().map(Board::new).collect(),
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
            (409, _) => *board = Board::new(body[0]),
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
