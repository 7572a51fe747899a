// Adds up the spills of a stretch in 64 bits without saturating them.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
)

// A ref is twice a node's index, plus one if the sequence is read backwards.
type ref int

const (
	empty ref = 0
	// Lengths and spills saturate here, far above anything that they are compared with.
	huge = 2_000_000_000_000_000_000
	// More than any capacity.
	vast = 1 << 30
)

type node struct {
	kind          string
	length, count int
	left, right   ref
}

var nodes = []node{{kind: "empty"}}

func add(n node) ref {
	nodes = append(nodes, n)
	return ref(2*len(nodes) - 2)
}

func (r ref) length() int { return nodes[r/2].length }

// view returns the node as it looks in the reference's direction.
func (r ref) view() node {
	n := nodes[r/2]
	if r%2 == 1 {
		switch n.kind {
		case "join":
			n.left, n.right = n.right^1, n.left^1
		case "fill", "turn", "scale":
			n.count = -n.count
		default:
			n.left ^= 1
		}
	}
	return n
}

func join(left, right ref) ref {
	if left.length() == 0 {
		return right
	}
	if right.length() == 0 {
		return left
	}
	return add(node{"join", min(left.length()+right.length(), huge), 0, left, right})
}

func repeat(body ref, count int) ref {
	if body.length() == 0 || count == 0 {
		return empty
	}
	size := huge
	if body.length() <= huge/count {
		size = body.length() * count
	}
	return add(node{"repeat", size, count, body, empty})
}

func batch(body ref) ref {
	return add(node{"batch", body.length(), 0, body, empty})
}

// split returns the first k steps of a sequence, and the others.
func split(r ref, k int) (ref, ref) {
	if k == 0 {
		return empty, r
	}
	if k >= r.length() {
		return r, empty
	}
	n := r.view()
	size := n.left.length()
	switch {
	case n.kind == "batch":
		head, tail := split(n.left, k)
		return batch(head), batch(tail)
	case n.kind == "repeat":
		head, tail := split(n.left, k%size)
		return join(repeat(n.left, k/size), head), join(tail, repeat(n.left, n.count-k/size-1))
	case k < size:
		head, tail := split(n.left, k)
		return head, join(tail, n.right)
	default:
		head, tail := split(n.right, k-size)
		return join(n.left, head), tail
	}
}

func clamp(x, low, high int) int { return max(low, min(x, high)) }

// A part is some copies of a sequence.
type part struct {
	ref
	copies int
}

// parts says what a part is made of. A step has no parts.
func (p part) parts() []part {
	switch n := p.view(); {
	case p.copies > 1:
		return []part{{p.ref, p.copies / 2}, {p.ref, p.copies - p.copies/2}}
	case n.kind == "join":
		return []part{{n.left, 1}, {n.right, 1}}
	case n.kind == "batch":
		return []part{{n.left, 1}}
	case n.kind == "repeat":
		return []part{{n.left, n.count}}
	}
	return nil
}

// A span holds the levels from start on that are below stop.
type span struct{ start, stop int }

func (s span) has(x int) bool { return s.start <= x && x < s.stop }

// A flow is what a sequence does to one tank: a staircase, and then a flip or not. Levels below
// start become low. From there the stairs are width wide, and go up from second by rise as far as
// high. Starting levels in safe keep the level limit; those in clean are never clamped.
type flow struct {
	to, low, high, start, second, width, rise int
	flipped                                   bool
	safe, clean                               span
}

// An effect always covers four positions; those without a tank stay idle.
type effect [4]flow

type state struct {
	steps, spilled, lacked int
	levels                 [4]int
}

type question struct {
	part
	place, level int
}

type outcome struct{ place, level, spilled, lacked int }

type command struct {
	state
	tanks, capacity, maxSteps, maxSpill int
	reason                              string
	idle, guard                         effect
	known                               map[part]effect
	outcomes                            map[question]outcome
}

func (c *command) mirror(flipped bool, y int) int {
	if flipped {
		return c.capacity - y
	}
	return y
}

func (c *command) level(f flow, x int) int {
	if x < f.start {
		return c.mirror(f.flipped, f.low)
	}
	return c.mirror(f.flipped, min(f.high, f.second+(x-f.start)/f.width*f.rise))
}

// border is where the starting levels that end below y meet those that do not.
func (c *command) border(f flow, y int) int {
	if f.flipped {
		y = c.capacity + 1 - y
	}
	if y <= f.low {
		return 0
	}
	if y > f.high {
		return c.capacity + 1
	}
	return f.start + (y-f.second+f.rise-1)/f.rise*f.width
}

func (c *command) narrow(f flow, before, after span) span {
	a, b := c.border(f, after.start), c.border(f, after.stop)
	if f.flipped {
		a, b = b, a
	}
	return span{max(before.start, a), min(before.stop, b)}
}

// Widths and rises are powers of two, so one divides the other and the stairs stay even.
func (c *command) chain(f, g flow) flow {
	h := flow{to: g.to, flipped: f.flipped != g.flipped}
	upright := func(x int) int { return c.mirror(h.flipped, c.level(g, c.level(f, x))) }
	h.low, h.high = upright(0), upright(c.capacity)
	edge := h.low + 1
	if h.flipped {
		edge = c.capacity - h.low
	}
	h.start = c.border(f, c.border(g, edge))
	h.second = upright(h.start)
	h.width = min(vast, f.width*max(1, g.width/f.rise))
	h.rise = min(vast, g.rise*max(1, f.rise/g.width))
	h.safe, h.clean = c.narrow(f, f.safe, g.safe), c.narrow(f, f.clean, g.clean)
	return h
}

func (c *command) compose(first, second effect) effect {
	for i, f := range first {
		first[i] = c.chain(f, second[f.to])
	}
	return first
}

func (c *command) stepEffect(n node) effect {
	e, top := c.idle, c.capacity
	switch f := &e[0]; n.kind {
	case "fill":
		f.low, f.high = clamp(n.count, 0, top), clamp(top+n.count, 0, top)
		f.start, f.second = max(0, -n.count)+1, f.low+1
		f.clean = span{-n.count, top + 1 - n.count}
	case "scale":
		if n.count > 0 {
			f.second, f.rise, f.clean.stop = 2, 2, top/2+1
		} else {
			f.high, f.start, f.width = top/2, 2, 2
		}
	case "turn":
		for i := range c.tanks {
			e[i].to = (i + c.tanks - n.count%c.tanks) % c.tanks
		}
	case "flip":
		e[0].flipped = true
	default:
		e[0].to, e[1].to = 1, 0
	}
	return c.compose(e, c.guard)
}

func (c *command) effect(p part) effect {
	e, ok := c.known[p]
	if ok {
		return e
	}
	switch inner := p.parts(); len(inner) {
	case 0:
		e = c.stepEffect(p.view())
	case 1:
		e = c.effect(inner[0])
	default:
		e = c.compose(c.effect(inner[0]), c.effect(inner[1]))
	}
	c.known[p] = e
	return e
}

// follow takes one tank through a part. A part that clamps the tank leaves it at one of two
// levels, so few different questions are ever asked.
func (c *command) follow(q question) outcome {
	if o, ok := c.outcomes[q]; ok {
		return o
	}
	if f := c.effect(q.part)[q.place]; f.clean.has(q.level) {
		return outcome{f.to, c.level(f, q.level), 0, 0}
	}
	if q.parts() == nil {
		x := q.level + q.view().count
		if q.view().kind == "scale" {
			x = 2 * q.level
		}
		return outcome{q.place, clamp(x, 0, c.capacity), max(0, x-c.capacity), max(0, -x)}
	}
	o := outcome{place: q.place, level: q.level}
	for _, p := range q.parts() {
		next := c.follow(question{p, o.place, o.level})
		o = outcome{next.place, next.level, o.spilled + next.spilled, o.lacked + next.lacked}
	}
	c.outcomes[q] = o
	return o
}

// perform carries out a part unless it breaks a limit.
func (c *command) perform(p part) bool {
	next, safe := c.state, true
	if next.steps += p.length() * p.copies; next.steps > c.maxSteps {
		c.reason = "steps"
		return false
	}
	for i, f := range c.effect(p) {
		x := c.levels[i]
		o := c.follow(question{p, i, x})
		next.levels[o.place] = o.level
		next.spilled = min(huge, next.spilled+o.spilled)
		next.lacked += o.lacked
		safe = safe && f.safe.has(x)
	}
	switch {
	case next.spilled > c.maxSpill:
		c.reason = "spill"
	case !safe:
		c.reason = "level"
	default:
		c.state = next
		return true
	}
	return false
}

// walk performs as much of a sequence as is allowed, and says whether that was all of it.
func (c *command) walk(r ref) bool {
	n := r.view()
	if n.length == 0 || c.perform(part{r, 1}) {
		return true
	}
	switch n.kind {
	case "join":
		return c.walk(n.left) && c.walk(n.right)
	case "batch":
		before := c.state
		c.walk(n.left)
		c.state = before
	case "repeat":
		// Some copy breaks a limit. Reach it in strides that double, and restart at one.
		for c.walk(n.left) {
			for copies := 1; c.perform(part{n.left, copies}); {
				copies *= 2
			}
		}
	}
	return false
}

func number(word string) int {
	n, _ := strconv.Atoi(word)
	return n
}

func parseBody(in *bufio.Scanner, routines map[string]ref) ref {
	body := empty
	for in.Scan() && in.Text() != "end" {
		word, operand, _ := strings.Cut(in.Text(), " ")
		count := number(operand)
		var item ref
		switch word {
		case "call":
			item = routines[operand]
		case "drain":
			item = add(node{kind: "fill", length: 1, count: -count})
		case "double":
			item = add(node{kind: "scale", length: 1, count: 1})
		case "halve":
			item = add(node{kind: "scale", length: 1, count: -1})
		case "repeat":
			item = repeat(parseBody(in, routines), count)
		case "back":
			item = parseBody(in, routines) ^ 1
		case "batch":
			item = batch(parseBody(in, routines))
		case "first":
			item, _ = split(parseBody(in, routines), count)
		case "skip":
			_, item = split(parseBody(in, routines), count)
		default:
			item = add(node{kind: word, length: 1, count: count})
		}
		body = join(body, item)
	}
	return body
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Scan()
	header := strings.Fields(in.Text())
	capacity := number(header[1])
	c := command{tanks: len(header) - 2, capacity: capacity, outcomes: map[question]outcome{}}
	for i, word := range header[2:] {
		c.levels[i] = number(word)
	}
	for i := range c.idle {
		every := span{0, capacity + 1}
		c.idle[i] = flow{i, 0, capacity, 1, 1, 1, 1, false, every, every}
	}
	routines := map[string]ref{}
	for in.Scan() {
		words := strings.Fields(in.Text())
		name := words[1]
		if words[0] == "routine" {
			routines[name] = parseBody(in, routines)
			continue
		}
		c.state, c.known, c.guard = state{levels: c.levels}, map[part]effect{}, c.idle
		c.maxSteps, c.maxSpill = number(words[2]), number(words[3])
		c.guard[0].safe = span{number(words[4]), number(words[5]) + 1}
		if c.walk(routines[name]) {
			c.reason = "done"
		}
		_, routines[name] = split(routines[name], c.steps)
		fmt.Printf("%s %d %d %d", c.reason, c.steps, c.spilled, c.lacked)
		for _, level := range c.levels[:c.tanks] {
			fmt.Printf(" %d", level)
		}
		fmt.Println()
	}
}
