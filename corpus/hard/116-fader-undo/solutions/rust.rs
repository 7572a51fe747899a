use std::io::{read_to_string, stdin};
use std::rc::Rc;

/// Any series of edits: a slope of 1 or -1, clamped between its values at 0 and at M.
#[derive(Clone, Copy)]
struct Move {
    at_zero: i64,
    at_top: i64,
    shift: i64,
}

impl Move {
    fn new(at_zero: i64, at_top: i64, shift: i64) -> Move {
        // Only a constant move can have a shift beyond 2M, and it needs none.
        let shift = if at_zero == at_top { 0 } else { shift };
        Move {
            at_zero,
            at_top,
            shift,
        }
    }

    fn sign(self) -> i64 {
        (self.at_top - self.at_zero).signum()
    }

    fn apply(self, level: i64) -> i64 {
        let (low, high) = (self.at_zero.min(self.at_top), self.at_zero.max(self.at_top));
        (self.sign() * level + self.shift).clamp(low, high)
    }

    fn then(self, next: Move) -> Move {
        let shift = next.sign() * self.shift + next.shift;
        Move::new(next.apply(self.at_zero), next.apply(self.at_top), shift)
    }
}

/// What steps do to a history with L open entries: remove some, then append others.
#[derive(Clone)]
struct Change {
    removes: i64,
    length: i64,
    open_after: i64,
    effect: Move,
    /// The newest `drops` of the entries removed are undone. The rest join the first one appended.
    drops: i64,
    /// The first entry appended is nothing but those, so it is missing if none of them is open.
    hollow: bool,
    /// The entries appended: the oldest few of one change, the move of all that are not undone,
    /// and those of another.
    parts: Option<Rc<(Change, i64, Move, Change)>>,
}

/// Steps, with the adds at each end set apart because a neighbour may join them.
#[derive(Clone)]
struct Stretch {
    steps: i64,
    first: Change,
    /// None if every step is an add.
    middle: Option<Change>,
    last: Change,
}

struct Line {
    is_group: bool,
    whole: Stretch,
    once: Stretch,
    body: Vec<Line>,
}

struct Desk {
    top: i64,
    limit: i64,
}

impl Desk {
    fn nothing(&self) -> Change {
        Change {
            removes: 0,
            length: 0,
            open_after: self.limit,
            effect: Move::new(0, self.top, 0),
            drops: 0,
            hollow: false,
            parts: None,
        }
    }

    fn entry(&self, effect: Move) -> Change {
        Change {
            length: 1,
            effect,
            ..self.nothing()
        }
    }

    fn stretch(&self, steps: i64, middle: Option<Change>) -> Stretch {
        Stretch {
            steps,
            first: self.nothing(),
            middle,
            last: self.nothing(),
        }
    }

    /// The move made by the oldest `count` entries that a change appends.
    fn oldest(&self, change: &Change, count: i64) -> Move {
        match change.parts.as_deref() {
            _ if count == 0 => self.nothing().effect,
            Some((older, kept, _, _)) if count <= *kept => self.oldest(older, count),
            Some((_, _, effect, newer)) if count < change.length => {
                effect.then(self.oldest(newer, count + newer.length - change.length))
            }
            _ => change.effect,
        }
    }

    fn then(&self, a: &Change, b: &Change) -> Change {
        let removed = b.removes.min(a.open_after);
        let undone = b.drops.min(a.open_after);
        let kept = (a.length - removed).max(0);
        let alive = (a.length - undone).max(0);
        let missing = b.hollow && undone == a.open_after;
        let added = b.length - i64::from(missing);
        let kept_move = self.oldest(a, alive);
        Change {
            removes: a.removes + (removed - a.length).max(0),
            length: kept + added,
            open_after: b.open_after.min(a.open_after - removed + added),
            drops: match alive {
                0 => a.removes + undone - a.length,
                _ => a.drops,
            },
            hollow: match kept {
                0 => b.hollow && !missing && alive <= i64::from(a.hollow),
                _ => a.hollow,
            },
            effect: kept_move.then(b.effect),
            parts: Some(Rc::new((a.clone(), kept, kept_move, b.clone()))),
        }
    }

    fn merge(&self, a: &Change, b: &Change) -> Change {
        match a.length + b.length {
            0 => self.nothing(),
            _ => self.entry(a.effect.then(b.effect)),
        }
    }

    fn join(&self, a: &Stretch, b: &Stretch) -> Stretch {
        let steps = a.steps + b.steps;
        let Some(before) = &a.middle else {
            return Stretch {
                steps,
                first: self.merge(&a.first, &b.first),
                ..b.clone()
            };
        };
        let seam = self.merge(&a.last, &b.first);
        let Some(after) = &b.middle else {
            return Stretch {
                steps,
                last: seam,
                ..a.clone()
            };
        };
        let middle = Some(self.then(&self.then(before, &seam), after));
        Stretch {
            steps,
            first: a.first.clone(),
            middle,
            last: b.last.clone(),
        }
    }

    fn times(&self, once: &Stretch, count: i64) -> Stretch {
        if count == 0 {
            return self.stretch(0, None);
        }
        let half = self.times(once, count / 2);
        match count % 2 {
            0 => self.join(&half, &half),
            _ => self.join(&self.join(&half, &half), once),
        }
    }

    /// What the steps do to an empty history.
    fn flatten(&self, stretch: &Stretch) -> Change {
        let empty = Change {
            open_after: 0,
            ..self.nothing()
        };
        let first = self.then(&empty, &stretch.first);
        match &stretch.middle {
            Some(middle) => self.then(&self.then(&first, middle), &stretch.last),
            None => first,
        }
    }

    fn group(&self, body: &Stretch) -> Stretch {
        let change = self.merge(&self.flatten(body), &self.nothing());
        self.stretch(body.steps + 1, Some(change))
    }

    fn step(&self, verb: &str, n: i64) -> Stretch {
        let Desk { top, limit } = *self;
        let change = match verb {
            "add" => {
                let first = self.entry(Move::new(n.max(0), top.min(top + n), n));
                return Stretch {
                    first,
                    ..self.stretch(1, None)
                };
            }
            "set" => self.entry(Move::new(n, n, 0)),
            "flip" => self.entry(Move::new(top, 0, top)),
            "undo" => Change {
                removes: n.min(limit),
                drops: n.min(limit),
                open_after: (limit - n).max(0),
                ..self.nothing()
            },
            "squash" => Change {
                removes: n.min(limit),
                length: 1,
                hollow: true,
                open_after: (limit - n).max(0) + 1,
                ..self.nothing()
            },
            _ => Change {
                open_after: n.min(limit),
                ..self.nothing()
            },
        };
        self.stretch(1, Some(change))
    }

    /// Reads lines up to the next `end`, and returns them with the stretch that they make.
    fn parse(&self, rows: &mut dyn Iterator<Item = &str>) -> (Vec<Line>, Stretch) {
        let (mut lines, mut total) = (Vec::new(), self.stretch(0, None));
        while let Some(row) = rows.next().filter(|&row| row != "end") {
            let (verb, number) = row.split_once(' ').unwrap_or((row, "0"));
            let n = number.parse().unwrap();
            let (body, once) = match verb {
                "repeat" | "group" => self.parse(rows),
                _ => (Vec::new(), self.step(verb, n)),
            };
            let whole = match verb {
                "repeat" => self.times(&once, n),
                "group" => self.group(&once),
                _ => once.clone(),
            };
            total = self.join(&total, &whole);
            lines.push(Line {
                is_group: verb == "group",
                whole,
                once,
                body,
            });
        }
        (lines, total)
    }

    fn perform(&self, lines: &[Line], stop: i64) -> Stretch {
        let mut result = self.stretch(0, None);
        for line in lines {
            let left = stop - result.steps;
            let part = if left == 0 {
                break;
            } else if line.whole.steps <= left {
                line.whole.clone()
            } else if line.is_group {
                self.group(&self.perform(&line.body, left - 1))
            } else {
                let rounds = self.times(&line.once, left / line.once.steps);
                self.join(&rounds, &self.perform(&line.body, left % line.once.steps))
            };
            result = self.join(&result, &part);
        }
        result
    }
}

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let head: Vec<i64> = numbers.take(4).collect();
    let desk = Desk {
        top: head[0],
        limit: head[2],
    };
    let mut rows = text.lines().skip(2);
    let (script, _) = desk.parse(&mut rows.by_ref().take(head[3] as usize));
    for stop in rows {
        let change = desk.flatten(&desk.perform(&script, stop.parse().unwrap()));
        let open = change.open_after;
        println!("{} {} {open}", change.effect.apply(head[1]), change.length);
    }
}
