package main

import (
	"bufio"
	"cmp"
	"encoding/hex"
	"fmt"
	"os"
	"slices"
)

const (
	echo = iota
	ramp
	copyFrom
	literal
)

// Whether a spare nibble is held, and if so whether its byte was taken before or after the byte of
// opcodes at the same end, or at the other end. That decides what counts first when tapes are compared.
const (
	noSpare = iota
	spareFirst
	spareSecond
	spareAcross
)

// Slots 0 to 3 are the opcodes of a byte from the front, and 4 to 7 those of one from the back.
const slots = 8

// Samples follow this many zeros, which stand for the places before the first.
const pad = 16

// A plan finishes a tape: what it owes to the bytes already taken, and its middle.
type plan struct {
	opcodes, nibble int
	middle          string
}

type state struct{ at, slot, spare, distance int }

// A table holds the least plan for each state.
type table struct {
	end  int
	best map[state]plan
}

// predict gives the sample that an echo produces, or a ramp if the distance is 0.
func predict(samples []byte, at, distance int) byte {
	if distance == 0 {
		return 2*samples[at-1] - samples[at-2]
	}
	return samples[at-distance]
}

// play returns the padded samples, or the word for an invalid tape.
func play(tape []byte) ([]byte, string) {
	end := pad + int(tape[0])
	samples := make([]byte, pad)
	taken := 1
	take := func() int {
		if taken++; taken > len(tape) {
			return 0
		}
		return int(tape[taken-1])
	}
	control, spare, distance := 0, -1, 1
	for slot := 0; len(samples) < end && taken <= len(tape); slot = (slot + 1) % 4 {
		if slot == 0 {
			if taken > 1 {
				slices.Reverse(tape[taken:])
			}
			control = take()
		}
		opcode, count := control>>(2*slot)&3, 0
		switch {
		case opcode == literal:
			samples = append(samples, byte(take()))
		case opcode == copyFrom:
			b := take()
			distance, count = b>>4+1, b&15+2
		case spare >= 0:
			count, spare = spare, -1
		default:
			b := take()
			count, spare = b>>4, b&15
		}
		source := distance
		if opcode == ramp {
			source, count = 0, cmp.Or(count, 16)
		}
		for range count {
			samples = append(samples, predict(samples, len(samples), source))
		}
	}
	if taken > len(tape) {
		return nil, "short"
	}
	if taken < len(tape) {
		return nil, "long"
	}
	return samples[:end], ""
}

// reach gives the largest count that is right for echoes or a ramp.
func reach(samples []byte, at, distance int) int {
	for i := at; i < min(at+17, len(samples)); i++ {
		if samples[i] != predict(samples, i, distance) {
			return i - at
		}
	}
	return 17
}

func (a plan) less(b plan, s state) bool {
	opcodes, nibble, middle := a.opcodes-b.opcodes, a.nibble-b.nibble, cmp.Compare(a.middle, b.middle)
	order := []int{opcodes, nibble, middle}
	switch s.spare {
	case spareFirst:
		order = []int{nibble, opcodes, middle}
	case spareAcross:
		order = []int{opcodes, middle, nibble}
	}
	if s.slot >= 4 {
		slices.Reverse(order)
	}
	return cmp.Or(len(a.middle)-len(b.middle), cmp.Or(order...)) < 0
}

func (p *plan) extend(slot, b int) {
	if slot < 4 {
		p.middle = string([]byte{byte(b)}) + p.middle
	} else {
		p.middle += string([]byte{byte(b)})
	}
}

func (t table) offer(s state, opcode, operand, count int) {
	next := state{min(s.at+count, t.end), (s.slot + 1) % slots, s.spare, s.distance}
	switch {
	case opcode == copyFrom:
		next.distance = operand>>4 + 1
	case opcode < copyFrom && s.spare == noSpare:
		next.spare = spareSecond
	case opcode < copyFrom:
		next.spare = noSpare
	}
	if next.slot%4 == 0 && next.spare == spareAcross {
		next.spare = spareFirst
	} else if next.slot%4 == 0 && next.spare != noSpare {
		next.spare = spareAcross
	}
	p := t.best[next] // The empty plan at the end of the samples.
	p.opcodes |= opcode << (2 * (s.slot % 4))
	switch {
	case opcode >= copyFrom:
		p.extend(s.slot, operand)
	case s.spare == noSpare:
		p.extend(s.slot, operand<<4|p.nibble)
		p.nibble = 0
	default:
		p.nibble = operand
	}
	if s.slot%4 == 0 {
		p.extend(s.slot, p.opcodes)
		p.opcodes = 0
	}
	if known, ok := t.best[s]; !ok || p.less(known, s) {
		t.best[s] = p
	}
}

func canonical(samples []byte) string {
	t := table{len(samples), map[state]plan{}}
	for at := t.end - 1; at >= pad; at-- {
		var reaches [17]int
		for d := range reaches {
			reaches[d] = reach(samples, at, d)
		}
		var states []state
		for i := range slots * 4 {
			first := state{at, i / 4, i % 4, 1}
			for d := 1; d <= 16; d++ {
				for n := 2; n <= reaches[d]; n++ {
					t.offer(first, copyFrom, 16*(d-1)+n-2, n)
				}
			}
			// A copy sets the distance, so the best copy is the same for all of them.
			copied, ok := t.best[first]
			for s := first; s.distance <= 16; s.distance++ {
				states = append(states, s)
				if ok {
					t.best[s] = copied
				}
			}
		}
		for _, s := range states {
			t.offer(s, literal, int(samples[at]), 1)
			for n := 1; n <= min(reaches[s.distance], 15); n++ {
				t.offer(s, echo, n, n)
			}
			for n := 1; n <= min(reaches[0], 16); n++ {
				t.offer(s, ramp, n%16, n)
			}
		}
		// An echo of nothing can be free and make the tape smaller. Two of them waste a byte, so
		// one pass is enough.
		for _, s := range states {
			t.offer(s, echo, 0, 0)
		}
	}
	return fmt.Sprintf("%02x%x", t.end-pad, t.best[state{pad, 0, noSpare, 1}].middle)
}

func main() {
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		tape, _ := hex.DecodeString(lines.Text())
		if samples, problem := play(tape); problem != "" {
			fmt.Println(problem)
		} else {
			fmt.Println(canonical(samples))
		}
	}
}
