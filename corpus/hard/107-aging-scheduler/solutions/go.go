package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

type job struct {
	number, submit, width, work, estimate, period, score, rate int
	parent *job
	progress, evictions, started, rank int
	running, finished bool
}

type holder struct{ end, width int }

type machine struct {
	slots, margin, now int
	wait int // ticks that can pass before a decision may come out differently
	jobs []*job
}

func (j *job) present(now int) bool { return j.submit <= now && !j.finished }

func (j *job) feeds(head *job) bool { return j == head || j.parent != nil && j.parent.feeds(head) }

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

// watch wakes when a gap that changes by slope a tick reaches, leaves or passes zero.
func (m *machine) watch(gap, slope int) {
	if slope != 0 && gap*slope <= 0 {
		m.wait = min(m.wait, max(-gap/slope, 1))
	}
}

func (m *machine) updateRanks() {
	for _, j := range m.jobs {
		j.rank = -1
		if j.present(m.now) {
			j.rank = j.score
		}
	}
	for _, j := range slices.Backward(m.jobs) {
		if j.parent != nil {
			j.parent.rank = max(j.parent.rank, j.rank)
		}
	}
}

// watchScores returns what the head's rank gains a tick: the greatest rate among the scores
// of its family that equal it.
func (m *machine) watchScores(head *job) int {
	growth := 0
	for _, j := range m.jobs {
		if j.present(m.now) && j.score == head.rank && j.feeds(head) {
			growth = max(growth, j.rate)
		}
	}
	for _, j := range m.jobs {
		if j.present(m.now) {
			m.watch(head.rank-j.score, growth-j.slope())
			m.watch(head.rank-j.score-m.margin, growth-j.slope())
		}
	}
	return growth
}

// victims returns the best acceptable set, or nil.
func (m *machine) victims(head *job, growth, free int) (best []*job) {
	var weak []*job
	for _, j := range m.jobs {
		if j.running && j.evictions < 2 && j.rank <= head.rank-m.margin {
			weak = append(weak, j)
		}
	}
	least := math.MaxInt
	// Later masks hold the higher job numbers, so they win ties.
	for mask := range 1 << len(weak) {
		var group []*job
		loss, width := 0, 0
		for bit, j := range weak {
			if mask>>bit&1 == 1 {
				group = append(group, j)
				loss += j.width * (j.progress % j.period)
				width += j.width
			}
		}
		if free+width < head.width {
			continue
		}
		m.watch(head.rank-loss, growth-width)
		if loss <= head.rank && (loss < least || loss == least && len(group) <= len(best)) {
			least, best = loss, group
		}
	}
	return best
}

func (m *machine) reservation(head *job, holders []holder) int {
	first := math.MaxInt
	for _, h := range holders {
		free := m.slots
		for _, other := range holders {
			if other.end > h.end {
				free -= other.width
			}
		}
		if free >= head.width {
			first = min(first, h.end)
		}
	}
	return first
}

// decide returns the next job to start, if any, after evicting what it displaces.
func (m *machine) decide() *job {
	m.wait = math.MaxInt
	m.updateRanks()
	var ready []*job
	var holders []holder
	free := m.slots
	for _, j := range m.jobs {
		if j.running {
			free -= j.width
			holders = append(holders, holder{j.expectedEnd(m.now), j.width})
		} else if j.present(m.now) && (j.parent == nil || j.parent.finished) {
			ready = append(ready, j)
		}
	}
	if len(ready) == 0 {
		return nil
	}
	slices.SortStableFunc(ready, func(a, b *job) int { return cmp.Compare(b.rank, a.rank) })
	head := ready[0]
	if head.width <= free {
		return head
	}
	if group := m.victims(head, m.watchScores(head), free); group != nil {
		for _, j := range group {
			j.running = false
			j.progress -= j.progress % j.period
			j.evictions++
			fmt.Println(m.now, "evict", j.number)
		}
		return head
	}
	promised := m.reservation(head, holders)
	for _, j := range ready[1:] {
		more := append(holders, holder{m.now + j.estimate, j.width})
		if j.width <= free && m.reservation(head, more) <= promised {
			return j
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
			m.wait = min(m.wait, j.work-j.progress, j.period-j.progress%j.period, j.expectedEnd(m.now)-m.now)
		}
	}
	for _, j := range m.jobs {
		if j.running {
			j.progress += m.wait
			if j.progress == j.work {
				j.running, j.finished = false, true
				fmt.Println(m.now+m.wait, "finish", j.number)
			}
		} else if j.present(m.now) {
			j.score += j.rate * m.wait
		}
	}
	m.now += m.wait
}

func main() {
	var m machine
	var count, parent int
	fmt.Scan(&m.slots, &m.margin, &count)
	for i := range count {
		j := &job{number: i + 1}
		fmt.Scan(&j.submit, &j.width, &j.work, &j.estimate, &j.period, &j.score, &j.rate, &parent)
		if parent > 0 {
			j.parent = m.jobs[parent-1]
		}
		m.jobs = append(m.jobs, j)
	}
	for slices.ContainsFunc(m.jobs, func(j *job) bool { return !j.finished }) {
		for j := m.decide(); j != nil; j = m.decide() {
			j.running, j.started = true, m.now
			fmt.Println(m.now, "start", j.number)
		}
		m.advance()
	}
	for _, j := range m.jobs {
		fmt.Println("job", j.number, j.score)
	}
}
