//! A text is hopeful if, padded with blanks to some length, it can be filled in as a value.
use std::collections::HashMap;

const LIMIT: usize = 60;
const ALPHABET: &str = ",-0123456789:<=>[]abcd{}";

#[derive(Clone, Copy)]
enum Kind {
    Number,
    Set,
    Record,
}

const KINDS: [Kind; 3] = [Kind::Number, Kind::Set, Kind::Record];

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

/// Bit k of a `banned` argument rules out the kth key.
#[derive(Default)]
struct Filler {
    runs: HashMap<(String, usize), Option<usize>>,
    fields: HashMap<(String, usize, u8), bool>,
    values: HashMap<(String, u8), bool>,
}

impl Filler {
    /// Fills a pattern with integers of at least `low`, and returns the smallest `low` that can
    /// be left to the next item of a list.
    fn item(&mut self, kind: Kind, pattern: &str, low: usize, banned: u8) -> Option<usize> {
        match kind {
            Kind::Number if pattern.len() > 3 => None,
            Kind::Number => (low..256).find_map(|n| {
                let text = n.to_string();
                (text.len() == pattern.len() && fits(pattern, 0, &text)).then_some(n + 1)
            }),
            Kind::Set => match inside(pattern, "<", ">")? {
                "" => Some(low),
                body => self.runs(body, low),
            },
            Kind::Record => {
                let body = inside(pattern, &format!("{{{}:", pattern.len()), "}")?;
                (body.is_empty() || self.fields(body, 0, banned)).then_some(0)
            }
        }
    }

    fn runs(&mut self, pattern: &str, low: usize) -> Option<usize> {
        let question = (pattern.to_string(), low);
        if let Some(&known) = self.runs.get(&question) {
            return known;
        }
        let mut bounds = Vec::new();
        for first in (low..25).filter(|first| fits(pattern, 0, &first.to_string())) {
            for last in first..25 {
                let run = spell_run(first, last);
                if !fits(pattern, 0, &run) {
                    continue;
                }
                if run.len() == pattern.len() {
                    bounds.push(last + 1);
                } else if fits(pattern, run.len(), ",") {
                    bounds.extend(self.runs(&pattern[run.len() + 1..], last + 2));
                }
            }
        }
        let best = bounds.into_iter().min();
        self.runs.insert(question, best);
        best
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

    fn items(&mut self, kind: Kind, body: &str, stride: usize, banned: u8) -> bool {
        (0..body.len())
            .step_by(stride)
            .try_fold(0, |low, start| {
                if start > 0 && !fits(body, start - 1, ",") {
                    return None;
                }
                self.item(kind, &body[start..start + stride - 1], low, banned)
            })
            .is_some()
    }

    fn list(&mut self, pattern: &str, banned: u8) -> bool {
        inside(pattern, "[", "]").is_some()
            && (1..pattern.len() / 2).any(|count| {
                let Some(body) = inside(pattern, &format!("[{count}:"), "]") else {
                    return false;
                };
                let stride = (body.len() + 1) / count;
                stride >= 2
                    && stride * count == body.len() + 1
                    && KINDS
                        .iter()
                        .any(|&kind| self.items(kind, body, stride, banned))
            })
    }

    fn value(&mut self, pattern: &str, banned: u8) -> bool {
        let question = (pattern.to_string(), banned);
        if let Some(&known) = self.values.get(&question) {
            return known;
        }
        let answer = KINDS
            .iter()
            .any(|&kind| self.item(kind, pattern, 0, banned).is_some())
            || self.list(pattern, banned);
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
