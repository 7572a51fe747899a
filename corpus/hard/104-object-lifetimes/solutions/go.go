package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

const (
	none    = 0
	fault   = -1
	forever = 1_000_000_000
)

// Variables belong to no owner. They and the fields have negative keys.
type place struct{ owner, key int }

// A content is what one store put in a place. A forget sets until, the step in which it stops
// keeping its value alive, and cut, the last step before which it is in its place.
type content struct {
	place
	value, stored, until, cut int
}

type change struct {
	place
	old *content
}

type forget struct{ key, old int }

type block struct {
	word        string
	line, saved int // saved is the passes left or the kept object
}

type try struct{ entered, mark, forgetMark, newest int }

// An object with a link supports the content while partner is alive too.
type link struct {
	partner int
	*content
}

// A machine runs the program without deciding what is alive, which the program cannot act on.
type machine struct {
	places   map[place]*content
	lastSeen []int // an object does not die before this step
	undo     []change
	forgot   map[int]int        // by key: entries stored before this step read as nil
	forgets  []forget           // the undo log of forgot
	keyed    map[int][]*content // by key: the contents that have not been swept, oldest first
	blocks   []block
	tries    []try
	step     int
	printed  map[int]string
}

func (m *machine) get(at place) int {
	if c := m.places[at]; c != nil && c.stored > m.forgot[at.key] {
		return c.value
	}
	return none
}

func (m *machine) locate(path string) (place, bool) {
	at := place{none, -int(path[0])}
	for i := 2; i < len(path); i += 2 {
		at = place{m.get(at), -int(path[i])}
		if path[i] >= 'a' {
			at.key = m.get(place{none, at.key})
		}
		if at.owner == none || at.key == none {
			return at, false
		}
	}
	return at, true
}

func (m *machine) read(path string) int {
	if path == "nil" {
		return none
	}
	if at, ok := m.locate(path); ok {
		return m.get(at)
	}
	return fault
}

func (m *machine) letGo(c *content) {
	if c != nil {
		m.lastSeen[c.value] = max(m.lastSeen[c.value], min(m.step, c.until))
	}
}

func (m *machine) store(at place, value int) {
	m.letGo(m.places[at])
	if len(m.tries) > 0 {
		m.undo = append(m.undo, change{at, m.places[at]})
	}
	m.places[at] = &content{at, value, m.step, forever, forever}
	if at.key > 0 {
		m.keyed[at.key] = append(m.keyed[at.key], m.places[at])
	}
}

// sweep ends the forgotten entries that no running try could bring back.
func (m *machine) sweep(key, cut int) {
	stores := m.keyed[key]
	after := func(step int) int {
		i, _ := slices.BinarySearchFunc(stores, step, func(c *content, s int) int { return c.stored - s })
		return i
	}
	first, end := 0, after(m.forgot[key])
	if len(m.tries) > 0 {
		first = after(m.tries[len(m.tries)-1].entered)
	}
	for _, c := range stores[first:end] {
		if m.places[c.place] == c {
			c.until, c.cut = m.step, cut
		}
	}
	m.keyed[key] = slices.Delete(stores, first, end)
}

func (m *machine) leave(rollBack bool) block {
	b := m.blocks[len(m.blocks)-1]
	m.blocks = m.blocks[:len(m.blocks)-1]
	if b.word == "keep" {
		m.lastSeen[b.saved] = m.step
	}
	if b.word != "try" {
		return b
	}
	t := m.tries[len(m.tries)-1]
	m.tries = m.tries[:len(m.tries)-1]
	var restored []change
	for _, c := range m.undo[t.mark:] {
		if c.old != nil && c.old.value <= t.newest {
			m.letGo(c.old)
		}
		// The places of newer objects stay as they were when those objects died.
		if rollBack && max(c.owner, c.key) <= t.newest {
			m.letGo(m.places[c.place])
			restored = append(restored, c)
		}
	}
	for _, c := range slices.Backward(restored) {
		m.places[c.place] = c.old
	}
	for _, f := range slices.Backward(m.forgets[t.forgetMark:]) {
		if rollBack {
			m.forgot[f.key] = f.old
		} else {
			m.sweep(f.key, m.step-1)
		}
	}
	if rollBack || len(m.tries) == 0 {
		m.undo, m.forgets = m.undo[:t.mark], m.forgets[:t.forgetMark]
	}
	return b
}

// execute runs one line and returns the next, or fault.
func (m *machine) execute(words []string, line, end int) int {
	word := words[0]
	enter := func(saved int) {
		m.blocks = append(m.blocks, block{word, line, saved})
	}
	switch word {
	case "new", "set":
		at, ok := m.locate(words[1])
		value := len(m.lastSeen)
		if word == "set" {
			value = m.read(words[2])
		}
		if !ok || value == fault {
			return fault
		}
		if word == "new" {
			m.lastSeen = append(m.lastSeen, 0)
			m.printed[m.step] = "new"
		}
		m.store(at, value)
	case "forget":
		key := m.read(words[1])
		if key == fault {
			return fault
		}
		m.forgets = append(m.forgets, forget{key, m.forgot[key]})
		m.forgot[key] = m.step
		m.sweep(key, m.step)
	case "show", "while", "keep":
		switch value := m.read(words[1]); {
		case value == fault:
			return fault
		case word == "show" && value == none:
			m.printed[m.step] = "show nil"
		case word == "show":
			m.printed[m.step] = fmt.Sprint("show ", value)
		case word == "while" && value == none:
			return end + 1
		default:
			enter(value)
		}
	case "count":
		m.printed[m.step] = "count"
	case "fail":
		return fault
	case "repeat":
		passes, _ := strconv.Atoi(words[1])
		enter(passes)
	case "try":
		m.tries = append(m.tries, try{m.step, len(m.undo), len(m.forgets), len(m.lastSeen) - 1})
		enter(0)
	case "end":
		if b := &m.blocks[len(m.blocks)-1]; b.word == "repeat" && b.saved > 1 {
			b.saved--
			return b.line + 1
		}
		if b := m.leave(false); b.word == "while" {
			return b.line
		}
	}
	return line + 1
}

func (m *machine) run(program [][]string) {
	ends := make([]int, len(program))
	var opened []int
	for line, words := range program {
		switch words[0] {
		case "end":
			ends[opened[len(opened)-1]] = line
			opened = opened[:len(opened)-1]
		case "repeat", "while", "keep", "try":
			opened = append(opened, line)
		}
	}
	for line := 0; line < len(program); {
		m.step++
		if line = m.execute(program[line], line, ends[line]); line != fault {
			continue
		}
		m.printed[m.step] = fmt.Sprint("fault ", m.step)
		if len(m.tries) == 0 {
			return
		}
		b := m.leave(true)
		for b.word != "try" {
			b = m.leave(true)
		}
		line = ends[b.line] + 1
	}
}

// Nothing revives, so an object lives as long as it is seen or a final link supports it.
func (m *machine) deathSteps(links [][]link) []int {
	seen, never := m.lastSeen, m.step+1
	for at := range m.places {
		if at.owner == none {
			seen[m.get(at)] = never
		}
	}
	for _, b := range m.blocks {
		if b.word == "keep" {
			seen[b.saved] = never
		}
	}
	death, due := make([]int, len(seen)), make([][]int, never+1)
	for x := 1; x < len(seen); x++ {
		due[seen[x]] = append(due[seen[x]], x)
	}
	for step := never; step > 0; step-- {
		for i := 0; i < len(due[step]); i++ {
			x := due[step][i]
			if death[x] != 0 {
				continue
			}
			death[x] = step
			for _, l := range links[x] {
				if end := min(step, l.until); death[l.partner] != 0 {
					due[end] = append(due[end], l.value)
				}
			}
		}
	}
	return death
}

// components names each object's strongly connected component, by Kosaraju's method.
func components(holds [][]int) []int {
	heldBy, group := make([][]int, len(holds)), make([]int, len(holds))
	visited := make([]bool, len(holds))
	var finished []int
	var visit func(x int)
	visit = func(x int) {
		if !visited[x] {
			visited[x] = true
			for _, y := range holds[x] {
				heldBy[y] = append(heldBy[y], x)
				visit(y)
			}
			finished = append(finished, x)
		}
	}
	var assign func(x, root int)
	assign = func(x, root int) {
		if group[x] == none {
			group[x] = root
			for _, y := range heldBy[x] {
				assign(y, root)
			}
		}
	}
	for x := range holds {
		visit(x)
	}
	for _, x := range slices.Backward(finished) {
		assign(x, x)
	}
	return group
}

func deathOrder(death []int, links [][]link) map[int][]int {
	n := len(death)
	holds, members, exits := make([][]int, n), make([][]int, n), make([][]int, n)
	for x := range n {
		for _, l := range links[x] {
			if death[l.value] == death[x] && min(death[l.partner], l.cut) >= death[x] {
				holds[x] = append(holds[x], l.value)
			}
		}
	}
	group := components(holds)
	waiting, listed, ready := make([]int, n), make([]int, n), make([]bool, n)
	for x, g := range group {
		members[g] = append(members[g], x)
		for _, y := range holds[x] {
			if group[y] != g {
				exits[g] = append(exits[g], group[y])
				waiting[group[y]]++
			}
		}
	}
	for x := 1; x < n; x++ {
		ready[x] = waiting[group[x]] == 0
	}
	order := map[int][]int{}
	for range n - 1 {
		x := slices.Index(ready, true)
		g := group[x]
		ready[x] = false
		order[death[x]] = append(order[death[x]], x)
		if listed[g]++; listed[g] < len(members[g]) {
			continue
		}
		for _, later := range exits[g] {
			if waiting[later]--; waiting[later] == 0 {
				for _, y := range members[later] {
					ready[y] = true
				}
			}
		}
	}
	return order
}

func main() {
	var program [][]string
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		program = append(program, strings.Fields(in.Text()))
	}
	m := machine{places: map[place]*content{}, lastSeen: []int{0}, printed: map[int]string{}}
	m.forgot, m.keyed = map[int]int{}, map[int][]*content{}
	m.run(program)
	links := make([][]link, len(m.lastSeen))
	for at, c := range m.places {
		switch {
		case at.owner == none || c == nil || c.value == none:
		case at.key < 0:
			links[at.owner] = append(links[at.owner], link{at.owner, c})
		default:
			links[at.owner] = append(links[at.owner], link{at.key, c})
			links[at.key] = append(links[at.key], link{at.owner, c})
		}
	}
	order := deathOrder(m.deathSteps(links), links)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	alive := 0
	for step := 1; step <= m.step; step++ {
		switch text := m.printed[step]; text {
		case "":
		case "new":
			alive++
		case "count":
			fmt.Fprintln(out, text, alive)
		default:
			fmt.Fprintln(out, text)
		}
		if dead := order[step]; dead != nil {
			alive -= len(dead)
			fmt.Fprintf(out, "dead %d: %s\n", step, strings.Trim(fmt.Sprint(dead), "[]"))
		}
	}
	fmt.Fprintln(out, "stop", m.step, alive)
}
