// Multiplies lengths in 64 bits without saturating them.
package main

import (
	"bufio"
	"fmt"
	"math/bits"
	"os"
	"strconv"
	"strings"
)

// A ref is twice a node's index, plus one if the sequence is read backwards.
type ref int

const (
	empty ref = 0
	huge = 2_000_000_000_000_000_000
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
		case "fill", "turn":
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
	size := body.length() * count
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

// A flow is what a sequence does to one tank. A level x ends as clamp(x, low, high) + shift, the
// clamped amount adds to spilled or lacked, and the level limit needs least <= x <= most.
type flow struct{ to, low, high, shift, spilled, lacked, least, most int }

// An effect always covers four positions; those without a tank stay idle.
type effect [4]flow

func chain(f, g flow) flow {
	h := flow{to: g.to, least: f.least, most: f.most}
	h.low = clamp(g.low-f.shift, f.low, f.high)
	h.high = clamp(g.high-f.shift, f.low, f.high)
	middle := h.low + f.shift
	h.shift = clamp(middle, g.low, g.high) + g.shift - h.low
	h.spilled = f.spilled + g.spilled + max(0, middle-g.high)
	h.lacked = f.lacked + g.lacked + max(0, g.low-middle)
	if g.least > f.low+f.shift {
		h.least = max(h.least, g.least-f.shift)
	}
	if g.most < f.high+f.shift {
		h.most = min(h.most, g.most-f.shift)
	}
	if g.least > f.high+f.shift || g.most < f.low+f.shift {
		h.most = -1
	}
	return h
}

func compose(first, second effect) effect {
	for i, f := range first {
		first[i] = chain(f, second[f.to])
	}
	return first
}

type state struct {
	steps, spilled, lacked int
	levels                 [4]int
}

type command struct {
	state
	tanks, maxSteps, maxSpill int
	reason                    string
	idle, guard               effect
	known                     map[ref]effect
}

func (c *command) stepEffect(n node) effect {
	e := c.idle
	switch n.kind {
	case "fill":
		e[0].shift = n.count
		e[0] = chain(e[0], flow{high: e[0].high, least: -huge, most: huge})
	case "turn":
		for i := range c.tanks {
			e[i].to = (i + c.tanks - n.count%c.tanks) % c.tanks
		}
	default:
		e[0].to, e[1].to = 1, 0
	}
	return compose(e, c.guard)
}

func (c *command) effect(r ref) effect {
	e, ok := c.known[r]
	if ok {
		return e
	}
	switch n := r.view(); n.kind {
	case "join":
		e = compose(c.effect(n.left), c.effect(n.right))
	case "batch":
		e = c.effect(n.left)
	case "repeat":
		e = c.idle
		for bit := bits.Len(uint(n.count)) - 1; bit >= 0; bit-- {
			e = compose(e, e)
			if n.count>>bit&1 == 1 {
				e = compose(e, c.effect(n.left))
			}
		}
	default:
		e = c.stepEffect(n)
	}
	c.known[r] = e
	return e
}

func (c *command) hasRoom(size int) bool {
	c.reason = "steps"
	return c.steps+size <= c.maxSteps
}

// perform applies an effect unless it breaks a limit.
func (c *command) perform(e effect, size int) bool {
	next, safe := c.state, true
	next.steps += size
	for i, f := range e {
		x := c.levels[i]
		next.levels[f.to] = clamp(x, f.low, f.high) + f.shift
		next.spilled += f.spilled + max(0, x-f.high)
		next.lacked += f.lacked + max(0, f.low-x)
		safe = safe && f.least <= x && x <= f.most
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
	if n.length == 0 || c.hasRoom(n.length) && c.perform(c.effect(r), n.length) {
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
			e := c.effect(n.left)
			for size := n.left.length(); c.hasRoom(size) && c.perform(e, size); size *= 2 {
				e = compose(e, e)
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
	c := command{tanks: len(header) - 2}
	for i, word := range header[2:] {
		c.levels[i] = number(word)
	}
	for i := range c.idle {
		c.idle[i] = flow{to: i, high: capacity, most: capacity}
	}
	routines := map[string]ref{}
	for in.Scan() {
		words := strings.Fields(in.Text())
		name := words[1]
		if words[0] == "routine" {
			routines[name] = parseBody(in, routines)
			continue
		}
		c.state, c.known, c.guard = state{levels: c.levels}, map[ref]effect{}, c.idle
		c.maxSteps, c.maxSpill = number(words[2]), number(words[3])
		c.guard[0].least, c.guard[0].most = number(words[4]), number(words[5])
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
