// Moves every item on its own, as the rules describe.
package main

import "fmt"

type station struct {
	kind                           string
	to, n                          []int
	capacity                       int
	asking                         bool
	received, held, turn, scrapped int
}

var yard [31]station
var item int

func read[T any]() (value T) {
	fmt.Scan(&value)
	return value
}

func open(i int) bool {
	s := &yard[i]
	switch s.kind {
	case "bin":
		return s.held < s.capacity
	case "press":
		if s.held != s.n[0]-1 || s.asking {
			return !s.asking
		}
		s.asking = true
		defer func() { s.asking = false }()
		return open(s.to[0])
	case "gate":
		return !open(s.n[0]) && open(s.to[0])
	}
	for _, to := range s.to {
		if open(to) == (s.kind == "switch") {
			return s.kind == "switch"
		}
	}
	return s.kind == "cutter"
}

func offer(i int) bool {
	if !open(i) {
		return false
	}
	s := &yard[i]
	s.received++
	switch s.kind {
	case "bin":
		if s.held++; s.held == s.capacity {
			fmt.Println("bin", i, "full at", item)
		}
	case "press":
		if s.held++; s.held == s.n[0] {
			s.held = 0
			offer(s.to[0])
		}
	case "gate":
		offer(s.to[0])
	case "switch":
		for !open(s.to[s.turn]) {
			s.turn, s.held = (s.turn+1)%len(s.to), 0
		}
		to := s.to[s.turn]
		if s.held++; s.held == s.n[s.turn] {
			s.turn, s.held = (s.turn+1)%len(s.to), 0
		}
		offer(to)
	case "cutter":
		for k, to := range s.to {
			for range s.n[k] {
				if !offer(to) {
					s.scrapped++
				}
			}
		}
	}
	return true
}

func main() {
	size, commands := read[int](), read[int]()
	for i := 1; i <= size; i++ {
		s := &yard[i]
		exits := 1
		switch s.kind = read[string](); s.kind {
		case "bin":
			s.capacity, exits = read[int](), 0
		case "switch", "cutter":
			exits = read[int]()
		}
		for range exits {
			s.to, s.n = append(s.to, read[int]()), append(s.n, read[int]())
		}
	}
	for range commands {
		verb, i, count := read[string](), read[int](), read[int]()
		if verb == "take" {
			count = min(count, yard[i].held)
			yard[i].held -= count
			fmt.Println("took", count)
			continue
		}
		for item = 1; item <= count && offer(i); item++ {
		}
		fmt.Println("fed", item-1)
	}
	for i := 1; i <= size; i++ {
		s := yard[i]
		status, detail := "closed", s.held+s.scrapped
		if open(i) {
			status = "open"
		}
		if s.kind == "switch" {
			detail = s.turn + 1
		}
		fmt.Println(i, status, s.received, detail)
	}
}
