// Performs every step, keeping the earlier level of each open entry.
package main

import "fmt"

type line struct {
	verb string
	n    int
	body []line
}

// before holds the level from which each open entry started.
type history struct {
	before  []int
	entries int
}

var top, limit, level, left, unread int
var afterAdd bool

func parse() (lines []line) {
	for unread > 0 {
		unread--
		var l line
		fmt.Scan(&l.verb)
		if l.verb == "end" {
			break
		}
		if l.verb != "flip" && l.verb != "group" {
			fmt.Scan(&l.n)
		}
		if l.verb == "repeat" || l.verb == "group" {
			l.body = parse()
		}
		lines = append(lines, l)
	}
	return lines
}

func (h *history) keep(n int) { h.before = h.before[max(0, len(h.before)-n):] }

func (h *history) record(before int) {
	h.before = append(h.before, before)
	h.entries++
	h.keep(limit)
}

func perform(lines []line, h *history) {
	for _, l := range lines {
		if left == 0 {
			return
		}
		if l.verb == "repeat" {
			for i := 0; i < l.n && left > 0; i++ {
				perform(l.body, h)
			}
			continue
		}
		left--
		joins := afterAdd
		afterAdd = l.verb == "add"
		switch l.verb {
		case "add":
			if !joins {
				h.record(level)
			}
			level = max(0, min(top, level+l.n))
		case "set":
			h.record(level)
			level = l.n
		case "flip":
			h.record(level)
			level = top - level
		case "undo":
			if n := min(l.n, len(h.before)); n > 0 {
				level = h.before[len(h.before)-n]
				h.before = h.before[:len(h.before)-n]
				h.entries -= n
			}
		case "squash":
			if n := min(l.n, len(h.before)); n > 0 {
				h.before = h.before[:len(h.before)-n+1]
				h.entries -= n - 1
			}
		case "keep":
			h.keep(l.n)
		case "group":
			before, inner := level, history{}
			perform(l.body, &inner)
			afterAdd = false
			if inner.entries > 0 {
				h.record(before)
			}
		}
	}
}

func main() {
	var start, stops int
	fmt.Scan(&top, &start, &limit, &unread, &stops)
	script := parse()
	for range stops {
		fmt.Scan(&left)
		level, afterAdd = start, false
		var h history
		perform(script, &h)
		fmt.Println(level, h.entries, len(h.before))
	}
}
