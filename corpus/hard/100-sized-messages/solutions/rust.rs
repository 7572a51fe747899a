//! A text is hopeful if, padded with blanks to some length, it can be filled in as a value.
use std::collections::HashMap;

const LIMIT: usize = 60;
const ALPHABET: &str = ",-0123456789:<=>[]abcd{}";
const SHORT: usize = (1 << 10) - 1;

fn fits(pattern: &str, at: usize, literal: &str) -> bool {
    pattern
        .get(at..at + literal.len())
        .is_some_and(|part| literal.starts_with(part.trim_end()))
}

/// What lies between `head` and `tail`, if the pattern can begin and end with them.
fn inside<'a>(pattern: &'a str, head: &str, tail: &str) -> Option<&'a str> {
    let last = pattern.len().checked_sub(1)?;
    (head.len() <= last && fits(pattern, 0, head) && fits(pattern, last, tail))
        .then(|| &pattern[head.len()..last])
}

fn spell_run(first: usize, last: usize) -> String {
    match last - first {
        0 => first.to_string(),
        1 => format!("{first},{last}"),
        _ => format!("{first}-{last}"),
    }
}

fn numbers(items: &[&str]) -> bool {
    let mut unused = (0..256).map(|n| n.to_string());
    items.iter().all(|item| {
        item.len() <= 3 && unused.any(|text| text.len() == item.len() && fits(item, 0, &text))
    })
}

// A run `5-9` can give way to `5,9`, which is as long and uses fewer members. So the blank part of
// a set has no three members in a row, and each takes two or three characters with its separator.
// `free` has a bit for each member that no item has taken.

fn most_members(free: usize) -> usize {
    match free {
        0 => 0,
        _ if free & 3 == 3 => 2 + most_members(free >> 3),
        _ => (free & 1) + most_members(free >> 1),
    }
}

/// How many one-digit members a set might have, if its members take `size` characters.
fn short_counts(free: usize, size: usize) -> Vec<usize> {
    (0..=most_members(free & SHORT).min(size / 2))
        .filter(|n| (size - 2 * n) % 3 == 0 && size - 2 * n <= 3 * most_members(free >> 10))
        .collect()
}

/// A test by counting, which every way to finish this set and the later ones passes.
fn enough(free: usize, low: usize, size: usize, later: &[&str]) -> bool {
    let later_size = later.first().map_or(0, |inside| inside.len() + 1);
    let others = short_counts(free, later_size);
    let (Some(fewest), Some(most)) = (others.first(), others.last()) else {
        return false;
    };
    let [short, long] = [free & SHORT, free >> 10].map(|part| part.count_ones() as usize);
    short_counts(free >> low << low, size).iter().any(|own| {
        (own + later.len() * fewest..=own + later.len() * most)
            .step_by(3)
            .any(|n| n <= short && size + later.len() * later_size <= 2 * n + 3 * long)
    })
}

/// Whether the rest of one set and the insides of the later ones can be filled.
fn runs(pattern: &str, later: &[&str], low: usize, free: usize) -> bool {
    let ranged = pattern.bytes().take(3).any(|c| c == b'-');
    enough(free, low, pattern.len() + 1, later)
        && (low..25).any(|first| {
            (first..if ranged { 25 } else { first + 2 })
                .take_while(|last| free >> last & 1 == 1)
                .any(|last| {
                    let left = free - ((2 << last) - (1 << first));
                    let run = spell_run(first, last);
                    if !fits(pattern, 0, &run) {
                        false
                    } else if run.len() == pattern.len() {
                        later.is_empty() || runs(later[0], &later[1..], 0, left)
                    } else {
                        fits(pattern, run.len(), ",")
                            && runs(&pattern[run.len() + 1..], later, last + 2, left)
                    }
                })
        })
}

fn sets(items: &[&str]) -> bool {
    let insides: Option<Vec<&str>> = items.iter().map(|item| inside(item, "<", ">")).collect();
    insides.is_some_and(|all| all[0].is_empty() || runs(all[0], &all[1..], 0, (1 << 25) - 1))
}

/// Bit k of a `banned` argument rules out the kth key.
#[derive(Default)]
struct Filler {
    fields: HashMap<(String, usize, u8), bool>,
    values: HashMap<(String, u8), bool>,
}

impl Filler {
    fn record(&mut self, pattern: &str, banned: u8) -> bool {
        inside(pattern, &format!("{{{}:", pattern.len()), "}")
            .is_some_and(|body| body.is_empty() || self.fields(body, 0, banned))
    }

    fn fields(&mut self, pattern: &str, first_key: usize, banned: u8) -> bool {
        let question = (pattern.to_string(), first_key, banned);
        if let Some(&known) = self.fields.get(&question) {
            return known;
        }
        let answer = (first_key..4).any(|key| {
            let inner = banned | 1 << key;
            if inner == banned || !fits(pattern, 0, ["a=", "b=", "c=", "d="][key]) {
                return false;
            }
            self.value(&pattern[2..], inner)
                || (3..pattern.len()).any(|end| {
                    fits(pattern, end, ",")
                        && self.value(&pattern[2..end], inner)
                        && self.fields(&pattern[end + 1..], key + 1, banned)
                })
        });
        self.fields.insert(question, answer);
        answer
    }

    fn one_kind(&mut self, items: &[&str], banned: u8) -> bool {
        numbers(items) || sets(items) || items.iter().all(|item| self.record(item, banned))
    }

    fn list(&mut self, pattern: &str, banned: u8) -> bool {
        inside(pattern, "[", "]").is_some()
            && (1..pattern.len() / 2).any(|count| {
                let Some(body) = inside(pattern, &format!("[{count}:"), "]") else {
                    return false;
                };
                let stride = (body.len() + 1) / count;
                if stride < 2 || stride * count != body.len() + 1 {
                    return false;
                }
                let items: Vec<&str> = (0..count)
                    .map(|index| &body[index * stride..][..stride - 1])
                    .collect();
                (1..count).all(|index| fits(body, index * stride - 1, ","))
                    && self.one_kind(&items, banned)
            })
    }

    fn value(&mut self, pattern: &str, banned: u8) -> bool {
        let question = (pattern.to_string(), banned);
        if let Some(&known) = self.values.get(&question) {
            return known;
        }
        let answer = self.one_kind(&[pattern], banned) || self.list(pattern, banned);
        self.values.insert(question, answer);
        answer
    }

    fn hopeful(&mut self, text: &str) -> bool {
        (text.len()..=LIMIT).any(|length| self.value(&format!("{text:length$}"), 0))
    }

    fn is_message(&mut self, text: &str) -> bool {
        text.len() <= LIMIT && self.value(text, 0)
    }

    fn report(&mut self, line: &str) -> String {
        if self.is_message(line) {
            return "ok".to_string();
        }
        let good = (1..=line.len())
            .take_while(|&end| self.hopeful(&line[..end]))
            .count();
        let prefix = &line[..good];
        let mut expected: String = ALPHABET
            .chars()
            .filter(|c| self.hopeful(&format!("{prefix}{c}")))
            .collect();
        if self.is_message(prefix) {
            expected.push('$');
        }
        format!("error {} {expected}", good + 1)
    }
}

fn main() {
    let mut filler = Filler::default();
    for line in std::io::stdin().lines() {
        println!("{}", filler.report(&line.unwrap()));
    }
}
