use std::io;

#[derive(Default)]
struct Bin {
    name: String,
    cap: i64,
    case: i64,
    low: i64,
    batch: i64,
    level: i64,
    ordered: bool,
    spilled: i64,
    short: i64,
    shipped: i64,
}

impl Bin {
    fn put(&mut self, line: usize, quantity: i64) {
        self.level += quantity;
        if self.level > self.cap {
            println!("{line} spilled {}", self.level - self.cap);
            self.spilled += self.level - self.cap;
            self.level = self.cap;
        }
    }

    fn reorder(&mut self, line: usize) {
        if self.level < self.low && !self.ordered {
            self.ordered = true;
            println!("{line} ordered");
        }
    }

    fn take(&mut self, line: usize, quantity: i64) {
        self.level -= quantity;
        if self.level < 0 {
            println!("{line} short {}", -self.level);
            self.short -= self.level;
            self.level = 0;
        }
        self.reorder(line);
    }

    fn ship(&mut self, line: usize) {
        let cases = self.level / self.case;
        self.level %= self.case;
        self.shipped += cases;
        println!("{line} shipped {cases}");
        self.reorder(line);
    }

    fn arrive(&mut self, line: usize) {
        if self.ordered {
            self.ordered = false;
            self.put(line, self.batch);
        } else {
            println!("{line} unexpected");
        }
    }

    fn count(&mut self, line: usize, quantity: i64) {
        if quantity > self.cap {
            println!("{line} rejected");
        } else if quantity != self.level {
            println!("{line} adjusted {}", quantity - self.level);
            self.level = quantity;
        }
    }

    fn summary(&self) -> String {
        let order = if self.ordered { "open" } else { "none" };
        format!(
            "{} {} {order} {} {} {}",
            self.name, self.level, self.spilled, self.short, self.shipped
        )
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut bins: Vec<Bin> = Vec::new();
    for (line, text) in (1..).zip(input.lines()) {
        let words: Vec<&str> = text.split(' ').collect();
        let n: Vec<i64> = words[2..].iter().map(|word| word.parse().unwrap()).collect();
        match (words[0], bins.iter_mut().find(|bin| bin.name == words[1])) {
            ("bin", Some(_)) => println!("{line} duplicate"),
            ("bin", None) => bins.push(Bin {
                name: words[1].to_owned(),
                cap: n[0],
                case: n[1],
                low: n[2],
                batch: n[3],
                ..Bin::default()
            }),
            (_, None) => println!("{line} unknown"),
            ("put", Some(bin)) => bin.put(line, n[0]),
            ("take", Some(bin)) => bin.take(line, n[0]),
            ("ship", Some(bin)) => bin.ship(line),
            ("arrive", Some(bin)) => bin.arrive(line),
            ("count", Some(bin)) => bin.count(line, n[0]),
            ("show", Some(bin)) => println!("{line} {}", bin.summary()),
            _ => {}
        }
    }
    for bin in &bins {
        println!("end {}", bin.summary());
    }
}
