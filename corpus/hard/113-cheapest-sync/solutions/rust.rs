use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write as _};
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

/// Each line of `headers` ends with CRLF.
fn send(method: &str, url: &str, headers: &str, body: &str) -> Reply {
    let (host, path) = url.trim_start_matches("http://").split_once('/').unwrap();
    let mut stream = TcpStream::connect(host).unwrap();
    let length = body.len();
    let request = format!("{method} /{path} HTTP/1.1\r\nHost: {host}\r\n{headers}Content-Length: {length}\r\n\r\n{body}");
    stream.write_all(request.as_bytes()).unwrap();
    let text = io::read_to_string(stream).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Reply {
        status: head.split(' ').nth(1).unwrap().parse().unwrap(),
        head: head.to_string(),
        body: body.to_string(),
    }
}

type Contents = BTreeMap<String, String>;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Copy,
    Delete,
    Move,
    Put,
}

struct Write {
    target: String,
    method: Method,
    /// The source, or the content of a PUT.
    operand: String,
}

impl Write {
    fn apply(&self, files: &mut Contents) {
        let content = match self.method {
            Method::Copy => files.get(&self.operand).cloned(),
            Method::Delete => None,
            Method::Move => files.remove(&self.operand),
            Method::Put => Some(self.operand.clone()),
        };
        match content {
            Some(content) => files.insert(self.target.clone(), content),
            None => files.remove(&self.target),
        };
    }
}

fn tally<'a>(pairs: impl Iterator<Item = (&'a String, &'a String)>) -> BTreeMap<&'a String, usize> {
    let mut counts = BTreeMap::new();
    for (_, content) in pairs {
        *counts.entry(content).or_default() += 1;
    }
    counts
}

/// A way for a file to go: out with this content, or under one that comes in with it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Seat<'a> {
    Out(&'a String),
    In(Option<&'a String>),
}

#[derive(Default)]
struct Seating<'a> {
    options: Vec<[Seat<'a>; 2]>,
    room: BTreeMap<Seat<'a>, usize>,
    sitters: BTreeMap<Seat<'a>, Vec<usize>>,
}

impl<'a> Seating<'a> {
    /// Gives a file one of its two seats, shifting other files if that helps.
    fn seat(&mut self, file: usize, seen: &mut BTreeSet<Seat<'a>>) -> bool {
        for place in self.options[file] {
            if !seen.insert(place) {
                continue;
            }
            let mut here = self.sitters.get(&place).cloned().unwrap_or_default();
            if here.len() < *self.room.get(&place).unwrap_or(&0) {
                here.push(file);
            } else if let Some(at) = here.iter().position(|&other| self.seat(other, seen)) {
                here[at] = file;
            } else {
                continue;
            }
            self.sitters.insert(place, here);
            return true;
        }
        false
    }
}

#[derive(Default)]
struct Client {
    base: String,
    manifest: Contents,
    files: Contents,
    tags: BTreeMap<String, String>,
    locked: BTreeSet<String>,
    requests: usize,
}

impl Client {
    fn send(&mut self, method: &str, tail: &str, headers: &str, body: &str) -> Reply {
        self.requests += 1;
        send(method, &format!("{}/files{tail}", self.base), headers, body)
    }

    fn read_report(&mut self, text: &str) {
        for line in text.lines() {
            let words: Vec<&str> = line.split(' ').collect();
            if let [name, content, revision] = words[..] {
                self.files.insert(name.into(), content.into());
                self.tags.insert(name.into(), format!("\"{revision}\""));
            } else {
                self.files.remove(words[0]);
            }
        }
    }

    /// The PUTs and the writes of a best plan from `files`.
    fn cost(&self, files: &Contents) -> (usize, usize) {
        let wrong: Vec<_> = self
            .manifest
            .iter()
            .filter(|&(name, want)| !self.locked.contains(name) && files.get(name) != Some(want))
            .collect();
        let wanted = tally(wrong.iter().copied());
        let held = tally(files.iter());
        // A file that must go needs no write of its own if it moves out to a name that wants its
        // content, or if another such file moves in on top of it, or an upload does.
        let mut seating = Seating::default();
        for (name, content) in files {
            let want = self.manifest.get(name);
            if want != Some(content) && !self.locked.contains(name) {
                seating.options.push([Seat::Out(content), Seat::In(want)]);
                *seating.room.entry(Seat::In(Some(content))).or_default() += 1;
            }
        }
        for (&content, &count) in &wanted {
            seating.room.insert(Seat::Out(content), count);
            if !held.contains_key(content) {
                seating.room.insert(Seat::In(Some(content)), 1);
            }
        }
        let stuck = (0..seating.options.len())
            .filter(|&file| !seating.seat(file, &mut BTreeSet::new()))
            .count();
        // A ring needs one extra write, unless one of its contents is also held or wanted elsewhere.
        let mut links: BTreeMap<_, _> = wrong
            .iter()
            .filter(|(_, want)| held.get(want) == Some(&1) && wanted[want] == 1)
            .filter_map(|&(name, want)| Some((files.get(name)?, want)))
            .collect();
        let (mut rings, mut ringed) = (0, 0);
        while let Some((start, mut content)) = links.pop_first() {
            let before = links.len() + 1;
            while let Some(next) = links.remove(content) {
                content = next;
            }
            if content == start {
                rings += 1;
                ringed += before - links.len();
            }
        }
        let puts = wanted
            .keys()
            .filter(|&content| !held.contains_key(content))
            .count();
        if rings > 0 && ringed == wrong.len() && stuck == 0 {
            // Nowhere to park: clear a name that a copy can restore, or else give up one file.
            let has_twin = files
                .iter()
                .any(|(name, content)| !self.locked.contains(name) && held[content] > 1);
            return if has_twin {
                (0, ringed + rings + 1)
            } else {
                (1, ringed + rings - 1)
            };
        }
        // Parking a ring's file on a stuck file also gets rid of that one.
        (puts, wrong.len() + rings.max(stuck))
    }

    fn allowed_writes(&self) -> Vec<Write> {
        let names = self.manifest.keys().chain(self.files.keys());
        let targets: BTreeSet<_> = names.cloned().collect();
        let contents: BTreeSet<_> = self.manifest.values().collect();
        let mut all = Vec::new();
        for target in targets.difference(&self.locked) {
            let write = |method, operand: &str| Write {
                target: target.clone(),
                method,
                operand: operand.into(),
            };
            let sources = self.files.keys().filter(|&name| name != target);
            if self.files.contains_key(target) {
                all.push(write(Method::Delete, ""));
            } else {
                all.extend(sources.clone().map(|name| write(Method::Copy, name)));
            }
            let movable = sources.filter(|&name| !self.locked.contains(name));
            all.extend(movable.map(|name| write(Method::Move, name)));
            all.extend(contents.iter().map(|content| write(Method::Put, content)));
        }
        all
    }

    fn choose(&self) -> Option<Write> {
        let best = self.cost(&self.files);
        self.allowed_writes().into_iter().find(|write| {
            let mut files = self.files.clone();
            write.apply(&mut files);
            let (puts, writes) = self.cost(&files);
            (puts + usize::from(write.method == Method::Put), writes + 1) == best
        })
    }

    /// Sends a write, and returns whether it was carried out.
    fn attempt(&mut self, write: &Write) -> bool {
        let Write {
            target, operand, ..
        } = write;
        let before = self.files.get(target).map(|_| self.tags[target].clone());
        let condition = match &before {
            Some(tag) => format!("If-Match: {tag}\r\n"),
            None => "If-None-Match: *\r\n".to_string(),
        };
        let with_source = format!("{condition}Source: {operand}\r\n");
        let tail = format!("/{target}");
        let mut reply = match write.method {
            Method::Copy => self.send("COPY", &tail, &with_source, ""),
            Method::Delete => self.send("DELETE", &tail, &condition, ""),
            Method::Move => self.send("MOVE", &tail, &with_source, ""),
            Method::Put => self.send("PUT", &tail, &condition, operand),
        };
        let mut done = reply.status == 200;
        match reply.status {
            412 => self.read_report(&reply.body),
            423 => self.locked.extend(reply.body.lines().map(String::from)),
            413 => self.manifest.retain(|_, content| content != operand),
            504 => {
                reply = self.send("GET", &tail, "", "");
                done = reply.header("ETag") != before.as_deref();
            }
            _ => {}
        }
        if done {
            write.apply(&mut self.files);
            let tag = match write.method {
                Method::Move => self.tags[operand].clone(),
                _ => reply.header("ETag").unwrap_or_default().to_string(),
            };
            self.tags.insert(target.clone(), tag);
        }
        done
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let mut client = Client {
        base: words[0].into(),
        manifest: words[2..]
            .chunks(2)
            .map(|entry| (entry[0].into(), entry[1].into()))
            .collect(),
        ..Client::default()
    };
    let mut next = Some(String::new());
    while let Some(tail) = next {
        let page = client.send("GET", &tail, "", "");
        client.read_report(&page.body);
        next = page
            .header("Next")
            .map(|cursor| format!("?cursor={cursor}"));
    }
    let mut writes = 0;
    while let Some(write) = client.choose() {
        writes += usize::from(client.attempt(&write));
    }
    for (name, content) in &client.files {
        println!("{name} {content} {}", client.tags[name].trim_matches('"'));
    }
    println!("requests {} writes {writes}", client.requests);
}
