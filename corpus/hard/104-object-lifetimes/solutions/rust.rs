use std::collections::{BTreeSet, BinaryHeap, HashMap};
use std::io::{self, Read};

const NIL: usize = 0;
const FOREVER: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    Variable(u8),
    Field(usize, u8),
    Entry(usize, usize),
}

impl Place {
    fn newest_object(self) -> usize {
        match self {
            Place::Variable(_) => NIL,
            Place::Field(owner, _) => owner,
            Place::Entry(owner, key) => owner.max(key),
        }
    }
}

/// What one store put in a place. Only a forget sets the last two fields.
#[derive(Clone, Copy)]
struct Content {
    value: usize,
    stored: usize,
    /// The step in which it stops keeping its value alive.
    until: usize,
    /// The last step before which it is in its place.
    cut: usize,
}

const EMPTY: Content = Content { value: NIL, stored: 0, until: FOREVER, cut: FOREVER };

struct Try {
    entered: usize,
    mark: usize,
    forget_mark: usize,
    newest: usize,
}

enum Block {
    Repeat { line: usize, passes: usize },
    While { line: usize },
    Keep(usize),
    Try { end: usize },
}

enum Event {
    Birth,
    Count,
    Text(String),
}

/// For each object, pairs (partner, content): it supports the content while partner is alive too.
type Links = [Vec<(usize, Content)>];

/// Runs the program without deciding what is alive, which the program cannot act on.
#[derive(Default)]
struct Machine {
    places: HashMap<Place, Content>,
    /// An object does not die before this step.
    last_seen: Vec<usize>,
    undo: Vec<(Place, Content)>,
    /// By key: entries stored before this step read as nil.
    forgot: HashMap<usize, usize>,
    /// The undo log of `forgot`.
    forgets: Vec<(usize, usize)>,
    /// By key: the step and place of each store that has not been swept.
    keyed: HashMap<usize, Vec<(usize, Place)>>,
    blocks: Vec<Block>,
    tries: Vec<Try>,
    step: usize,
    events: HashMap<usize, Event>,
}

impl Machine {
    fn get(&self, place: Place) -> usize {
        let content = self.places.get(&place).unwrap_or(&EMPTY);
        match place {
            Place::Entry(_, key) if self.forgot.get(&key) > Some(&content.stored) => NIL,
            _ => content.value,
        }
    }

    /// Here and below, None is a fault.
    fn locate(&self, path: &str) -> Option<Place> {
        let object = |place| Some(self.get(place)).filter(|&x| x != NIL);
        let mut parts = path.bytes().step_by(2);
        let mut place = Place::Variable(parts.next()?);
        for selector in parts {
            place = match selector {
                b'0' | b'1' => Place::Field(object(place)?, selector),
                _ => Place::Entry(object(place)?, object(Place::Variable(selector))?),
            };
        }
        Some(place)
    }

    fn read(&self, path: &str) -> Option<usize> {
        Some(if path == "nil" { NIL } else { self.get(self.locate(path)?) })
    }

    fn let_go(&mut self, content: Content) {
        let seen = &mut self.last_seen[content.value];
        *seen = self.step.min(content.until).max(*seen);
    }

    fn store(&mut self, place: Place, value: usize) {
        let old = self.places.insert(place, Content { value, stored: self.step, ..EMPTY }).unwrap_or(EMPTY);
        self.let_go(old);
        if let Place::Entry(_, key) = place {
            self.keyed.entry(key).or_default().push((self.step, place));
        }
        if !self.tries.is_empty() {
            self.undo.push((place, old));
        }
    }

    /// Ends the forgotten entries that no running try could bring back.
    fn sweep(&mut self, key: usize, cut: usize) {
        let stores = self.keyed.entry(key).or_default();
        let after = |step: usize| stores.partition_point(|store| store.0 < step);
        let swept = after(self.tries.last().map_or(0, |t| t.entered))..after(self.forgot[&key]);
        for (stored, place) in stores.drain(swept) {
            if let Some(content) = self.places.get_mut(&place).filter(|c| c.stored == stored) {
                (content.until, content.cut) = (self.step, cut);
            }
        }
    }

    fn leave_try(&mut self, roll_back: bool) {
        let Try { mark, forget_mark, newest, .. } = self.tries.pop().unwrap();
        let mut restored = Vec::new();
        for (place, old) in self.undo[mark..].to_vec() {
            if old.value <= newest {
                self.let_go(old);
            }
            // The places of newer objects stay as they were when those objects died.
            if roll_back && place.newest_object() <= newest {
                self.let_go(self.places[&place]);
                restored.push((place, old));
            }
        }
        self.places.extend(restored.into_iter().rev());
        for i in (forget_mark..self.forgets.len()).rev() {
            let (key, old) = self.forgets[i];
            if roll_back {
                self.forgot.insert(key, old);
            } else {
                self.sweep(key, self.step - 1);
            }
        }
        if roll_back || self.tries.is_empty() {
            self.undo.truncate(mark);
            self.forgets.truncate(forget_mark);
        }
    }

    /// Executes one line and returns the next.
    fn execute(&mut self, words: &[&str], line: usize, end: usize) -> Option<usize> {
        match words[0] {
            "new" => {
                self.store(self.locate(words[1])?, self.last_seen.len());
                self.last_seen.push(0);
                self.events.insert(self.step, Event::Birth);
            }
            "set" => self.store(self.locate(words[1])?, self.read(words[2])?),
            "forget" => {
                let key = self.read(words[1])?;
                self.forgets.push((key, self.forgot.insert(key, self.step).unwrap_or(0)));
                self.sweep(key, self.step);
            }
            "show" => {
                let text = match self.read(words[1])? {
                    NIL => "show nil".into(),
                    x => format!("show {x}"),
                };
                self.events.insert(self.step, Event::Text(text));
            }
            "count" => {
                self.events.insert(self.step, Event::Count);
            }
            "fail" => return None,
            "while" if self.read(words[1])? == NIL => return Some(end + 1),
            "while" => self.blocks.push(Block::While { line }),
            "repeat" => self.blocks.push(Block::Repeat { line, passes: words[1].parse().unwrap() }),
            "keep" => self.blocks.push(Block::Keep(self.read(words[1])?)),
            "try" => {
                let (mark, forget_mark) = (self.undo.len(), self.forgets.len());
                self.tries.push(Try { entered: self.step, mark, forget_mark, newest: self.last_seen.len() - 1 });
                self.blocks.push(Block::Try { end });
            }
            _ => match self.blocks.pop().unwrap() {
                Block::Repeat { passes: 1, .. } => {}
                Block::Repeat { line, passes } => {
                    self.blocks.push(Block::Repeat { line, passes: passes - 1 });
                    return Some(line + 1);
                }
                Block::While { line } => return Some(line),
                Block::Keep(x) => self.last_seen[x] = self.step,
                Block::Try { .. } => self.leave_try(false),
            },
        }
        Some(line + 1)
    }

    /// Handles a fault and returns the next line, if the program goes on.
    fn recover(&mut self) -> Option<usize> {
        self.events.insert(self.step, Event::Text(format!("fault {}", self.step)));
        while !self.tries.is_empty() {
            match self.blocks.pop()? {
                Block::Keep(x) => self.last_seen[x] = self.step,
                Block::Try { end } => {
                    self.leave_try(true);
                    return Some(end + 1);
                }
                _ => {}
            }
        }
        None
    }

    fn run(&mut self, program: &[Vec<&str>]) {
        let (mut ends, mut opened) = (vec![0; program.len()], Vec::<usize>::new());
        for (line, words) in program.iter().enumerate() {
            match words[0] {
                "end" => ends[opened.pop().unwrap()] = line,
                "repeat" | "while" | "keep" | "try" => opened.push(line),
                _ => {}
            }
        }
        let mut next = Some(0);
        while let Some(line) = next.filter(|&line| line < program.len()) {
            self.step += 1;
            next = self.execute(&program[line], line, ends[line]).or_else(|| self.recover());
        }
    }
}

/// Nothing revives, so an object lives as long as it is seen or a final link supports it.
fn death_steps(seen: &[usize], links: &Links) -> Vec<usize> {
    let mut death = vec![0; seen.len()];
    let mut due: BinaryHeap<(usize, usize)> = (1..seen.len()).map(|x| (seen[x], x)).collect();
    while let Some((step, x)) = due.pop() {
        if death[x] == 0 {
            death[x] = step;
            due.extend(links[x].iter().filter(|l| death[l.0] != 0).map(|(_, c)| (step.min(c.until), c.value)));
        }
    }
    death
}

/// Names each object's strongly connected component, by Kosaraju's method.
fn components(holds: &[Vec<usize>]) -> Vec<usize> {
    let n = holds.len();
    let (mut held_by, mut visited, mut finished) = (vec![vec![]; n], vec![false; n], vec![]);
    let mut stack: Vec<(usize, bool)> = (1..n).map(|x| (x, false)).collect();
    while let Some((x, finishing)) = stack.pop() {
        if finishing {
            finished.push(x);
        } else if !visited[x] {
            visited[x] = true;
            stack.push((x, true));
            for &y in &holds[x] {
                held_by[y].push(x);
                stack.push((y, false));
            }
        }
    }
    let mut group = vec![NIL; n];
    for &root in finished.iter().rev() {
        let mut stack = vec![root];
        while let Some(x) = stack.pop() {
            if group[x] == NIL {
                group[x] = root;
                stack.extend(&held_by[x]);
            }
        }
    }
    group
}

fn death_order(death: &[usize], links: &Links) -> HashMap<usize, Vec<String>> {
    let n = death.len();
    let held = |x: usize| {
        let together = links[x].iter().filter(|l| death[l.1.value] == death[x] && death[l.0].min(l.1.cut) >= death[x]);
        together.map(|l| l.1.value).collect()
    };
    let holds: Vec<Vec<usize>> = (0..n).map(held).collect();
    let group = components(&holds);
    let (mut members, mut exits) = (vec![vec![]; n], vec![vec![]; n]);
    let (mut waiting, mut listed) = (vec![0; n], vec![0; n]);
    for x in 1..n {
        members[group[x]].push(x);
        for &y in holds[x].iter().filter(|&&y| group[y] != group[x]) {
            exits[group[x]].push(group[y]);
            waiting[group[y]] += 1;
        }
    }
    let mut ready: BTreeSet<usize> = (1..n).filter(|&x| waiting[group[x]] == 0).collect();
    let mut order: HashMap<usize, Vec<String>> = HashMap::new();
    while let Some(x) = ready.pop_first() {
        order.entry(death[x]).or_default().push(x.to_string());
        listed[group[x]] += 1;
        if listed[group[x]] == members[group[x]].len() {
            for &later in &exits[group[x]] {
                waiting[later] -= 1;
                if waiting[later] == 0 {
                    ready.extend(&members[later]);
                }
            }
        }
    }
    order
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let program: Vec<Vec<&str>> = input.lines().map(|line| line.split(' ').collect()).collect();
    let mut machine = Machine { last_seen: vec![0], ..Machine::default() };
    machine.run(&program);

    let mut seen = machine.last_seen;
    let mut links = vec![vec![]; seen.len()];
    for (&place, &content) in machine.places.iter().filter(|(_, content)| content.value != NIL) {
        match place {
            Place::Variable(_) => seen[content.value] = FOREVER,
            Place::Field(owner, _) => links[owner].push((owner, content)),
            Place::Entry(owner, key) => {
                links[owner].push((key, content));
                links[key].push((owner, content));
            }
        }
    }
    for block in &machine.blocks {
        if let Block::Keep(x) = block {
            seen[*x] = FOREVER;
        }
    }
    let order = death_order(&death_steps(&seen, &links), &links);
    let (mut alive, mut out) = (0, Vec::new());
    for step in 1..=machine.step {
        match machine.events.remove(&step) {
            Some(Event::Birth) => alive += 1,
            Some(Event::Count) => out.push(format!("count {alive}")),
            Some(Event::Text(text)) => out.push(text),
            None => {}
        }
        if let Some(dead) = order.get(&step) {
            alive -= dead.len();
            out.push(format!("dead {step}: {}", dead.join(" ")));
        }
    }
    out.push(format!("stop {} {alive}", machine.step));
    println!("{}", out.join("\n"));
}
