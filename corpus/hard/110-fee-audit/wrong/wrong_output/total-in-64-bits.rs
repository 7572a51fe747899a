// Adds up the total in 64 bits.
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

    /// The net is -1 for a refused payment, and for a gross below 0.
    fn net(&mut self, fees: &[Fee], value: i64) -> Line {
        let gross = rising(value);
        if self.less(gross, flat(0)) {
            return flat(-1);
        }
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

    /// The nets of consecutive payments.
    fn stretch(&mut self, fees: &[Fee], first: i64, count: i64) -> Vec<Line> {
        (0..count).map(|i| self.net(fees, first + i)).collect()
    }

    /// Keeps those places i whose net is above all of rivals[i..i + span].
    fn sift(&mut self, row: &[Line], places: &mut Vec<usize>, rivals: &[Line], span: usize) {
        let (mut queue, mut seen) = (VecDeque::<usize>::new(), 0);
        places.retain(|&i| {
            for j in seen.max(i)..i + span {
                while queue.back().is_some_and(|&k| !self.less(rivals[j], rivals[k])) {
                    queue.pop_back();
                }
                queue.push_back(j);
            }
            seen = i + span;
            while queue.front().is_some_and(|&k| k < i) {
                queue.pop_front();
            }
            queue.front().map_or(true, |&k| self.less(rivals[k], row[i]))
        });
    }
}

/// The greatest net from one gross up to another.
fn peak(fees: &[Fee], first: i64, stop: i64) -> i64 {
    let mut best = -1;
    for mut gross in first..first + PERIOD {
        while gross < stop {
            let mut run = Run {
                length: (stop - 1 - gross) / PERIOD + 1,
            };
            let net = run.net(fees, gross);
            best = best.max(net.value + (run.length - 1) * net.slope.max(0));
            gross += run.length * PERIOD;
        }
    }
    best
}

/// Takes rows of PERIOD payments, each with the run of later rows that go the same way.
/// Within reach, the best net of a remainder is its nearest, its farthest, or at an end of a piece.
fn answer(fees: &[Fee], [mut low, high, net_low, net_high, reach]: [i64; 5]) -> String {
    let (mut count, mut least, mut greatest, mut total) = (0, high, low, 0);
    let span = reach.min(PERIOD);
    while low <= high {
        let mut run = Run {
            length: ((high + 1 - low) / PERIOD).max(1),
        };
        let near = run.stretch(fees, low - span, span + PERIOD);
        let row = &near[span as usize..];
        let mut places: Vec<usize> = (0..PERIOD.min(high + 1 - low) as usize).collect();
        places.retain(|&i| !run.less(row[i], flat(net_low)) && !run.less(flat(net_high), row[i]));
        run.sift(row, &mut places, &near, span as usize);
        if !places.is_empty() && reach > PERIOD {
            let far = run.stretch(fees, low - reach, span + PERIOD);
            let best = flat(peak(fees, low + run.length * PERIOD - reach, low));
            places.retain(|&i| run.less(best, row[i]));
            run.sift(row, &mut places, &far, span as usize);
        }
        let n = run.length;
        for i in places {
            let gross = low + i as i64;
            let charged = rising(gross) - row[i];
            count += n;
            least = least.min(gross);
            greatest = gross + (n - 1) * PERIOD;
            let ends = 2 * charged.value + (n - 1) * charged.slope;
            total = n.wrapping_mul(ends / 2).wrapping_add(total);
        }
        low += n * PERIOD;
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
