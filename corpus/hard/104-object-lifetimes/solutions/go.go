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

type change struct {
	place
	old int
}

type block struct {
	word string
	// saved is the passes left, the kept object or the undo mark.
	line, saved, newest int
}

// An object with a link supports value for as long as partner is alive too.
type link struct{ partner, value int }

// A machine runs the program without deciding what is alive, which the program cannot act on.
type machine struct {
	places      map[place]int
	lastSeen    []int // an object does not die before this step
	undo        []change
	blocks      []block
	tries, step int
	printed     map[int]string
}

func (m *machine) locate(path string) (place, bool) {
	at := place{none, -int(path[0])}
	for i := 2; i < len(path); i += 2 {
		at = place{m.places[at], -int(path[i])}
		if path[i] >= 'a' {
			at.key = m.places[place{none, at.key}]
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
		return m.places[at]
	}
	return fault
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
	m.tries--
	var restored []change
	for _, c := range m.undo[b.saved:] {
		if c.old <= b.newest {
			m.lastSeen[c.old] = m.step
		}
		// The places of newer objects stay as they were when those objects died.
		if rollBack && max(c.owner, c.key) <= b.newest {
			m.lastSeen[m.places[c.place]] = m.step
			restored = append(restored, c)
		}
	}
	for _, c := range slices.Backward(restored) {
		m.places[c.place] = c.old
	}
	if rollBack || m.tries == 0 {
		m.undo = m.undo[:b.saved]
	}
	return b
}

// execute runs one line and returns the next, or fault.
func (m *machine) execute(words []string, line, end int) int {
	word := words[0]
	enter := func(saved int) {
		m.blocks = append(m.blocks, block{word, line, saved, len(m.lastSeen) - 1})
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
		m.lastSeen[m.places[at]] = m.step
		if m.tries > 0 {
			m.undo = append(m.undo, change{at, m.places[at]})
		}
		m.places[at] = value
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
		m.tries++
		enter(len(m.undo))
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
		if m.tries == 0 {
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
	seen := m.lastSeen
	for at, value := range m.places {
		if at.owner == none {
			seen[value] = forever
		}
	}
	for _, b := range m.blocks {
		if b.word == "keep" {
			seen[b.saved] = forever
		}
	}
	death := make([]int, len(seen))
	var flood func(x, step int)
	flood = func(x, step int) {
		if death[x] != 0 {
			return
		}
		death[x] = step
		for _, l := range links[x] {
			if death[l.partner] != 0 {
				flood(l.value, step)
			}
		}
	}
	var roots []int
	for x := 1; x < len(seen); x++ {
		roots = append(roots, x)
	}
	slices.SortFunc(roots, func(x, y int) int { return seen[y] - seen[x] })
	for _, root := range roots {
		flood(root, seen[root])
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
			if death[l.value] == death[x] && death[l.partner] >= death[x] {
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
	m := machine{places: map[place]int{}, lastSeen: []int{0}, printed: map[int]string{}}
	m.run(program)
	links := make([][]link, len(m.lastSeen))
	for at, value := range m.places {
		switch {
		case at.owner == none || value == none:
		case at.key < 0:
			links[at.owner] = append(links[at.owner], link{at.owner, value})
		default:
			links[at.owner] = append(links[at.owner], link{at.key, value})
			links[at.key] = append(links[at.key], link{at.owner, value})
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
