use std::cmp::Reverse;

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

struct Machine {
    slots: i64,
    margin: i64,
    jobs: Vec<Job>,
    now: i64,
    /// Ticks that can pass before a decision may come out differently.
    wait: i64,
}

/// Wakes when a gap that changes by `slope` a tick reaches, leaves or passes zero.
fn watch(wait: &mut i64, gap: i64, slope: i64) {
    if slope != 0 && gap * slope <= 0 {
        *wait = (*wait).min((-gap / slope).max(1));
    }
}

impl Machine {
    fn select(&self, test: impl Fn(&Job) -> bool) -> Vec<usize> {
        (0..self.jobs.len()).filter(|&j| test(&self.jobs[j])).collect()
    }

    /// Each job's rank, and what that rank gains a tick.
    fn ranks(&self) -> Vec<(i64, i64)> {
        let mut ranks = vec![(-1, 0); self.jobs.len()];
        for (j, job) in self.jobs.iter().enumerate().rev() {
            if job.present(self.now) {
                ranks[j] = ranks[j].max((job.score, job.slope()));
            }
            if let Some(parent) = job.parent {
                ranks[parent] = ranks[parent].max(ranks[j]);
            }
        }
        ranks
    }

    /// The best acceptable set among the weak jobs, for a head that lacks `lack` slots.
    fn victims(&mut self, weak: &[usize], lack: i64, rank: i64, growth: i64) -> Option<Vec<usize>> {
        let mut acceptable = Vec::new();
        for mask in 0..1 << weak.len() {
            let group: Vec<usize> = (0..weak.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| weak[bit]).collect();
            let jobs = || group.iter().map(|&j| &self.jobs[j]);
            let width: i64 = jobs().map(|job| job.width).sum();
            let loss: i64 = jobs().map(|job| job.width * (job.progress % job.period)).sum();
            if width >= lack {
                watch(&mut self.wait, rank - loss, growth - width);
                if loss <= rank {
                    acceptable.push((loss, group.len(), Reverse(mask), group));
                }
            }
        }
        acceptable.into_iter().min().map(|best| best.3)
    }

    /// Holders are pairs of expected end and width.
    fn reservation(&self, width: i64, holders: &[(i64, i64)]) -> Option<i64> {
        let held = |tick| -> i64 { holders.iter().filter(|h| h.0 > tick).map(|h| h.1).sum() };
        holders.iter().map(|h| h.0).filter(|&tick| self.slots - held(tick) >= width).min()
    }

    /// Returns the next job to start, if any, after evicting what it displaces.
    fn decide(&mut self) -> Option<usize> {
        self.wait = i64::MAX;
        let now = self.now;
        let ranks = self.ranks();
        let running = self.select(|job| job.running);
        let mut ready = self.select(|job| {
            job.present(now) && !job.running && job.parent.map_or(true, |p| self.jobs[p].finished)
        });
        ready.sort_by_key(|&j| Reverse(ranks[j].0));
        let (&head, others) = ready.split_first()?;
        let width = self.jobs[head].width;
        let free = self.slots - running.iter().map(|&j| self.jobs[j].width).sum::<i64>();
        if width <= free {
            return Some(head);
        }
        let (rank, growth) = ranks[head];
        for job in self.jobs.iter().filter(|job| job.present(now)) {
            for offset in [0, self.margin] {
                watch(&mut self.wait, rank - job.score - offset, growth - job.slope());
            }
        }
        let mut weak = running.clone();
        weak.retain(|&j| self.jobs[j].evictions < 2 && ranks[j].0 <= rank - self.margin);
        if let Some(group) = self.victims(&weak, width - free, rank, growth) {
            for j in group {
                let job = &mut self.jobs[j];
                job.running = false;
                job.progress -= job.progress % job.period;
                job.evictions += 1;
                println!("{now} evict {}", j + 1);
            }
            return Some(head);
        }
        let holders: Vec<_> = running.iter().map(|&j| (self.jobs[j].expected_end(now), self.jobs[j].width)).collect();
        let promised = self.reservation(width, &holders);
        others.iter().copied().find(|&j| {
            let job = &self.jobs[j];
            let more = [&holders[..], &[(now + job.estimate, job.width)]].concat();
            job.width <= free && self.reservation(width, &more) <= promised
        })
    }

    fn advance(&mut self) {
        let (now, mut wait) = (self.now, self.wait);
        for job in &self.jobs {
            if job.submit > now {
                wait = wait.min(job.submit - now);
            }
            if job.running {
                wait = wait.min(job.work - job.progress);
                wait = wait.min(job.period - job.progress % job.period);
                wait = wait.min(job.expected_end(now) - now);
            }
        }
        self.now += wait;
        for (number, job) in (1..).zip(&mut self.jobs) {
            if job.running {
                job.progress += wait;
                if job.progress == job.work {
                    (job.running, job.finished) = (false, true);
                    println!("{} finish {number}", self.now);
                }
            } else if job.present(now) {
                job.score += job.rate * wait;
            }
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let jobs = numbers[3..].chunks(8).map(|row| Job {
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
    let mut machine = Machine { slots: numbers[0], margin: numbers[1], jobs: jobs.collect(), now: 0, wait: 0 };
    while machine.jobs.iter().any(|job| !job.finished) {
        while let Some(j) = machine.decide() {
            machine.jobs[j].running = true;
            machine.jobs[j].started = machine.now;
            println!("{} start {}", machine.now, j + 1);
        }
        machine.advance();
    }
    for (number, job) in (1..).zip(&machine.jobs) {
        println!("job {number} {}", job.score);
    }
}
