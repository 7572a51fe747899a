package main

import (
	"bufio"
	"cmp"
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

// A Ramp is the levels from lo to hi, reached at a cost, with a drift of value at lo and a slope.
type Ramp struct {
	lo, hi, value, slope, cost int64
	ordered                    bool
}

func (r Ramp) at(level int64) int64 {
	return r.value + r.slope*(level-r.lo)
}

func (r Ramp) lowest() int64 {
	return min(r.value, r.at(r.hi))
}

func (r Ramp) cut(lo, hi int64) Ramp {
	lo = max(lo, r.lo)
	return Ramp{lo, min(hi, r.hi), r.at(lo), r.slope, r.cost, r.ordered}
}

func (r Ramp) moved(change, drift int64) Ramp {
	return Ramp{r.lo + change, r.hi + change, r.value + drift, r.slope, r.cost, r.ordered}
}

// bent adds the distance from the pivot, times the sign.
func (r Ramp) bent(pivot, sign int64) []Ramp {
	left, right := r.cut(r.lo, pivot), r.cut(pivot, r.hi)
	left.slope -= sign
	right.slope += sign
	return []Ramp{left.moved(0, sign*(pivot-left.lo)), right.moved(0, sign*(right.lo-pivot))}
}

// envelope keeps, for each level, the least cost and then the least value.
func envelope(ramps []Ramp) (result []Ramp) {
	for from := int64(0); ; {
		ramps = slices.DeleteFunc(ramps, func(r Ramp) bool { return r.hi < max(from, r.lo) })
		if len(ramps) == 0 {
			return result
		}
		part := slices.MinFunc(ramps, func(x, y Ramp) int {
			x, y = x.cut(from, most), y.cut(from, most)
			return cmp.Compare(cmp.Or(x.lo-y.lo, x.cost-y.cost, x.value-y.value, x.slope-y.slope), 0)
		}).cut(from, most)
		for _, r := range ramps {
			if r.lo > part.lo {
				part.hi = min(part.hi, r.lo-1)
			} else if r.cost == part.cost && r.slope < part.slope {
				part.hi = min(part.hi, part.lo+(r.at(part.lo)-part.value)/(part.slope-r.slope))
			}
		}
		if n := len(result) - 1; n >= 0 && part.lo == from && result[n].cost == part.cost &&
			result[n].at(part.hi) == part.at(part.hi) && result[n].at(from) == part.value {
			result[n].hi = part.hi
		} else {
			result = append(result, part)
		}
		from = part.hi + 1
	}
}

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

// An extreme drift has the level before, or the quantity, at an end of its range.
func (a Audit) moves(e Entry, r Ramp, sign int64) []Ramp {
	options := a.options(e)
	written := options[0].lo
	result := []Ramp{r.moved(written, 0)}
	if e.verb == "count" {
		result[0] = r.cut(written, written)
	}
	for _, o := range options[1:] {
		r.cost += o.price
		if e.verb == "count" {
			return append(result, r.bent(written, sign)...)
		}
		result = append(result, r.moved(o.lo, sign*(written-o.lo)), r.moved(o.hi, sign*(o.hi-written)))
		for _, level := range []int64{r.lo, r.hi} {
			flat := Ramp{level + o.lo, level + o.hi, r.at(level), 0, r.cost, r.ordered}
			result = append(result, flat.bent(level+written, sign)...)
		}
	}
	return result
}

// images are what is left of a ramp by shipping, or by the limits of the bin.
func (a Audit) images(verb string, r Ramp) (result []Ramp) {
	if size := a.caseSize; verb == "ship" {
		first, last := r.lo-r.lo%size, r.hi-r.hi%size
		for _, sent := range []int64{first, first + size, last - size, last} {
			result = append(result, r.cut(sent, sent+size-1).moved(-sent, 0))
		}
		return result
	}
	for i, part := range []Ramp{r.cut(r.lo, -1), r.cut(a.cap+1, r.hi)} {
		if wall := int64(i) * a.cap; part.lo <= part.hi {
			result = append(result, Ramp{wall, wall, part.lowest(), 0, r.cost, r.ordered})
		}
	}
	return append(result, r.cut(0, a.cap))
}

// forward gives the ramps of least drift times the sign, after each number of entries.
func (a Audit) forward(sign int64) [][]Ramp {
	pasts := [][]Ramp{{{}}}
	for i, e := range a.entries {
		low, after := a.threshold(e.verb), map[bool][]Ramp{}
		for _, r := range pasts[i] {
			if e.verb == "arrive" && !r.ordered {
				continue
			}
			r.ordered = r.ordered && e.verb != "arrive"
			for _, move := range a.moves(e, r, sign) {
				for _, image := range a.images(e.verb, move) {
					after[r.ordered] = append(after[r.ordered], image.cut(low, most))
					image.ordered = true
					after[true] = append(after[true], image.cut(0, low-1))
				}
			}
		}
		pasts = append(pasts, append(envelope(after[false]), envelope(after[true])...))
	}
	return pasts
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
func (a Audit) backward(e Entry, past []Ramp, future []State, best int64) (before, values []State) {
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
	pasts := a.forward(1)
	ends := pasts[len(a.entries)]
	if len(ends) == 0 {
		return []string{"impossible"}
	}
	order := func(x, y Ramp) int { return cmp.Compare(cmp.Or(x.cost-y.cost, x.lowest()-y.lowest()), 0) }
	nearest, furthest := slices.MinFunc(ends, order), slices.MinFunc(a.forward(-1)[len(a.entries)], order)
	best := nearest.cost
	var levels []State
	for _, r := range ends {
		if r.cost == best {
			levels = append(levels, State{Band: a.span(r.lo, r.hi)})
		}
	}
	least, greatest, number := a.spread(levels)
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
	reports = append(reports, fmt.Sprint("drift ", nearest.lowest(), -furthest.lowest()), fmt.Sprint("cost ", best))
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
