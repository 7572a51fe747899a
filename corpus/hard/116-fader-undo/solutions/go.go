package main

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"strconv"
)

const (
	far    = 1_000_000_000_000_000_000
	folded = -far
	bottom = math.MinInt
)

var top, limit, depth int

// A move is any series of edits: a slope of 1 or -1, clamped between its values at 0 and at M.
type move struct {
	atZero, atTop, shift int
	// If nothing is clamped, the peak from level v is the larger of rise + v and fall - v.
	rise, fall    int
	first, second *move
	isAdd         bool
}

func (m *move) apply(level int) int {
	if m.atZero <= m.atTop {
		return max(m.atZero, min(m.atTop, m.shift+level))
	}
	return max(m.atTop, min(m.atZero, m.shift-level))
}

func (m *move) then(next *move) *move {
	if m == nil {
		return next
	}
	if next == nil {
		return m
	}
	both := &move{atZero: next.apply(m.atZero), atTop: next.apply(m.atTop), first: m, second: next}
	// A constant move needs no shift, and any other shifts by at most 2M.
	if both.atZero == both.atTop {
		return both
	}
	rise, fall := m.shift+next.rise, next.fall-m.shift
	if m.atZero > m.atTop {
		rise, fall = fall, rise
	}
	both.rise, both.fall = max(m.rise, rise), max(m.fall, fall)
	both.shift = next.shift + m.shift
	if next.atZero > next.atTop {
		both.shift = next.shift - m.shift
	}
	return both
}

type meterKey struct {
	move  *move
	level int
}

var meters = map[meterKey][2]int{}

// meter finds the clips and the peak from a level. Once clamped, it follows the path from 0 or M.
func (m *move) meter(level int) (clips, peak int) {
	end := m.apply(level)
	if end != m.atZero && end != m.atTop {
		return 0, max(m.rise+level, m.fall-level)
	}
	if m.first == nil {
		if m.isAdd && end != level+m.shift {
			clips = 1
		}
		return clips, max(level, end)
	}
	known, ok := meters[meterKey{m, level}]
	if !ok {
		clips, peak = m.first.meter(level)
		more, other := m.second.meter(m.first.apply(level))
		known = [2]int{clips + more, max(peak, other)}
		meters[meterKey{m, level}] = known
	}
	return known[0], known[1]
}

// A part is one step, a whole group, or two parts in a row.
type part struct {
	steps               int
	verb                string
	number              int
	move                *move
	body, first, second *part
	// A bit for each name that it uses before it marks it, and for each that it marks.
	reads, sets int
}

// A mark is the number of open and shelved entries that are older than it, or bottom for 0.
// A fold may take the number below 1, and it then stands for 1. Once a step has used such a
// mark it is folded, so that its distance from the newest entry is forgotten.
type state struct {
	open, shelf int
	adding      bool
	marks       [4]int
}

var empty = state{marks: [4]int{bottom, bottom, bottom, bottom}}

// A slide is what steps do to the marks that they do not name. Marks up to lost become 0.
type slide struct{ lost, shift, cap int }

func (s slide) apply(mark int) int {
	if mark == bottom || max(1, mark) <= s.lost {
		return bottom
	}
	return min(mark-s.shift, s.cap)
}

func (s slide) then(next slide) slide {
	lost := s.lost
	if next.lost > 0 {
		lost = max(lost, next.lost+s.shift)
		if s.cap <= next.lost {
			lost = far
		}
	}
	return slide{lost, s.shift + next.shift, min(s.cap-next.shift, next.cap)}
}

// A run is a part performed with `from` entries open. It is free if it meets no end of the
// history, and then does just the same with low to high entries open. Point j is the end of the
// j-th open or shelved entry. Each point from 1 to intact was there before, slide.shift higher.
type run struct {
	state
	slide                           slide
	from, sealed, intact, low, high int
}

func (r run) freeAt(open int) bool { return r.low <= open && open <= r.high }

// reused adapts a cached run to another start with the same view.
func (r run) reused(p *part, s state) run {
	more := s.open - r.from
	r.from += more
	r.open += more
	r.intact += more
	r.slide.cap += more
	for i, mark := range r.marks {
		if (p.reads|p.sets)>>i&1 == 0 {
			r.marks[i] = r.slide.apply(s.marks[i])
		} else if mark != bottom {
			r.marks[i] += more
		}
	}
	return r
}

// A view is the state as far as a part depends on it. A free run is filed with open = -1.
type view struct {
	part *part
	state
}

func viewOf(p *part, s state, free bool) view {
	for i, mark := range s.marks {
		switch {
		case p.reads>>i&1 == 0 || mark == bottom:
			s.marks[i] = bottom
		case mark < folded/2:
			s.marks[i] = far
		default:
			s.marks[i] = s.open - mark
		}
	}
	if free {
		s.open = -1
	}
	return view{p, s}
}

func step(p *part, s state) run {
	n, held, shelf := p.number, s.open, s.shelf
	after, intact, shift, room, low, high := held, far, 0, limit, 1, limit
	forget := false
	switch {
	case p.move != nil:
		intact = held
		if s.adding && p.verb == "add" {
			intact--
		}
		after, shelf = intact+1, 0
		high -= after - held
	case p.reads != 0:
		mark, older := folded, 0
		if s.marks[n] != bottom {
			mark = s.marks[n]
			older = min(held, max(1, mark))
			forget = p.verb == "fold" || mark <= 1
		}
		shelf = 0
		if p.verb == "fold" {
			shift, high = max(0, older-1), min(high, max(1, held-mark+1))
			after = held - shift
		} else {
			after, intact, low = older, older, max(1, held-mark+2)
			if p.verb == "squash" {
				after = min(held, older+1)
			}
		}
	case p.verb == "undo":
		after, low = max(0, held-n), n+1
		shelf = min(depth, shelf+held-after)
	case p.verb == "redo" && n <= shelf:
		after, shelf = held+n, shelf-n
	case p.verb == "rewind":
		after, shelf, high = min(held, n), 0, n
	case p.verb == "keep":
		room, high = n, n
	case p.verb == "squash" && held > 0:
		after, shelf, low = max(1, held-n+1), 0, n
		intact = after - 1
	case p.verb == "fold" && held > 0:
		after, shelf, low = max(1, held-n+1), 0, n
		shift = held - after
	}
	cut := slide{0, shift, after + shelf}
	if p.move != nil {
		cut.cap = held
	}
	if cut.cap == 0 {
		cut.lost = far
	}
	sealed := max(0, after-room)
	whole := cut.then(slide{sealed, sealed, far})
	next := state{open: after - sealed, shelf: shelf, adding: p.verb == "add"}
	for i, mark := range s.marks {
		next.marks[i] = whole.apply(mark)
	}
	if p.verb == "mark" && cut.cap > 0 {
		next.marks[n] = cut.cap
	} else if forget {
		next.marks[n] = folded
	}
	return run{next, whole, held, sealed, intact - sealed, low, high}
}

var runs = map[view]run{}

func perform(p *part, s state) run {
	if p.first == nil {
		return step(p, s)
	}
	if r, ok := runs[viewOf(p, s, true)]; ok && r.freeAt(s.open) {
		return r.reused(p, s)
	}
	if r, ok := runs[viewOf(p, s, false)]; ok {
		return r.reused(p, s)
	}
	a := perform(p.first, s)
	b := perform(p.second, a.state)
	drift := a.open - s.open
	r := run{
		b.state, a.slide.then(b.slide), s.open, a.sealed + b.sealed,
		min(b.intact, a.intact-b.slide.shift), max(a.low, b.low-drift), min(a.high, b.high-drift),
	}
	runs[viewOf(p, s, r.freeAt(s.open))] = r
	return r
}

type originKey struct {
	view
	offset int
}

type source struct {
	offset int
	move   *move
}

var origins = map[originKey]source{}

// origin gives a point after a part as a point before it and the move, if any, from there.
func origin(p *part, s state, point int) (int, *move) {
	r := perform(p, s)
	free := r.freeAt(s.open)
	switch {
	case 0 < point && point <= r.intact:
		return point + r.slide.shift, nil
	case point == 0 && (free || p.first == nil):
		return r.sealed, nil
	case p.first == nil:
		return s.open, p.move
	}
	key := originKey{viewOf(p, s, free), point - s.open}
	found, ok := origins[key]
	if !ok {
		middle, b := origin(p.second, perform(p.first, s).state, point)
		start, a := origin(p.first, s, middle)
		found = source{start - s.open, a.then(b)}
		origins[key] = found
	}
	return s.open + found.offset, found.move
}

// outcome performs a part on an empty history, and finds the move of the edits that stand.
func outcome(p *part) (run, *move) {
	if p == nil {
		return run{}, nil
	}
	r := perform(p, empty)
	_, m := origin(p, empty, r.open)
	return r, m
}

func pair(a, b *part) *part {
	if a == nil {
		return b
	}
	if b == nil {
		return a
	}
	reads := a.reads | b.reads&^a.sets
	return &part{steps: a.steps + b.steps, first: a, second: b, reads: reads, sets: a.sets | b.sets}
}

func times(p *part, count int) *part {
	if count == 0 {
		return nil
	}
	half := times(p, count/2)
	if count%2 == 0 {
		return pair(half, half)
	}
	return pair(pair(half, half), p)
}

func group(body *part) *part {
	p := &part{steps: 1, verb: "group", body: body}
	if body != nil {
		p.steps += body.steps
		_, p.move = outcome(body)
	}
	return p
}

func prefix(p *part, steps int) *part {
	switch {
	case steps == 0:
		return nil
	case steps == p.steps:
		return p
	case p.first == nil:
		return group(prefix(p.body, steps-1))
	case steps <= p.first.steps:
		return prefix(p.first, steps)
	}
	return pair(p.first, prefix(p.second, steps-p.first.steps))
}

var in = bufio.NewReader(os.Stdin)
var unread int

// parse reads lines up to the next `end`.
func parse() (block *part) {
	for unread > 0 {
		unread--
		var verb, word string
		fmt.Fscan(in, &verb)
		if verb == "end" {
			break
		}
		if verb != "flip" && verb != "group" {
			fmt.Fscan(in, &word)
		}
		n, err := strconv.Atoi(word)
		p := &part{steps: 1, verb: verb, number: n}
		switch {
		case verb == "repeat":
			p = times(parse(), n)
		case verb == "group":
			p = group(parse())
		case verb == "add":
			p.move = &move{atZero: max(0, n), atTop: min(top, top+n), shift: n, rise: max(0, n), isAdd: true}
		case verb == "set":
			p.move = &move{atZero: n, atTop: n}
		case verb == "flip":
			p.move = &move{atZero: top, shift: top, fall: top}
		case verb == "mark":
			p.number = int(word[0] - 'a')
			p.sets = 1 << p.number
		case err != nil:
			p.number = int(word[0] - 'a')
			p.reads = 1 << p.number
		}
		block = pair(block, p)
	}
	return block
}

func main() {
	var level, stops int
	fmt.Fscan(in, &top, &level, &limit, &depth, &unread, &stops)
	script := parse()
	for range stops {
		var steps int
		fmt.Fscan(in, &steps)
		r, m := outcome(prefix(script, steps))
		if m == nil {
			m = &move{atTop: top}
		}
		clips, peak := m.meter(level)
		fmt.Println(m.apply(level), r.sealed+r.open, r.open, r.shelf, clips, peak)
	}
}
