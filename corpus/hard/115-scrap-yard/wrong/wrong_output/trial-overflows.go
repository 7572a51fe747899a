// Trusts the bound of 10^18 for trial totals too, which wrap around.
package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

// tooMany is more than any station receives.
const tooMany = 1_000_000_000_000_000_001

type exit struct{ to, n int }

type station struct {
	kind              string
	exits             []exit
	capacity, watched int
}

// For a switch, held is the number of items counted toward the turn.
type state struct{ received, held, turn int }

type yard struct {
	stations      []station
	states        []state
	scrapped      []int
	open, blocked []bool
	fed           int
}

var input = bufio.NewReader(os.Stdin)

func read[T any]() (value T) {
	fmt.Fscan(input, &value)
	return value
}

func readStation() station {
	s := station{kind: read[string]()}
	switch s.kind {
	case "bin":
		s.capacity = read[int]()
	case "gate":
		s.exits = []exit{{read[int]() - 1, 1}}
		s.watched = read[int]() - 1
	case "press":
		s.exits = []exit{{read[int]() - 1, read[int]()}}
	default:
		for range read[int]() {
			s.exits = append(s.exits, exit{read[int]() - 1, read[int]()})
		}
	}
	return s
}

func times(a, b int) int {
	return a * b
}

func (y *yard) isFull(i int) bool { return y.states[i].held == y.stations[i].capacity }

// openness opens only the stations that must be open, and never the one that is shut.
func (y *yard) openness(shut int) []bool {
	var before []bool
	found := make([]bool, len(y.stations))
	for !slices.Equal(found, before) {
		before = slices.Clone(found)
		for i, s := range slices.Backward(y.stations) {
			all, some := true, false
			for _, e := range s.exits {
				all, some = all && found[e.to], some || found[e.to]
			}
			switch {
			case i == shut:
			case s.kind == "bin":
				found[i] = !y.isFull(i)
			case s.kind == "press":
				found[i] = all || y.states[i].held < s.exits[0].n-1
			case s.kind == "gate":
				found[i] = all && y.isFull(s.watched)
			case s.kind == "cutter":
				found[i] = all
			default:
				found[i] = some
			}
		}
	}
	return found
}

func (y *yard) refresh() {
	y.open = y.openness(-1)
	// A press is blocked if its exit is closed, or is open only because the press itself is.
	for i, s := range y.stations {
		y.blocked[i] = s.kind == "press" && !y.openness(i)[s.exits[0].to]
	}
}

func (y *yard) deal(exits []exit, st *state, count int) []int {
	quotas, shares, round := make([]int, len(exits)), make([]int, len(exits)), 0
	for i, e := range exits {
		if y.open[e.to] {
			quotas[i] = e.n
			round += e.n
		}
	}
	// One item stays out of the whole rounds, so the turn ends up just past the last one used.
	rounds := (count - 1) / round
	count -= rounds * round
	for i, quota := range quotas {
		shares[i] = rounds * quota
	}
	for count > 0 {
		items := min(count, max(0, quotas[st.turn]-st.held))
		shares[st.turn] += items
		count -= items
		st.held += items
		if st.held >= quotas[st.turn] {
			st.turn, st.held = (st.turn+1)%len(exits), 0
		}
	}
	return shares
}

// receive updates st and returns each exit's share, if nothing opens or closes meanwhile.
func (y *yard) receive(s station, st *state, count int) (shares []int) {
	st.received += count
	switch s.kind {
	case "bin":
		st.held += count
	case "press":
		st.held += count
		shares = []int{st.held / s.exits[0].n}
		st.held %= s.exits[0].n
	case "switch":
		shares = y.deal(s.exits, st, count)
	default:
		for _, e := range s.exits {
			shares = append(shares, times(count, e.n))
		}
	}
	return shares
}

func (y *yard) wouldClose(i, held int) bool {
	s := y.stations[i]
	if s.kind == "press" {
		return y.blocked[i] && held >= s.exits[0].n-1
	}
	return s.kind == "bin" && held >= s.capacity
}

// passAtOnce lets totals flow down: while no bin or press closes, order does not matter.
func (y *yard) passAtOnce(start, count int) bool {
	trial := slices.Clone(y.states)
	due := make([]int, len(trial))
	due[start] = count
	// Each sweep goes once round every loop, and a press at least halves what goes round.
	for slices.Max(due) > 0 {
		for i, s := range y.stations {
			items := due[i]
			if items == 0 {
				continue
			}
			if trial[i].received+items >= tooMany || y.wouldClose(i, trial[i].held+items) {
				return false
			}
			due[i] = 0
			for k, share := range y.receive(s, &trial[i], items) {
				to := s.exits[k].to
				due[to] = min(tooMany, due[to]+share)
			}
		}
	}
	y.states = trial
	return true
}

// offer returns how many of the items are not received.
func (y *yard) offer(i, count int, fresh bool) int {
	if count == 0 || !y.open[i] {
		return count
	}
	passed := y.passAtOnce(i, count)
	if !passed && count > 1 {
		return y.offer(i, count/2, fresh) + y.offer(i, count-count/2, fresh)
	}
	if fresh {
		y.fed += count
	}
	if passed {
		return 0
	}
	s := y.stations[i]
	shares := y.receive(s, &y.states[i], 1)
	y.refresh()
	if s.kind == "bin" && y.isFull(i) {
		fmt.Println("bin", i+1, "full at", y.fed)
	}
	for k, share := range shares {
		y.scrapped[i] += y.offer(s.exits[k].to, share, false)
	}
	return 0
}

func (y *yard) feed(start, count int) {
	y.fed = 0
	y.offer(start, count, true)
	fmt.Println("fed", y.fed)
}

func (y *yard) take(i, count int) {
	taken := min(count, y.states[i].held)
	y.states[i].held -= taken
	y.refresh()
	fmt.Println("took", taken)
}

func (y *yard) report() {
	for i, st := range y.states {
		status, detail := "closed", st.held
		if y.open[i] {
			status = "open"
		}
		switch y.stations[i].kind {
		case "switch":
			detail = st.turn + 1
		case "cutter":
			detail = y.scrapped[i]
		}
		fmt.Println(i+1, status, st.received, detail)
	}
}

func main() {
	size, commands := read[int](), read[int]()
	y := yard{states: make([]state, size), scrapped: make([]int, size), blocked: make([]bool, size)}
	for range size {
		y.stations = append(y.stations, readStation())
	}
	y.refresh()
	for range commands {
		if read[string]() == "feed" {
			y.feed(read[int]()-1, read[int]())
		} else {
			y.take(read[int]()-1, read[int]())
		}
	}
	y.report()
}
