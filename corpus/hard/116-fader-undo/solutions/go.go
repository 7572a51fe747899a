package main

import (
	"bufio"
	"fmt"
	"os"
)

// move is any series of edits: a slope of 1 or -1, clamped between its values at 0 and at M.
type move struct{ atZero, atTop, shift int }

// change is what steps do to a history with L open entries: remove some, then append others.
type change struct {
	removes, length, openAfter int
	move                       move
	// The newest `drops` of the entries removed are undone. The rest join the first one appended.
	drops int
	// 1 if the first entry appended is nothing but those, and so is missing if none of them is open.
	hollow int
	// The entries appended: the oldest `kept` of one change, the move of all that are not undone,
	// and those of another.
	older, newer *change
	kept         int
	keptMove     move
}

// stretch is some steps, with the adds at each end set apart because a neighbour may join them.
// middle is nil if every step is an add.
type stretch struct {
	steps               int
	first, middle, last *change
}

type line struct {
	verb        string
	whole, once stretch
	body        []line
}

var (
	input      = bufio.NewReader(os.Stdin)
	top, limit int
	unread     int
	nothing    *change
	idle       stretch
)

func read[T any]() (value T) {
	fmt.Fscan(input, &value)
	return value
}

func (m move) sign() int {
	if m.atZero <= m.atTop {
		return 1
	}
	return -1
}

func (m move) apply(level int) int {
	return max(min(m.atZero, m.atTop), min(max(m.atZero, m.atTop), m.sign()*level+m.shift))
}

func (m move) then(next move) move {
	result := move{atZero: next.apply(m.atZero), atTop: next.apply(m.atTop)}
	// Only a constant move can have a shift beyond 2M, and it needs none.
	if result.atZero != result.atTop {
		result.shift = next.sign()*m.shift + next.shift
	}
	return result
}

func entry(m move) *change { return &change{length: 1, openAfter: limit, move: m} }

// oldest returns the move made by the oldest count entries that c appends.
func (c *change) oldest(count int) move {
	switch {
	case count == 0:
		return nothing.move
	case count == c.length:
		return c.move
	case count <= c.kept:
		return c.older.oldest(count)
	}
	return c.keptMove.then(c.newer.oldest(count + c.newer.length - c.length))
}

func (c *change) then(next *change) *change {
	removed, undone := min(next.removes, c.openAfter), min(next.drops, c.openAfter)
	kept, alive := max(0, c.length-removed), max(0, c.length-undone)
	added, drops, hollow := next.length, c.drops, 0
	if undone == c.openAfter {
		added -= next.hollow
	}
	if alive == 0 {
		drops = c.removes + undone - c.length
	}
	if kept > 0 {
		hollow = c.hollow
	} else if undone < c.openAfter && alive <= c.hollow {
		hollow = next.hollow
	}
	keptMove := c.oldest(alive)
	return &change{
		removes:   c.removes + max(0, removed-c.length),
		length:    kept + added,
		openAfter: min(next.openAfter, c.openAfter-removed+added),
		drops:     drops,
		hollow:    hollow,
		move:      keptMove.then(next.move),
		older:     c, newer: next, kept: kept, keptMove: keptMove,
	}
}

func merge(a, b *change) *change {
	if a.length+b.length == 0 {
		return nothing
	}
	return entry(a.move.then(b.move))
}

func join(a, b stretch) stretch {
	steps := a.steps + b.steps
	if a.middle == nil {
		return stretch{steps, merge(a.first, b.first), b.middle, b.last}
	}
	seam := merge(a.last, b.first)
	if b.middle == nil {
		return stretch{steps, a.first, a.middle, seam}
	}
	return stretch{steps, a.first, a.middle.then(seam).then(b.middle), b.last}
}

func (s stretch) times(count int) stretch {
	if count == 0 {
		return idle
	}
	half := s.times(count / 2)
	if count%2 == 0 {
		return join(half, half)
	}
	return join(join(half, half), s)
}

// flatten returns what the steps do to an empty history.
func (s stretch) flatten() *change {
	first := (&change{move: nothing.move}).then(s.first)
	if s.middle == nil {
		return first
	}
	return first.then(s.middle).then(s.last)
}

func group(body stretch) stretch {
	return stretch{body.steps + 1, nothing, merge(body.flatten(), nothing), nothing}
}

func readStep(verb string) stretch {
	if verb == "flip" {
		return stretch{1, nothing, entry(move{top, 0, top}), nothing}
	}
	n, middle := read[int](), *nothing
	switch verb {
	case "add":
		return stretch{1, entry(move{max(0, n), min(top, top+n), n}), nil, nothing}
	case "set":
		middle = *entry(move{n, n, 0})
	case "undo":
		middle.removes, middle.openAfter = min(n, limit), max(0, limit-n)
		middle.drops = middle.removes
	case "squash":
		middle.removes, middle.openAfter = min(n, limit), max(0, limit-n)+1
		middle.length, middle.hollow = 1, 1
	case "keep":
		middle.openAfter = min(n, limit)
	}
	return stretch{1, nothing, &middle, nothing}
}

// parse reads lines up to the next end, and returns them with the stretch that they make.
func parse() (lines []line, total stretch) {
	total = idle
	for unread > 0 {
		unread--
		l := line{verb: read[string]()}
		switch l.verb {
		case "end":
			return lines, total
		case "repeat":
			count := read[int]()
			l.body, l.once = parse()
			l.whole = l.once.times(count)
		case "group":
			l.body, l.once = parse()
			l.whole = group(l.once)
		default:
			l.whole = readStep(l.verb)
		}
		lines, total = append(lines, l), join(total, l.whole)
	}
	return lines, total
}

func perform(lines []line, stop int) stretch {
	result := idle
	for _, l := range lines {
		switch left := stop - result.steps; {
		case left == 0:
			return result
		case l.whole.steps <= left:
			result = join(result, l.whole)
		case l.verb == "group":
			result = join(result, group(perform(l.body, left-1)))
		default:
			result = join(result, l.once.times(left/l.once.steps))
			result = join(result, perform(l.body, left%l.once.steps))
		}
	}
	return result
}

func main() {
	var level, stops int
	fmt.Fscan(input, &top, &level, &limit, &unread, &stops)
	nothing = &change{openAfter: limit, move: move{0, top, 0}}
	idle = stretch{first: nothing, last: nothing}
	script, _ := parse()
	for range stops {
		c := perform(script, read[int]()).flatten()
		fmt.Println(c.move.apply(level), c.length, c.openAfter)
	}
}
