package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

const never = math.MaxInt / 2

// Two bounds can round against each other, with divisors that add up to 8 at most. If they are
// parallel, their roundings repeat after 2, 3 or 4 ticks. If not, they part within 4 * 4 ticks.
const cycle, ragged = 12, 16

type job struct {
	number, submit, width, work, estimate, period, score, rate, parent int
	progress, evictions, started                                       int
	running, finished                                                  bool
}

// A line is a score and what it gains a tick.
type line struct{ value, slope int }

type group struct{ loss, size, mask int }

// An outlook is what the forecast holds for one ready job at one tick.
type outlook struct {
	tick, rank, growth, weak, lack int
	steady                         int      // ticks for which every comparison made keeps its outcome
	inherited                      [31]line // the greatest score among each job's dependants
	sets                           [9]group // the best set of each total width
}

type machine struct {
	slots, margin, grace, now int
	jobs                      []*job
	// Ticks until a decision may come out differently, if jobs are tried only whole cycles from now.
	wait int
	// Ticks until a job that was refused may be accepted at all.
	soonest int
	// For each remainder of the tick, nothing starts before this.
	idle [cycle]int
}

func (j *job) present(now int) bool { return j.submit <= now && !j.finished }

func (j *job) slope() int {
	if j.running {
		return 0
	}
	return j.rate
}

func (j *job) expectedEnd(now int) int {
	span := j.estimate
	for j.started+span <= now {
		span *= 2
	}
	return j.started + span
}

func higher(a, b line) line {
	if cmp.Or(a.value-b.value, a.slope-b.slope) > 0 {
		return a
	}
	return b
}

func better(a, b group) group {
	if cmp.Or(a.loss-b.loss, a.size-b.size, b.mask-a.mask) < 0 {
		return a
	}
	return b
}

// watch notes when a gap that changes by slope a tick reaches, leaves or passes zero.
func (o *outlook) watch(gap, slope int) {
	if slope != 0 && gap*slope <= 0 {
		o.steady = min(o.steady, max(-gap/slope, 1))
	}
}

func (o *outlook) evictable(j *job) bool {
	return j.evictions < 2 && max(j.score, o.inherited[j.number].value) <= o.weak
}

// cheapest gives the best sufficient set, if taken more slots are in use.
func (o *outlook) cheapest(taken int) group {
	best := group{loss: never}
	for width, set := range o.sets {
		if width >= o.lack+taken {
			best = better(best, set)
		}
	}
	return best
}

func (o *outlook) possible(taken int) bool { return o.cheapest(taken).loss <= o.rank }

// ranks gives each job's rank at a tick of the forecast, and what its dependants offer it.
func (m *machine) ranks(tick int) (ranks, inherited [31]line) {
	for number := range inherited {
		inherited[number].value = -never
	}
	for _, j := range slices.Backward(m.jobs) {
		ranks[j.number] = inherited[j.number]
		if j.present(m.now) {
			ranks[j.number] = higher(ranks[j.number], line{j.score + j.slope()*(tick-m.now), j.slope()})
		}
		inherited[j.parent] = higher(inherited[j.parent], ranks[j.number])
	}
	return ranks, inherited
}

func (m *machine) look(waiting *job, tick int) *outlook {
	ranks, inherited := m.ranks(tick)
	rank, growth, ahead := ranks[waiting.number].value, ranks[waiting.number].slope, tick-m.now
	o := &outlook{tick: tick, rank: rank, weak: rank - m.margin, lack: waiting.width - m.slots}
	o.growth, o.steady, o.inherited = growth, never, inherited
	for width := 1; width < len(o.sets); width++ {
		o.sets[width].loss = never
	}
	for _, j := range m.jobs {
		if j.present(m.now) {
			o.watch(rank-j.score-j.slope()*ahead, growth-j.slope())
			o.watch(o.weak-j.score-j.slope()*ahead, growth-j.slope())
		}
		if !j.running || j.expectedEnd(m.now) <= tick {
			continue
		}
		o.lack += j.width
		unsaved := (j.progress + ahead) % j.period
		o.steady = min(o.steady, j.expectedEnd(m.now)-tick, j.period-unsaved)
		for width := m.slots; width >= j.width && o.evictable(j); width-- {
			rest := o.sets[width-j.width]
			more := group{rest.loss + j.width*unsaved, rest.size + 1, rest.mask | 1<<j.number}
			o.sets[width] = better(o.sets[width], more)
		}
	}
	for width, set := range o.sets {
		if width >= o.lack && set.loss < never {
			o.watch(rank-set.loss, growth-width)
		}
	}
	return o
}

// A row says that a*z + b*d <= c.
type row struct{ a, b, c int }

func floorDiv(a, b int) int { return (a - (a%b+b)%b) / b }

func roundUp(a, step int) int { return -floorDiv(-a, step) * step }

// earliest gives the least multiple d of step, up to last, for which an integer z meets every row.
func earliest(rows []row, last, step int) int {
	first := 0
	for _, p := range rows {
		for _, q := range rows {
			if p.a > 0 || q.a <= 0 {
				continue
			}
			slope, bound := q.a*p.b-p.a*q.b, q.a*p.c-p.a*q.c
			if slope > 0 {
				last = min(last, floorDiv(bound, slope))
			} else if slope < 0 {
				first = max(first, -floorDiv(bound, -slope))
			} else if bound < 0 {
				return never
			}
		}
	}
	// A real z exists from here on. Roundings repeat, so an integer comes soon or not at all.
	for d := roundUp(first, step); d <= min(last, first+ragged+cycle); d += step {
		z := 0
		for _, r := range rows {
			if r.a < 0 {
				z = max(z, -floorDiv(r.c-r.b*d, -r.a))
			}
		}
		if !slices.ContainsFunc(rows, func(r row) bool { return r.a*z+r.b*d > r.c }) {
			return d
		}
	}
	return never
}

// spares tells whether starting a job now leaves a chance within an outlook, no later than limit.
func (m *machine) spares(j *job, o *outlook, limit, slide int) bool {
	ahead := o.tick - m.now
	if j.estimate <= min(ahead+o.steady-1, limit-m.now) || o.possible(j.width) {
		return true
	}
	if j.evictions > 1 || o.inherited[j.number].value > o.weak {
		return false
	}
	// The job starts d ticks from now, and is evicted z ticks into the outlook.
	for saved := 0; saved < j.estimate; saved += j.period {
		for width, set := range o.sets {
			if width < o.lack || set.loss > o.rank {
				continue
			}
			rows := []row{
				{-1, 0, 0},
				{1, 0, min(o.steady-1, m.grace+m.wait)},
				{1, -slide, limit - o.tick},
				{-1, 1, ahead - saved},
				{-o.growth, j.rate, o.weak - j.score},
				{width + j.width - o.growth, -j.width, o.rank - set.loss - j.width*(ahead-saved)},
			}
			delay := earliest(rows, m.wait, 1)
			if delay == 0 {
				return true
			}
			if delay < m.wait {
				m.soonest = min(m.soonest, delay)
				m.wait = min(m.wait, earliest(rows, m.wait, cycle))
			}
		}
	}
	return false
}

// harmful gives those of others that would delay a job too much. No start brings a job forward.
func (m *machine) harmful(others []*job, j *job, o *outlook) []*job {
	for !o.possible(0) {
		o = m.look(j, o.tick+o.steady)
	}
	limit, slide := o.tick+m.grace, 0
	if o.tick == m.now {
		slide = 1 // a reservation for now moves with the clock
	}
	for {
		if o.possible(0) {
			others = slices.DeleteFunc(others, func(other *job) bool { return m.spares(other, o, limit, slide) })
		}
		beyond := o.tick + o.steady - limit
		if beyond > 0 && slide == 1 {
			m.wait = min(m.wait, beyond)
		}
		if beyond > 0 || len(others) == 0 {
			return others
		}
		o = m.look(j, o.tick+o.steady)
	}
}

func (m *machine) evict(mask int) {
	for _, j := range m.jobs {
		if mask>>j.number&1 == 1 {
			j.running = false
			j.progress -= j.progress % j.period
			j.evictions++
			fmt.Println(m.now, "evict", j.number)
		}
	}
}

// decide returns the next job to start, if any, after evicting what it displaces.
func (m *machine) decide() *job {
	m.wait, m.soonest = never, never
	var ready []*job
	free := m.slots
	for _, j := range m.jobs {
		if j.running {
			free -= j.width
		} else if j.present(m.now) && (j.parent == 0 || m.jobs[j.parent-1].finished) {
			ready = append(ready, j)
		}
	}
	ranks, _ := m.ranks(m.now)
	slices.SortStableFunc(ready, func(a, b *job) int { return ranks[b.number].value - ranks[a.number].value })
	harmless := slices.DeleteFunc(slices.Clone(ready), func(j *job) bool { return j.width > free })
	for place, j := range ready {
		if slices.Contains(harmless, j) {
			return j
		}
		o := m.look(j, m.now)
		if place == 0 && o.possible(0) {
			m.evict(o.cheapest(0).mask)
			return j
		}
		m.wait = min(m.wait, o.steady)
		if len(harmless) > 0 {
			harmful := m.harmful(slices.Clone(harmless), j, o)
			harmless = slices.DeleteFunc(harmless, func(other *job) bool { return slices.Contains(harmful, other) })
		}
		if len(harmless) == 0 {
			break
		}
	}
	return nil
}

func (m *machine) advance() {
	for _, j := range m.jobs {
		if j.submit > m.now {
			m.wait = min(m.wait, j.submit-m.now)
		}
		if j.running {
			m.wait = min(m.wait, j.work-j.progress)
		}
	}
	// Two jobs can take turns to refuse a third, so each remainder keeps what it has learnt.
	m.idle[m.now%cycle] = m.now + m.wait
	ticks := m.wait
	for remainder, until := range m.idle {
		tick := max(m.now+m.soonest, until)
		ticks = min(ticks, remainder+roundUp(tick-remainder, cycle)-m.now)
	}
	for _, j := range m.jobs {
		if j.running {
			j.progress += ticks
			if j.progress == j.work {
				j.running, j.finished = false, true
				fmt.Println(m.now+ticks, "finish", j.number)
			}
		} else if j.present(m.now) {
			j.score += j.rate * ticks
		}
	}
	m.now += ticks
}

func main() {
	var m machine
	var count int
	fmt.Scan(&m.slots, &m.margin, &m.grace, &count)
	for i := range count {
		j := &job{number: i + 1}
		fmt.Scan(&j.submit, &j.width, &j.work, &j.estimate, &j.period, &j.score, &j.rate, &j.parent)
		m.jobs = append(m.jobs, j)
	}
	for slices.ContainsFunc(m.jobs, func(j *job) bool { return !j.finished }) {
		for j := m.decide(); j != nil; j = m.decide() {
			j.running, j.started = true, m.now
			clear(m.idle[:])
			fmt.Println(m.now, "start", j.number)
		}
		m.advance()
	}
	for _, j := range m.jobs {
		fmt.Println("job", j.number, j.score)
	}
}
