use std::collections::VecDeque;
use std::io;
use std::ops::Sub;

/// Adding this to the gross moves a primary charge by a multiple of 200, and so any share by a
/// multiple of 20: an even number of every unit. No rounding changes direction.
const PERIOD: i64 = 2000;

/// An amount now, and its change for each PERIOD added to the gross.
#[derive(Clone, Copy)]
struct Line {
    value: i64,
    slope: i64,
}

impl Sub for Line {
    type Output = Line;

    fn sub(self, other: Line) -> Line {
        Line {
            value: self.value - other.value,
            slope: self.slope - other.slope,
        }
    }
}

impl Line {
    fn after(self, rows: i64) -> Line {
        Line {
            value: self.value + rows * self.slope,
            slope: self.slope,
        }
    }
}

fn flat(value: i64) -> Line {
    Line { value, slope: 0 }
}

fn rising(value: i64) -> Line {
    Line {
        value,
        slope: PERIOD,
    }
}

struct Fee<'a> {
    base: &'a str,
    rate: i64,
    rounding: &'a str,
    unit: i64,
    free: i64,
    low: i64,
    high: i64,
    unpaid: &'a str,
}

/// Payments PERIOD apart, shortened until every comparison made holds for all of them.
struct Run {
    length: i64,
}

impl Run {
    fn less(&mut self, a: Line, b: Line) -> bool {
        let Line { value: gap, slope } = b - a;
        if gap > 0 && slope < 0 {
            self.length = self.length.min((gap - 1) / -slope + 1);
        } else if gap <= 0 && slope > 0 {
            self.length = self.length.min(-gap / slope + 1);
        }
        gap > 0
    }

    fn amount_due(&mut self, fee: &Fee, base: Line) -> Line {
        if !self.less(flat(fee.free), base) {
            return flat(0);
        }
        let tenths = (base.value - fee.free) * fee.rate;
        let (units, extra) = (tenths / (10 * fee.unit), tenths % (10 * fee.unit));
        let upward = match fee.rounding {
            "up" => extra > 0,
            "near" => extra + units % 2 > 5 * fee.unit,
            _ => false,
        };
        let share = Line {
            value: (units + i64::from(upward)) * fee.unit,
            slope: base.slope * fee.rate / 10,
        };
        if self.less(share, flat(fee.low)) {
            flat(fee.low)
        } else if self.less(flat(fee.high), share) {
            flat(fee.high)
        } else {
            share
        }
    }

    /// The net is -1 for a refused payment.
    fn net(&mut self, fees: &[Fee], value: i64) -> Line {
        let gross = rising(value);
        let (mut left, mut rest, mut primary) = (gross, gross, Vec::new());
        for fee in fees {
            let base = match fee.base {
                "gross" => gross,
                "rest" => rest,
                "fees" => gross - rest,
                number => primary[number.parse::<usize>().unwrap() - 1],
            };
            let mut charge = self.amount_due(fee, base);
            if self.less(left, charge) {
                charge = match fee.unpaid {
                    "cut" => left,
                    "skip" => flat(0),
                    _ => return flat(-1),
                };
            }
            left = left - charge;
            if fee.base == "gross" {
                primary.push(charge);
                rest = left;
            }
        }
        left
    }
}

/// A zone is a range of rows in which the net at each place is linear.
/// A gross is row * PERIOD + place. The nets are those of the first row.
struct Zone {
    first: i64,
    nets: Vec<Line>,
    /// The first and the last row, each with its greatest net.
    peaks: [(i64, i64); 2],
}

fn find_zones(fees: &[Fee], rows: i64) -> Vec<Zone> {
    let (mut zones, mut first) = (Vec::new(), 0);
    while first < rows {
        let mut run = Run { length: rows - first };
        let nets: Vec<Line> = (0..PERIOD).map(|i| run.net(fees, first * PERIOD + i)).collect();
        let peak = |n| nets.iter().map(|net| net.after(n).value).fold(-1, i64::max);
        let peaks = [0, run.length - 1].map(|n| (first + n, peak(n)));
        zones.push(Zone { first, nets, peaks });
        first += run.length;
    }
    zones
}

/// The nets of consecutive rows.
fn stretch(zones: &[Zone], first: i64, count: i64) -> Vec<Line> {
    let mut nets = Vec::new();
    for row in first..first + count {
        match zones.iter().rfind(|zone| zone.first <= row) {
            Some(zone) => nets.extend(zone.nets.iter().map(|net| net.after(row - zone.first))),
            None => nets.extend([flat(-1); PERIOD as usize]),
        }
    }
    nets
}

/// The payments at one place that may still match, in rows counted from this one.
struct Candidate {
    place: i64,
    first: i64,
    stop: i64,
    net: Line,
}

impl Candidate {
    /// Narrows the rows to those in which the gap is positive.
    fn keep(&mut self, Line { value: gap, slope }: Line) {
        if gap <= 0 && slope > 0 {
            self.first = self.first.max(-gap / slope + 1);
        } else if gap <= 0 {
            self.stop = 0;
        } else if slope < 0 {
            self.stop = self.stop.min((gap - 1) / -slope + 1);
        }
    }
}

/// Holds each candidate against the best rival of each slope within its reach.
/// The rivals begin `offset` payments before the candidates' row.
fn sift(candidates: &mut Vec<Candidate>, rivals: &[Line], offset: i64, reach: i64) {
    let mut slopes: Vec<i64> = rivals.iter().map(|rival| rival.slope).collect();
    slopes.sort_unstable();
    slopes.dedup();
    for slope in slopes {
        let mut coming = (0..).zip(rivals).filter(|(_, rival)| rival.slope == slope).peekable();
        let mut queue = VecDeque::<(i64, Line)>::new();
        candidates.retain_mut(|c| {
            while let Some((at, &rival)) = coming.next_if(|&(at, _)| at < offset + c.place) {
                while queue.back().is_some_and(|(_, old)| old.value <= rival.value) {
                    queue.pop_back();
                }
                queue.push_back((at, rival));
            }
            while queue.front().is_some_and(|&(at, _)| at < offset + c.place - reach) {
                queue.pop_front();
            }
            if let Some(&(_, best)) = queue.front() {
                c.keep(c.net - best);
            }
            c.first < c.stop
        });
    }
}

/// Cuts the rows wherever either end of the reach meets a new zone.
/// Within reach, the best net of a place is its nearest, its farthest, or at an end of a zone.
fn answer(fees: &[Fee], [low, high, net_low, net_high, reach]: [i64; 5]) -> String {
    let (mut count, mut least, mut greatest, mut total) = (0, high, low, 0);
    let (mut row, rows, far) = (low / PERIOD, high / PERIOD + 1, reach / PERIOD);
    let zones = find_zones(fees, rows);
    while row < rows {
        let shifts = [0, 1, (far - 1).max(0), far, far + 1];
        let cuts = zones.iter().flat_map(|zone| shifts.map(|shift| zone.first + shift));
        let stop = cuts.filter(|&cut| cut > row).fold(rows, i64::min);
        let floor = zones
            .iter()
            .flat_map(|zone| zone.peaks)
            .filter(|(at, _)| (stop - far..row).contains(at))
            .fold(net_low - 1, |best, (_, peak)| best.max(peak));
        let near = stretch(&zones, row - 1, 2);
        let mut candidates = Vec::new();
        for (place, &net) in (0..).zip(&near[PERIOD as usize..]) {
            let gross = rising(row * PERIOD + place);
            let mut c = Candidate { place, first: 0, stop: stop - row, net };
            c.keep(gross - flat(low - 1));
            c.keep(flat(high + 1) - gross);
            c.keep(net - flat(floor));
            c.keep(flat(net_high + 1) - net);
            candidates.push(c);
        }
        sift(&mut candidates, &near, PERIOD, reach);
        if far > 0 {
            let farthest = stretch(&zones, row - far - 1, 3);
            sift(&mut candidates, &farthest, (far + 1) * PERIOD, reach);
        }
        for c in candidates {
            let gross = rising(row * PERIOD + c.place);
            let charged = gross - c.net;
            count += c.stop - c.first;
            least = least.min(gross.after(c.first).value);
            greatest = greatest.max(gross.after(c.stop - 1).value);
            let ends = charged.after(c.first).value + charged.after(c.stop - 1).value;
            total += i128::from(c.stop - c.first) * i128::from(ends) / 2;
        }
        row = stop;
    }
    match count {
        0 => "none".to_string(),
        _ => format!("{count} {least} {greatest} {total}"),
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut fees = Vec::new();
    for line in input.lines() {
        let fields: Vec<&str> = line.split(' ').collect();
        let number = |i: usize| fields[i].parse().unwrap();
        if fields[0] == "fee" {
            fees.push(Fee {
                base: fields[1],
                rate: number(2),
                rounding: fields[3],
                unit: number(4),
                free: number(5),
                low: number(6),
                high: number(7),
                unpaid: fields[8],
            });
        } else {
            println!("{}", answer(&fees, [1, 2, 3, 4, 5].map(number)));
        }
    }
}
