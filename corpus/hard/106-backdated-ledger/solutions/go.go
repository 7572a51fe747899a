package main

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"strconv"
)

const (
	most = 1_000_000_000_000
	days = 120
)

// A search has two unknowns, x and y. A balance holds each of them -1, 0 or 1 times, so its slope
// is one number from -4 to 4, in balanced ternary. A region has an upper bound at 4 + each slope.
const X, Y = 1, 3

type region [9]int

// corner gives the least x + y in a region, and the least x with that sum.
// Sweeps only merge slopes, so no history tests both x + y and y - x, and the corner is whole.
func (r region) corner() (total, x int, found bool) {
	x, y := -r[4-X], -r[4-Y]
	total = max(-r[4-X-Y], x+y, 2*x-r[4+X-Y], 2*y-r[4+Y-X])
	x = max(x, total-r[4+Y], (total-r[4+Y-X]+1)/2)
	y = total - x
	return total, x, x <= r[4+X] && -y <= r[4-Y] && x-y <= r[4+X-Y] && total <= r[4+X+Y]
}

// narrowed gives the part of a region in which the unknowns of a slope come to at most bound.
func (r region) narrowed(slope, bound int) (region, bool) {
	r[4+slope] = min(r[4+slope], bound)
	_, _, found := r.corner()
	return r, found
}

type account struct{ fee, minimum, credit int }

type entry struct {
	day, source, target int
	amount              int // KEEP, for a sweep
	slope               int // during a search
	moved               int // in the latest replay
	sweep, live         bool
}

type ledger struct {
	accounts []account
	entries  []*entry
	sealed   int
	fees     [13][6]int // rows up to sealed are fixed; each replay rewrites the others
	ends     [days + 1][6]int
	region   region // the part of a search that the replay follows
	path     []bool // its turn at each fork
	depth    int
}

var input = bufio.NewScanner(os.Stdin)

func next() int {
	input.Scan()
	value, _ := strconv.Atoi(input.Text())
	return value
}

// negative tests a sign. Where it depends on the unknowns, it takes the turn that the path gives.
func (l *ledger) negative(value, slope int) bool {
	if slope == 0 {
		return value < 0
	}
	below, someBelow := l.region.narrowed(slope, -value-1)
	above, someAbove := l.region.narrowed(-slope, value)
	if !someBelow || !someAbove {
		return someBelow
	}
	if l.depth == len(l.path) {
		l.path = append(l.path, false)
	}
	turn := l.path[l.depth]
	l.depth++
	if l.region = above; turn {
		l.region = below
	}
	return turn
}

// solvent keeps only the part of the region in which a value is not negative.
func (l *ledger) solvent(value, slope int) (found bool) {
	if slope == 0 {
		return value >= 0
	}
	l.region, found = l.region.narrowed(-slope, value)
	return found
}

// replay returns the refusal, or "" for sound books.
func (l *ledger) replay() string {
	return l.replayTo(days)
}

func (l *ledger) replayTo(last int) string {
	var balance, slope [6]int
	var lows [6][9]int // the month's deepest shortfall from the minimum, for each slope
	for day := 1; day <= last; day++ {
		for _, e := range l.entries {
			if !e.live || e.day != day {
				continue
			}
			amount, change := e.amount, e.slope
			if e.sweep {
				amount, change = balance[e.source]-e.amount, slope[e.source]
				if l.negative(amount, change) {
					amount, change = 0, 0
				}
			}
			e.moved = amount
			balance[e.source] -= amount
			balance[e.target] += amount
			slope[e.source] -= change
			slope[e.target] += change
		}
		for i, terms := range l.accounts {
			a := i + 1
			if day%10 == 1 {
				for s := range lows[a] {
					lows[a][s] = math.MinInt
				}
			}
			lows[a][4+slope[a]] = max(lows[a][4+slope[a]], terms.minimum-balance[a])
			if day%10 == 0 {
				month := day / 10
				if month > l.sealed {
					l.fees[month][a] = 0
					low := false
					for s, shortfall := range lows[a] {
						low = low || shortfall > math.MinInt && l.negative(-shortfall, s-4)
					}
					if low && !l.negative(balance[a]-terms.fee+terms.credit, slope[a]) {
						l.fees[month][a] = terms.fee
					}
				}
				balance[a] -= l.fees[month][a]
			}
			if !l.solvent(balance[a]+terms.credit, slope[a]) {
				return fmt.Sprint("refused ", day, a)
			}
		}
		l.ends[day] = balance
	}
	return ""
}

// search adds to the probes' amounts the least sound unknowns, whose sum is at most limit.
// Soundness is not monotonic in them, so every path through the forks is replayed.
func (l *ledger) search(limit int, probes ...*entry) bool {
	whole := region{limit, 0, limit, 0, 0, limit, limit, limit * (len(probes) - 1), limit}
	best, bestX := limit+1, 0
	// Nothing can overdraw an account after the last entry and the last sealed fee.
	last := 10 * l.sealed
	for _, e := range l.entries {
		if e.live {
			last = max(last, e.day)
		}
	}
	for {
		l.region, l.depth = whole, 0
		if l.replayTo(last) == "" {
			if total, x, _ := l.region.corner(); total < best || total == best && x < bestX {
				best, bestX = total, x
			}
		}
		for len(l.path) > 0 && l.path[len(l.path)-1] {
			l.path = l.path[:len(l.path)-1]
		}
		if len(l.path) == 0 {
			break
		}
		l.path[len(l.path)-1] = true
	}
	for _, e := range probes {
		if e.slope == Y {
			e.amount = best - bestX
		} else {
			e.amount += e.slope * bestX
		}
		e.slope = 0
	}
	return best <= limit
}

func (l *ledger) known(number int) bool {
	return number <= len(l.entries) && l.entries[number-1].live
}

func (l *ledger) lessen(label string, numbers ...int) string {
	var probes []*entry
	for _, number := range numbers {
		if !l.known(number) {
			return "unknown"
		}
		probes = append(probes, l.entries[number-1])
	}
	if probes[0].sweep || probes[len(probes)-1].sweep {
		return "not a transfer"
	}
	limit := 0
	for i, e := range probes {
		limit += e.amount
		e.amount, e.slope = 0, []int{X, Y}[i]
	}
	l.search(limit, probes...)
	for _, e := range probes {
		label += fmt.Sprint(" ", e.amount)
	}
	return label
}

func (l *ledger) add(name string) string {
	e := &entry{day: next(), source: next(), target: next(), sweep: name == "sweep", live: true}
	before := l.entries
	l.entries = append(l.entries, e)
	if name == "drain" {
		e.amount, e.slope = most, -X
		if !l.search(most-1, e) {
			l.entries = before
			return "nothing"
		}
		return fmt.Sprint("entry ", len(l.entries), e.amount)
	}
	e.amount = next()
	if refusal := l.replay(); refusal != "" {
		l.entries = before
		return refusal
	}
	return fmt.Sprint("entry ", len(l.entries))
}

func (l *ledger) edit(name string) string {
	number, day := next(), 0
	if name == "move" {
		day = next()
	}
	if !l.known(number) {
		return "unknown"
	}
	e := l.entries[number-1]
	before := *e
	if name == "void" {
		e.live = false
	} else {
		e.day = day
	}
	if refusal := l.replay(); refusal != "" {
		*e = before
		return refusal
	}
	return "ok"
}

func (l *ledger) seal(month int) int {
	l.replay()
	total := 0
	for l.sealed < month {
		l.sealed++
		for _, fee := range l.fees[l.sealed] {
			total += fee
		}
	}
	for _, e := range l.entries {
		if e.sweep && e.day <= 10*month {
			e.sweep, e.amount = false, e.moved
		}
	}
	return total
}

func main() {
	input.Split(bufio.ScanWords)
	var l ledger
	for range next() {
		l.accounts = append(l.accounts, account{next(), next(), next()})
	}
	for input.Scan() {
		switch name := input.Text(); name {
		case "post", "sweep", "drain":
			fmt.Println(l.add(name))
		case "trim":
			fmt.Println(l.lessen("trimmed", next()))
		case "pare":
			fmt.Println(l.lessen("pared", next(), next()))
		case "seal":
			fmt.Println("sealed", l.seal(next()))
		case "balance":
			a, day := next(), next()
			l.replay()
			fmt.Println("balance", l.ends[day][a])
		default:
			fmt.Println(l.edit(name))
		}
	}
	l.replay()
	for a := 1; a <= len(l.accounts); a++ {
		paid := 0
		for _, row := range l.fees {
			paid += row[a]
		}
		fmt.Println("account", a, l.ends[days][a], paid)
	}
}
