use std::cmp::Reverse;

const NEVER: i64 = i64::MAX / 2;
// Two bounds can round against each other, with divisors that add up to 8 at most. If they are
// parallel, their roundings repeat after 2, 3 or 4 ticks. If not, they part within 4 * 4 ticks.
const CYCLE: i64 = 12;
const RAGGED: i64 = 16;

/// A score and what it gains a tick.
type Line = (i64, i64);
/// The loss, size and mask of a set of jobs. The least is the best.
type Set = (i64, u32, Reverse<u32>);

#[derive(Default)]
struct Job {
    submit: i64,
    width: i64,
    work: i64,
    estimate: i64,
    period: i64,
    score: i64,
    rate: i64,
    parent: Option<usize>,
    progress: i64,
    evictions: i64,
    started: i64,
    running: bool,
    finished: bool,
}

impl Job {
    fn present(&self, now: i64) -> bool {
        self.submit <= now && !self.finished
    }

    fn slope(&self) -> i64 {
        if self.running { 0 } else { self.rate }
    }

    fn expected_end(&self, now: i64) -> i64 {
        let mut span = self.estimate;
        while self.started + span <= now {
            span *= 2;
        }
        self.started + span
    }
}

#[derive(Default)]
struct Machine {
    slots: i64,
    margin: i64,
    grace: i64,
    jobs: Vec<Job>,
    now: i64,
    /// Ticks until a decision may come out differently, if jobs are tried only whole cycles from now.
    wait: i64,
    /// Ticks until a job that was refused may be accepted at all.
    soonest: i64,
    /// For each remainder of the tick, nothing starts before this.
    idle: [i64; CYCLE as usize],
}

/// What the forecast holds for one ready job at one tick.
struct Outlook {
    tick: i64,
    rank: i64,
    growth: i64,
    lack: i64,
    /// Ticks for which every comparison made keeps its outcome.
    steady: i64,
    /// Whether each job could be evicted, its own score apart.
    evictable: Vec<bool>,
    /// The best set of each total width.
    sets: [Set; 9],
}

impl Outlook {
    /// Notes when a gap that changes by `slope` a tick reaches, leaves or passes zero.
    fn watch(&mut self, gap: i64, slope: i64) {
        if slope != 0 && gap * slope <= 0 {
            self.steady = self.steady.min((-gap / slope).max(1));
        }
    }

    /// The best acceptable set, if `taken` more slots are in use. It is empty if the job fits.
    fn best(&self, taken: i64) -> Option<Set> {
        let sufficient = self.sets.iter().skip((self.lack + taken).max(0) as usize);
        sufficient.copied().filter(|set| set.0 <= self.rank).min()
    }
}

/// The least multiple d of `step`, up to `last`, for which an integer z has a*z + b*d <= c in every row.
fn earliest(rows: &[(i64, i64, i64)], mut last: i64, step: i64) -> Option<i64> {
    let mut first: i64 = 0;
    for (a, b, c) in rows.iter().filter(|row| row.0 <= 0) {
        for (e, f, g) in rows.iter().filter(|row| row.0 > 0) {
            let (slope, bound) = (e * b - a * f, e * c - a * g);
            if slope > 0 {
                last = last.min(bound.div_euclid(slope));
            } else if slope < 0 {
                first = first.max(-bound.div_euclid(-slope));
            } else if bound < 0 {
                return None;
            }
        }
    }
    // A real z exists from here on. Roundings repeat, so an integer comes soon or not at all.
    let delays = first + (-first).rem_euclid(step)..=last.min(first + RAGGED + CYCLE);
    delays.step_by(step as usize).find(|d| {
        let floors = rows.iter().filter(|row| row.0 < 0);
        let z = floors.map(|(a, b, c)| -(c - b * d).div_euclid(-a)).fold(0, i64::max);
        rows.iter().all(|(a, b, c)| a * z + b * d <= *c)
    })
}

impl Machine {
    /// Each job's rank at a tick of the forecast, and what its dependants offer it.
    fn ranks(&self, tick: i64) -> (Vec<Line>, Vec<Line>) {
        let mut ranks = vec![(-NEVER, 0); self.jobs.len()];
        let mut inherited = ranks.clone();
        for (j, job) in self.jobs.iter().enumerate().rev() {
            if job.present(self.now) {
                ranks[j] = (job.score + job.slope() * (tick - self.now), job.slope());
            }
            ranks[j] = ranks[j].max(inherited[j]);
            if let Some(parent) = job.parent {
                inherited[parent] = inherited[parent].max(ranks[j]);
            }
        }
        (ranks, inherited)
    }

    fn look(&self, waiting: usize, tick: i64) -> Outlook {
        let (ranks, inherited) = self.ranks(tick);
        let ((rank, growth), ahead) = (ranks[waiting], tick - self.now);
        let weak = |(job, line): (&Job, Line)| job.evictions < 2 && line.0 <= rank - self.margin;
        let mut outlook = Outlook {
            tick,
            rank,
            growth,
            lack: self.jobs[waiting].width - self.slots,
            steady: NEVER,
            evictable: self.jobs.iter().zip(inherited).map(weak).collect(),
            sets: [(NEVER, 0, Reverse(0)); 9],
        };
        outlook.sets[0].0 = 0;
        for (j, job) in self.jobs.iter().enumerate().filter(|(_, job)| job.present(self.now)) {
            for offset in [0, self.margin] {
                outlook.watch(rank - offset - job.score - job.slope() * ahead, growth - job.slope());
            }
            if !job.running || job.expected_end(self.now) <= tick {
                continue;
            }
            outlook.lack += job.width;
            let unsaved = (job.progress + ahead) % job.period;
            outlook.steady = outlook.steady.min(job.expected_end(self.now) - tick).min(job.period - unsaved);
            if outlook.evictable[j] && job.score <= rank - self.margin {
                for width in (job.width as usize..9).rev() {
                    let (loss, size, Reverse(mask)) = outlook.sets[width - job.width as usize];
                    let more = (loss + job.width * unsaved, size + 1, Reverse(mask | 1 << j));
                    outlook.sets[width] = outlook.sets[width].min(more);
                }
            }
        }
        for (width, (loss, ..)) in (0..).zip(outlook.sets) {
            if width >= outlook.lack && loss < NEVER {
                outlook.watch(rank - loss, growth - width);
            }
        }
        outlook
    }

    /// Whether starting a job now leaves a chance within an outlook, no later than `limit`.
    fn spares(&mut self, j: usize, outlook: &Outlook, limit: i64, slide: bool) -> bool {
        let &Outlook { tick, rank, growth, steady, .. } = outlook;
        let (job, ahead) = (&self.jobs[j], tick - self.now);
        if job.estimate <= (ahead + steady - 1).min(limit - self.now) || outlook.best(job.width).is_some() {
            return true;
        }
        if !outlook.evictable[j] {
            return false;
        }
        // The job starts d ticks from now, and is evicted z ticks into the outlook.
        for saved in (0..job.estimate).step_by(job.period as usize) {
            for (width, (loss, ..)) in (0..).zip(outlook.sets) {
                if width < outlook.lack || loss > rank {
                    continue;
                }
                let rows = [
                    (-1, 0, 0),
                    (1, 0, (steady - 1).min(self.grace + self.wait)),
                    (1, -i64::from(slide), limit - tick),
                    (-1, 1, ahead - saved),
                    (-growth, job.rate, rank - self.margin - job.score),
                    (width + job.width - growth, -job.width, rank - loss - job.width * (ahead - saved)),
                ];
                match earliest(&rows, self.wait, 1) {
                    Some(0) => return true,
                    Some(delay) => {
                        self.soonest = self.soonest.min(delay);
                        self.wait = earliest(&rows, self.wait, CYCLE).unwrap_or(self.wait);
                    }
                    None => {}
                }
            }
        }
        false
    }

    /// Those of `others` that would delay a job too much. No start brings a job forward.
    fn harmful(&mut self, mut others: Vec<usize>, j: usize, mut outlook: Outlook) -> Vec<usize> {
        while outlook.best(0).is_none() {
            outlook = self.look(j, outlook.tick + outlook.steady);
        }
        let limit = outlook.tick + self.grace;
        let slide = outlook.tick == self.now; // a reservation for now moves with the clock
        loop {
            if outlook.best(0).is_some() {
                others.retain(|&other| !self.spares(other, &outlook, limit, slide));
            }
            let beyond = outlook.tick + outlook.steady - limit;
            if beyond > 0 && slide {
                self.wait = self.wait.min(beyond);
            }
            if beyond > 0 || others.is_empty() {
                return others;
            }
            outlook = self.look(j, outlook.tick + outlook.steady);
        }
    }

    fn evict(&mut self, mask: u32) {
        for (j, job) in self.jobs.iter_mut().enumerate().filter(|(j, _)| mask >> j & 1 == 1) {
            job.running = false;
            job.progress -= job.progress % job.period;
            job.evictions += 1;
            println!("{} evict {}", self.now, j + 1);
        }
    }

    /// Returns the next job to start, if any, after evicting what it displaces.
    fn decide(&mut self) -> Option<usize> {
        (self.wait, self.soonest) = (NEVER, NEVER);
        let (ranks, _) = self.ranks(self.now);
        let mut ready: Vec<usize> = (0..self.jobs.len()).collect();
        ready.retain(|&j| {
            let job = &self.jobs[j];
            job.present(self.now) && !job.running && job.parent.map_or(true, |p| self.jobs[p].finished)
        });
        ready.sort_by_key(|&j| Reverse(ranks[j].0));
        let free = self.slots - self.jobs.iter().filter(|job| job.running).map(|job| job.width).sum::<i64>();
        let mut harmless = ready.clone();
        harmless.retain(|&j| self.jobs[j].width <= free);
        for (place, j) in ready.into_iter().enumerate() {
            if harmless.contains(&j) {
                return Some(j);
            }
            let outlook = self.look(j, self.now);
            if let (0, Some((_, _, Reverse(mask)))) = (place, outlook.best(0)) {
                self.evict(mask);
                return Some(j);
            }
            self.wait = self.wait.min(outlook.steady);
            if !harmless.is_empty() {
                let harmful = self.harmful(harmless.clone(), j, outlook);
                harmless.retain(|other| !harmful.contains(other));
            }
            if harmless.is_empty() {
                break;
            }
        }
        None
    }

    fn advance(&mut self) {
        let (now, mut wait) = (self.now, self.wait);
        for job in &self.jobs {
            if job.submit > now {
                wait = wait.min(job.submit - now);
            }
            if job.running {
                wait = wait.min(job.work - job.progress);
            }
        }
        // Two jobs can take turns to refuse a third, so each remainder keeps what it has learnt.
        self.idle[(now % CYCLE) as usize] = now + wait;
        let mut ticks = wait;
        for (remainder, until) in (0..CYCLE).zip(self.idle) {
            let tick = until.max(now + self.soonest);
            ticks = ticks.min(tick + (remainder - tick).rem_euclid(CYCLE) - now);
        }
        self.now += ticks;
        for (number, job) in (1..).zip(&mut self.jobs) {
            if job.running {
                job.progress += ticks;
                if job.progress == job.work {
                    (job.running, job.finished) = (false, true);
                    println!("{} finish {number}", self.now);
                }
            } else if job.present(now) {
                job.score += job.rate * ticks;
            }
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let jobs = numbers[4..].chunks(8).map(|row| Job {
        submit: row[0],
        width: row[1],
        work: row[2],
        estimate: row[3],
        period: row[4],
        score: row[5],
        rate: row[6],
        parent: (row[7] as usize).checked_sub(1),
        ..Job::default()
    });
    let (slots, margin, grace) = (numbers[0], numbers[1], numbers[2]);
    let mut machine = Machine { slots, margin, grace, jobs: jobs.collect(), ..Machine::default() };
    while machine.jobs.iter().any(|job| !job.finished) {
        while let Some(j) = machine.decide() {
            machine.jobs[j].running = true;
            machine.jobs[j].started = machine.now;
            machine.idle.fill(0);
            println!("{} start {}", machine.now, j + 1);
        }
        machine.advance();
    }
    for (number, job) in (1..).zip(&machine.jobs) {
        println!("job {number} {}", job.score);
    }
}
