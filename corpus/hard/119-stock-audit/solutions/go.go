package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

const most = 100_000_000_000_000

type Entry struct {
	line     int
	verb     string
	quantity int64
	settled  bool
}

type Book struct {
	level, spilled, short, shipped int64
	ordered                        bool
}

type Bin struct {
	Book
	name                      string
	cap, caseSize, low, batch int64
	entries                   []Entry
}

// threshold is the level below which an entry opens an order.
func (b *Bin) threshold(verb string) int64 {
	if verb == "take" || verb == "ship" {
		return b.low
	}
	return 0
}

// perform updates the book and returns what there is to report.
func (b *Bin) perform(e Entry) (reports []string) {
	switch {
	case e.verb == "put":
		b.level += e.quantity
	case e.verb == "take":
		b.level -= e.quantity
	case e.verb == "ship":
		reports = append(reports, fmt.Sprint("shipped ", b.level/b.caseSize))
		b.shipped += b.level / b.caseSize
		b.level %= b.caseSize
	case e.verb == "arrive" && !b.ordered:
		return []string{"unexpected"}
	case e.verb == "arrive":
		b.ordered = false
		b.level += b.batch
	case e.quantity != b.level:
		reports = append(reports, fmt.Sprint("adjusted ", e.quantity-b.level))
		b.level = e.quantity
	}
	if b.level > b.cap {
		reports = append(reports, fmt.Sprint("spilled ", b.level-b.cap))
		b.spilled += b.level - b.cap
		b.level = b.cap
	}
	if b.level < 0 {
		reports = append(reports, fmt.Sprint("short ", -b.level))
		b.short -= b.level
		b.level = 0
	}
	if b.level < b.threshold(e.verb) && !b.ordered {
		b.ordered = true
		reports = append(reports, "ordered")
	}
	return reports
}

func (b *Bin) summary() string {
	order := "none"
	if b.ordered {
		order = "open"
	}
	return fmt.Sprintf("%s %d %s %d %d %d", b.name, b.level, order, b.spilled, b.short, b.shipped)
}

// A Band is the numbers from lo to hi that are less than width past phase, modulo the case size.
type Band struct{ lo, hi, phase, width int64 }

type State struct {
	Band
	ordered bool
	cost    int64
}

// An Option is a range of the change in level, or of the level that a count finds.
type Option struct{ lo, hi, price int64 }

type Audit struct {
	*Bin
	weight int64
}

func (a Audit) span(lo, hi int64) Band {
	return Band{lo, hi, lo, a.caseSize}
}

func (a Audit) offset(b Band, number int64) int64 {
	return ((number-b.phase)%a.caseSize + a.caseSize) % a.caseSize
}

// clip returns a band whose ends are both members, unless it is empty.
func (a Audit) clip(b Band, lo, hi int64) Band {
	lo, hi = max(lo, b.lo), min(hi, b.hi)
	if a.offset(b, lo) >= b.width {
		lo += a.caseSize - a.offset(b, lo)
	}
	hi -= max(0, a.offset(b, hi)-b.width+1)
	if b.width == a.caseSize || a.offset(b, lo)+hi-lo < b.width {
		return a.span(lo, hi)
	}
	return Band{lo, hi, b.phase, b.width}
}

// solve takes the target of an entry and its levels or its option, and returns the other one.
func (a Audit) solve(verb string, b Band, lo, hi int64) Band {
	if verb == "count" {
		return a.clip(b, lo, hi)
	}
	return Band{b.lo - hi, b.hi - lo, b.phase - hi, min(a.caseSize, b.width+hi-lo)}
}

func (a Audit) covers(outer, inner State) bool {
	if outer.ordered != inner.ordered || outer.cost > inner.cost || outer.lo > inner.lo || outer.hi < inner.hi {
		return false
	}
	width := inner.width
	if width == a.caseSize {
		width = inner.hi - inner.lo + 1
	}
	return outer.width == a.caseSize || a.offset(outer.Band, inner.phase)+width <= outer.width
}

func (a Audit) add(states []State, s State) []State {
	if s.lo > s.hi || slices.ContainsFunc(states, func(old State) bool { return a.covers(old, s) }) {
		return states
	}
	return append(slices.DeleteFunc(states, func(old State) bool { return a.covers(s, old) }), s)
}

func (a Audit) options(e Entry) []Option {
	written, other := e.quantity, Option{1, most, 1}
	switch e.verb {
	case "ship":
		return []Option{{}}
	case "arrive":
		return []Option{{a.batch, a.batch, 0}}
	case "take":
		written, other = -e.quantity, Option{-most, -1, 1}
	case "count":
		other = Option{0, a.cap, a.weight}
	}
	if e.settled {
		return []Option{{written, written, 0}}
	}
	return []Option{{written, written, 0}, other}
}

func (a Audit) images(verb string, b Band, o Option) []Band {
	switch verb {
	case "count":
		return []Band{a.clip(b, o.lo, o.hi)}
	case "ship":
		first, top := b.lo%a.caseSize, a.caseSize-1
		last := first + b.hi - b.lo
		return []Band{a.span(first, min(last, top)), a.span(0, min(last-a.caseSize, top))}
	}
	return []Band{a.span(max(0, min(a.cap, b.lo+o.lo)), max(0, min(a.cap, b.hi+o.hi)))}
}

// Going forward, no band has gaps.
func (a Audit) forward(e Entry, states []State) (after []State) {
	low := a.threshold(e.verb)
	for _, s := range states {
		if e.verb == "arrive" && !s.ordered {
			continue
		}
		stays := s.ordered && e.verb != "arrive"
		for _, o := range a.options(e) {
			for _, image := range a.images(e.verb, s.Band, o) {
				after = a.add(after, State{a.clip(image, 0, low-1), true, s.cost + o.price})
				after = a.add(after, State{a.clip(image, low, most), stays, s.cost + o.price})
			}
		}
	}
	return after
}

// sources are the numbers that end up in a band, through shipping or through the limits of the bin.
func (a Audit) sources(verb string, b Band) (result []Band) {
	if verb == "ship" {
		for b = a.clip(b, 0, a.caseSize-1); b.lo <= b.hi; {
			end := min(b.hi, b.lo+b.width-1-a.offset(b, b.lo))
			result = append(result, a.clip(Band{0, a.cap, b.lo, end - b.lo + 1}, 0, a.cap))
			b = a.clip(b, end+1, b.hi)
		}
		return result
	}
	switch {
	case b.lo > b.hi:
		return nil
	case verb == "take" && b.lo == 0:
		return []Band{b, a.span(-most, 0)}
	case (verb == "put" || verb == "arrive") && b.hi == a.cap:
		return []Band{b, a.span(a.cap, a.cap+most)}
	}
	return []Band{b}
}

// targets undoes all of an entry but its option. The orders are as they were before the entry.
func (a Audit) targets(verb string, states []State) (result []State) {
	low := a.threshold(verb)
	for _, s := range states {
		undo := func(part Band, before bool) {
			for _, source := range a.sources(verb, part) {
				result = a.add(result, State{source, before, s.cost})
			}
		}
		if !s.ordered {
			undo(a.clip(s.Band, low, most), verb == "arrive")
		} else if verb != "arrive" {
			undo(s.Band, true)
			undo(a.clip(s.Band, 0, low-1), false)
		}
	}
	return result
}

// measure counts within at most one case, in the bands that reach over start.
func (a Audit) measure(states []State, start, length int64) (total int64) {
	for at, stop := start, start+length; at < stop; {
		run, gap := int64(0), a.caseSize
		for _, s := range states {
			if s.lo <= start && start <= s.hi {
				run = max(run, s.width-a.offset(s.Band, at))
				gap = min(gap, a.caseSize-a.offset(s.Band, at))
			}
		}
		if run > 0 {
			total += min(run, stop-at)
			at += run
		} else {
			at += gap
		}
	}
	return total
}

// spread describes the members of any band.
func (a Audit) spread(states []State) (least, greatest, number int64) {
	var cuts []int64
	for _, s := range states {
		cuts = append(cuts, s.lo, s.hi+1)
	}
	slices.Sort(cuts)
	for i, stop := range cuts[1:] {
		start, length := cuts[i], stop-cuts[i]
		number += length / a.caseSize * a.measure(states, start, a.caseSize)
		number += a.measure(states, start, length%a.caseSize)
	}
	return cuts[0], cuts[len(cuts)-1] - 1, number
}

// backward returns the states before an entry with the cost still to come, and its best options.
func (a Audit) backward(e Entry, past, future []State, best int64) (before, values []State) {
	for _, t := range a.targets(e.verb, future) {
		for _, o := range a.options(e) {
			cost := t.cost + o.price
			if cost > best {
				continue
			}
			origin := a.solve(e.verb, t.Band, o.lo, o.hi)
			before = a.add(before, State{a.clip(origin, 0, a.cap), t.ordered, cost})
			for _, s := range past {
				if s.ordered == t.ordered && s.cost+cost == best {
					value := a.solve(e.verb, t.Band, s.lo, s.hi)
					values = a.add(values, State{Band: a.clip(value, o.lo, o.hi)})
				}
			}
		}
	}
	return before, values
}

func (a Audit) run() []string {
	pasts := [][]State{{{Band: a.span(0, 0)}}}
	for i, e := range a.entries {
		pasts = append(pasts, a.forward(e, pasts[i]))
	}
	ends := pasts[len(a.entries)]
	if len(ends) == 0 {
		return []string{"impossible"}
	}
	best := slices.MinFunc(ends, func(x, y State) int { return int(x.cost - y.cost) }).cost
	least, greatest, number := a.spread(slices.DeleteFunc(ends, func(s State) bool { return s.cost > best }))
	reports := []string{fmt.Sprint("level ", least, greatest, number)}
	future := []State{{a.span(0, a.cap), false, 0}, {a.span(0, a.cap), true, 0}}
	for i := len(a.entries) - 1; i >= 0; i-- {
		e := &a.entries[i]
		var values []State
		future, values = a.backward(*e, pasts[i], future, best)
		if e.verb == "ship" || e.verb == "arrive" {
			continue
		}
		least, greatest, number = a.spread(values)
		if e.verb == "take" {
			least, greatest = -greatest, -least
		}
		if number > 1 || least != e.quantity {
			reports = append(reports, fmt.Sprint("line ", e.line, least, greatest, number))
			if number == 1 {
				e.quantity, e.settled = least, true
			}
		}
	}
	a.Book = Book{}
	for _, e := range a.entries {
		a.perform(e)
	}
	reports = append(reports, fmt.Sprint("cost ", best))
	slices.Reverse(reports)
	return reports
}

func main() {
	var bins []*Bin
	byName := map[string]*Bin{}
	scanner := bufio.NewScanner(os.Stdin)
	for line := 1; scanner.Scan(); line++ {
		words := strings.Fields(scanner.Text())
		verb, name := words[0], words[1]
		var n [4]int64
		for i, word := range words[2:] {
			n[i], _ = strconv.ParseInt(word, 10, 64)
		}
		bin := byName[name]
		var reports []string
		switch {
		case verb == "bin" && bin != nil:
			reports = []string{"duplicate"}
		case verb == "bin":
			byName[name] = &Bin{name: name, cap: n[0], caseSize: n[1], low: n[2], batch: n[3]}
			bins = append(bins, byName[name])
		case bin == nil:
			reports = []string{"unknown"}
		case verb == "show":
			reports = []string{bin.summary()}
		case verb == "audit":
			reports = Audit{bin, n[0]}.run()
		case verb == "count" && n[0] > bin.cap:
			reports = []string{"rejected"}
		default:
			entry := Entry{line: line, verb: verb, quantity: n[0]}
			bin.entries = append(bin.entries, entry)
			reports = bin.perform(entry)
		}
		for _, report := range reports {
			fmt.Println(line, report)
		}
	}
	for _, bin := range bins {
		fmt.Println("end", bin.summary())
	}
}
