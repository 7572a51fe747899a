// Adds up the charges in 64 bits.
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

    fn net(&mut self, fees: &[Fee], gross: Line) -> Option<Line> {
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
                    _ => return None,
                };
            }
            left = left - charge;
            if fee.base == "gross" {
                primary.push(charge);
                rest = left;
            }
        }
        Some(left)
    }
}

fn answer(fees: &[Fee], [low, high, net_low, net_high]: [i64; 4]) -> String {
    let (mut count, mut least, mut greatest, mut total) = (0, high, low, 0);
    for mut value in low..low + PERIOD {
        while value <= high {
            let mut run = Run {
                length: (high - value) / PERIOD + 1,
            };
            let gross = Line {
                value,
                slope: PERIOD,
            };
            if let Some(net) = run.net(fees, gross) {
                if !run.less(net, flat(net_low)) && !run.less(flat(net_high), net) {
                    let (n, charged) = (run.length, gross - net);
                    count += n;
                    least = least.min(value);
                    greatest = greatest.max(value + (n - 1) * PERIOD);
                    let ends = 2 * charged.value + (n - 1) * charged.slope;
                    total = n.wrapping_mul(ends / 2).wrapping_add(total);
                }
            }
            value += run.length * PERIOD;
        }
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
            println!("{}", answer(&fees, [1, 2, 3, 4].map(number)));
        }
    }
}
