use std::cell::Cell;
use std::collections::HashMap;
use std::io;

// Leaving the D-th block is REST + D, so the greatest ending among parallel bodies prevails.
const FINISH: u64 = 0;
const REST: u64 = 1;

/// The decided tests of a tick, by line.
type Answers = HashMap<usize, bool>;

#[derive(Default)]
struct Statement<'a> {
    line: usize,
    word: &'a str,
    signal: usize,
    number: u64,
    about: bool,
    bodies: Vec<Vec<Statement<'a>>>,
    resting: Cell<bool>,
    passes_left: Cell<u64>,
}

/// Trials with one ending that do or do not ask the watched test, and how often they send its signal.
#[derive(Clone, Copy)]
struct Outcome {
    ending: u64,
    asked: bool,
    low: u64,
    high: u64,
}

/// Reads the bodies of a block, and an empty one that stands in for a missing else.
fn parse<'a>(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Vec<Vec<Statement<'a>>> {
    let mut bodies = vec![vec![]];
    while let Some((line, text)) = lines.next() {
        let words: Vec<&str> = text.split(' ').collect();
        match words[0] {
            "end" => break,
            "else" | "and" => bodies.push(vec![]),
            word => bodies.last_mut().unwrap().push(Statement {
                line,
                word,
                signal: words.get(1).and_then(|s| "abcdef".find(s)).unwrap_or(0),
                number: words[words.len() - 1].parse().unwrap_or(0),
                about: words.contains(&"about"),
                bodies: if matches!(word, "send" | "wait" | "leave") { vec![] } else { parse(lines) },
                ..Default::default()
            }),
        }
    }
    bodies.push(vec![]);
    bodies
}

fn walk<'a>(body: &'a [Statement<'a>]) -> Vec<&'a Statement<'a>> {
    body.iter().flat_map(|s| [s].into_iter().chain(s.bodies.iter().flat_map(|b| walk(b)))).collect()
}

/// The statements that running the body may reach, and whether each is resumed.
fn remaining<'a>(body: &'a [Statement<'a>], resume: bool) -> Vec<(&'a Statement<'a>, bool)> {
    let rest = body.iter().skip_while(|s| resume && !s.resting.get());
    rest.enumerate().map(|(i, s)| (s, resume && i == 0)).collect()
}

fn after_all(ending: u64) -> u64 {
    match ending {
        FINISH | REST => ending,
        2 => FINISH,
        _ => ending - 1,
    }
}

fn only(ending: u64, sent: u64) -> Vec<Outcome> {
    vec![Outcome { ending, asked: false, low: sent, high: sent }]
}

/// The least and the greatest count that suit a test.
fn window(test: &Statement) -> (u64, u64) {
    let k = test.number;
    if test.about { (k - k / 5, k + k / 5) } else { (k, u64::MAX / 2) }
}

/// Ranges merge only if they begin in the same band, so no gap inside a range is wide enough to
/// hold the watched test's window.
fn combine(first: &[Outcome], second: &[Outcome], parallel: bool, watched: &Statement) -> Vec<Outcome> {
    let (bottom, top) = window(watched);
    let band = top - bottom + 2;
    let nothing = only(FINISH, 0);
    let mut result: Vec<Outcome> = vec![];
    for a in first {
        for b in if parallel || a.ending == FINISH { second } else { &nothing } {
            let (ending, asked) = (a.ending.max(b.ending), a.asked || b.asked);
            let (low, high) = ((a.low + b.low).min(top + 1), a.high + b.high);
            match result.iter_mut().find(|o| (o.ending, o.asked, o.low / band) == (ending, asked, low / band)) {
                Some(known) => (known.low, known.high) = (known.low.min(low), known.high.max(high)),
                None => result.push(Outcome { ending, asked, low, high }),
            }
        }
    }
    result
}

fn repeated(pass: &[Outcome], times: u64, watched: &Statement) -> Vec<Outcome> {
    if times == 0 {
        return only(FINISH, 0);
    }
    let pairs = repeated(&combine(pass, pass, false, watched), times / 2, watched);
    if times % 2 == 1 { combine(&pairs, pass, false, watched) } else { pairs }
}

fn summarize(body: &[Statement], resume: bool, answers: &Answers, watched: &Statement) -> Vec<Outcome> {
    remaining(body, resume).into_iter().fold(only(FINISH, 0), |before, (s, resumed)| {
        combine(&before, &summarize_one(s, resumed, answers, watched), false, watched)
    })
}

fn summarize_one(s: &Statement, resume: bool, answers: &Answers, watched: &Statement) -> Vec<Outcome> {
    let inner: Vec<_> = s.bodies.iter().map(|body| summarize(body, resume, answers, watched)).collect();
    let ask = |yes: &[Outcome], no: &[Outcome]| {
        let outcomes = match answers.get(&s.line) {
            Some(true) => yes.to_vec(),
            Some(false) => no.to_vec(),
            None => [yes, no].concat(),
        };
        outcomes.into_iter().map(|o| Outcome { asked: o.asked || s.line == watched.line, ..o }).collect()
    };
    match (s.word, resume) {
        ("send", _) => only(FINISH, u64::from(s.signal == watched.signal)),
        ("wait", false) => only(REST, 0),
        ("wait", true) => only(FINISH, 0),
        ("leave", _) => only(REST + s.number, 0),
        ("repeat", false) => repeated(&inner[0], s.number, watched),
        ("repeat", true) => {
            let fresh = summarize(&s.bodies[0], false, answers, watched);
            combine(&inner[0], &repeated(&fresh, s.passes_left.get(), watched), false, watched)
        }
        ("all", _) => {
            let together = inner.iter().fold(only(FINISH, 0), |a, b| combine(&a, b, true, watched));
            together.into_iter().map(|o| Outcome { ending: after_all(o.ending), ..o }).collect()
        }
        ("if", false) => ask(&inner[0], &inner[1]),
        ("until", true) => ask(&only(FINISH, 0), &inner[0]),
        ("freeze", true) => ask(&only(REST, 0), &inner[0]),
        // At most one body runs, and the other counts as empty.
        _ => combine(&inner[0], &inner[1], false, watched),
    }
}

/// Returns the answers and the lines that were forced.
fn decide(script: &[Statement], resume: bool, counts: &[u64; 6]) -> (Answers, Vec<usize>) {
    let mut tests = walk(script);
    tests.retain(|s| matches!(s.word, "if" | "until" | "freeze"));
    let (mut answers, mut forced) = (Answers::new(), vec![]);
    loop {
        let (mut clear, mut unclear) = (vec![], vec![]);
        for test in tests {
            let outcomes = summarize(script, resume, &answers, test);
            let ((bottom, top), given) = (window(test), counts[test.signal]);
            let yes = outcomes.iter().any(|o| o.asked && given + o.low <= top && given + o.high >= bottom);
            let no = outcomes.iter().any(|o| o.asked && (given + o.low < bottom || given + o.high > top));
            if yes != no {
                clear.push((test.line, yes));
            } else if yes {
                unclear.push(test);
            }
        }
        if clear.is_empty() {
            if unclear.is_empty() {
                return (answers, forced);
            }
            let line = unclear.remove(0).line;
            forced.push(line);
            clear.push((line, false));
        }
        answers.extend(clear);
        tests = unclear;
    }
}

fn perform(body: &[Statement], resume: bool, answers: &Answers, counts: &mut [u64; 6]) -> u64 {
    for (s, resumed) in remaining(body, resume) {
        let ending = perform_one(s, resumed, answers, counts);
        if ending == REST {
            s.resting.set(true);
        } else {
            walk(std::slice::from_ref(s)).iter().for_each(|abandoned| abandoned.resting.set(false));
        }
        if ending != FINISH {
            return ending;
        }
    }
    FINISH
}

fn perform_one(s: &Statement, resume: bool, answers: &Answers, counts: &mut [u64; 6]) -> u64 {
    match (s.word, resume) {
        ("send", _) => {
            counts[s.signal] += 1;
            FINISH
        }
        ("wait", false) => REST,
        ("wait", true) => FINISH,
        ("leave", _) => REST + s.number,
        ("repeat", _) => {
            if !resume {
                s.passes_left.set(s.number);
            }
            let (resumed, left) = (perform(&s.bodies[0], true, answers, counts), s.passes_left.get());
            if resumed != FINISH || left == 0 {
                return resumed;
            }
            let mut once = [0; 6];
            let ending = perform(&s.bodies[0], false, answers, &mut once);
            let passes = if ending == FINISH { left } else { 1 };
            s.passes_left.set(left - passes);
            for (count, sent) in counts.iter_mut().zip(once) {
                *count += passes * sent;
            }
            ending
        }
        ("if", false) => perform(&s.bodies[usize::from(!answers[&s.line])], false, answers, counts),
        ("until", true) if answers[&s.line] => FINISH,
        ("freeze", true) if answers[&s.line] => REST,
        _ => {
            let ending = s.bodies.iter().map(|body| perform(body, resume, answers, counts)).fold(FINISH, u64::max);
            if s.word == "all" { after_all(ending) } else { ending }
        }
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let (ticks, lines): (Vec<&str>, Vec<&str>) = input.lines().partition(|line| line.starts_with("tick"));
    let script = parse(&mut (1..).zip(lines)).remove(0);
    let mut resume = false;
    for tick in ticks {
        let mut counts = [0; 6];
        for signal in tick.split(' ').skip(1) {
            counts["abcdef".find(signal).unwrap()] += 1;
        }
        let (answers, forced) = decide(&script, resume, &counts);
        resume = perform(&script, resume, &answers, &mut counts) == REST;
        let mut report: Vec<String> = counts.iter().map(u64::to_string).collect();
        if !forced.is_empty() {
            report.push("forced".into());
            report.extend(forced.iter().map(usize::to_string));
        }
        report.push(if resume { "rests" } else { "finished" }.into());
        report.extend(walk(&script).iter().filter(|s| s.word == "wait" && s.resting.get()).map(|s| s.line.to_string()));
        println!("{}", report.join(" "));
    }
}
