package main

import (
	"bufio"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
)

// Leaving the D-th block is rest + D, so the greatest ending among parallel bodies prevails.
const (
	finish = iota
	rest
)

type statement struct {
	word                             string
	line, signal, number, passesLeft int
	bodies                           []body
	resting, about                   bool
}

type body []*statement

// An outcome covers the trials with one ending that do or do not ask the watched test.
// They send its signal from low to high times.
type outcome struct {
	ending, low, high int
	asked             bool
}

// answers has the decided tests of this tick, by line.
var answers = map[int]bool{}

func parse(lines [][]string) body {
	root := &statement{bodies: []body{nil}}
	blocks := []*statement{root}
	for i, words := range lines {
		block, word := blocks[len(blocks)-1], words[0]
		if word == "end" || word == "else" || word == "and" {
			// After an end, the empty body stands in for a missing else.
			block.bodies = append(block.bodies, nil)
			if word == "end" {
				blocks = blocks[:len(blocks)-1]
			}
			continue
		}
		s := &statement{word: word, line: i + 1}
		if len(words) > 1 {
			s.about = slices.Contains(words, "about")
			s.signal = strings.Index("abcdef", words[1])
			s.number, _ = strconv.Atoi(words[len(words)-1])
		}
		last := &block.bodies[len(block.bodies)-1]
		*last = append(*last, s)
		if word != "send" && word != "wait" && word != "leave" {
			s.bodies = []body{nil}
			blocks = append(blocks, s)
		}
	}
	return root.bodies[0]
}

func (b body) walk() (all body) {
	for _, s := range b {
		all = append(all, s)
		for _, inner := range s.bodies {
			all = append(all, inner.walk()...)
		}
	}
	return all
}

func (b body) remaining(resume bool) body {
	for resume && len(b) > 0 && !b[0].resting {
		b = b[1:]
	}
	return b
}

func afterAll(ending int) int {
	if ending == rest+1 {
		return finish
	}
	if ending > rest {
		return ending - 1
	}
	return ending
}

// plainEnding is the ending of a wait, a leave, or an until or freeze whose answer is yes.
func (s *statement) plainEnding(resume bool) int {
	if s.word == "leave" {
		return rest + s.number
	}
	if s.word == "freeze" || !resume {
		return rest
	}
	return finish
}

func only(ending int) []outcome { return []outcome{{ending: ending}} }

// window gives the least and the greatest count that suit a test.
func (s *statement) window() (bottom, top int) {
	if s.about {
		return s.number - s.number/5, s.number + s.number/5
	}
	return s.number, 1e16
}

// combine merges ranges only if they begin in the same band, so no gap inside a range is wide
// enough to hold the watched test's window.
func (watched *statement) combine(first, second []outcome, parallel bool) (result []outcome) {
	bottom, top := watched.window()
	band := top - bottom + 2
	for _, a := range first {
		others := second
		if a.ending != finish && !parallel {
			others = only(finish)
		}
		for _, b := range others {
			sum := outcome{max(a.ending, b.ending), min(a.low+b.low, top+1), a.high + b.high, a.asked || b.asked}
			i := slices.IndexFunc(result, func(o outcome) bool {
				return o.ending == sum.ending && o.asked == sum.asked && o.low/band == sum.low/band
			})
			if i < 0 {
				result = append(result, sum)
			} else {
				result[i].low, result[i].high = min(result[i].low, sum.low), max(result[i].high, sum.high)
			}
		}
	}
	return result
}

func (watched *statement) repeated(pass []outcome, times int) []outcome {
	result := only(finish)
	for ; times > 0; times /= 2 {
		if times%2 == 1 {
			result = watched.combine(result, pass, false)
		}
		pass = watched.combine(pass, pass, false)
	}
	return result
}

func (b body) summarize(resume bool, watched *statement) []outcome {
	result := only(finish)
	for i, s := range b.remaining(resume) {
		result = watched.combine(result, s.summarize(resume && i == 0, watched), false)
	}
	return result
}

func (s *statement) summarize(resume bool, watched *statement) []outcome {
	var inner [][]outcome
	for _, b := range s.bodies {
		inner = append(inner, b.summarize(resume, watched))
	}
	result := only(finish)
	switch s.word {
	case "send":
		if s.signal == watched.signal {
			return []outcome{{low: 1, high: 1}}
		}
		return result
	case "wait", "leave":
		return only(s.plainEnding(resume))
	case "repeat":
		if !resume {
			return watched.repeated(inner[0], s.number)
		}
		return watched.combine(inner[0], watched.repeated(s.bodies[0].summarize(false, watched), s.passesLeft), false)
	case "all":
		for _, outcomes := range inner {
			result = watched.combine(result, outcomes, true)
		}
		for i := range result {
			result[i].ending = afterAll(result[i].ending)
		}
		return result
	}
	if resume == (s.word == "if") {
		// Nothing is asked. At most one body runs, and the other counts as empty.
		return watched.combine(inner[0], inner[1], false)
	}
	yes, no := inner[0], inner[1]
	if s.word != "if" {
		yes, no = only(s.plainEnding(resume)), inner[0]
	}
	if answer, decided := answers[s.line]; decided && answer {
		no = nil
	} else if decided {
		yes = nil
	}
	return watched.combine([]outcome{{asked: s == watched}}, append(yes, no...), false)
}

// decide fills in the answers, and returns the lines that were forced.
func decide(script body, resume bool, counts *[6]int) (forced []int) {
	clear(answers)
	for {
		verdicts, unclear := map[int]bool{}, []int{}
		for _, test := range script.walk() {
			if _, decided := answers[test.line]; decided || !slices.Contains([]string{"if", "until", "freeze"}, test.word) {
				continue
			}
			bottom, top := test.window()
			given, yes, no := counts[test.signal], false, false
			for _, o := range script.summarize(resume, test) {
				yes = yes || o.asked && given+o.low <= top && given+o.high >= bottom
				no = no || o.asked && (given+o.low < bottom || given+o.high > top)
			}
			if yes != no {
				verdicts[test.line] = yes
			} else if yes {
				unclear = append(unclear, test.line)
			}
		}
		if len(verdicts) == 0 {
			if len(unclear) == 0 {
				return forced
			}
			forced = append(forced, unclear[0])
			verdicts[unclear[0]] = false
		}
		maps.Copy(answers, verdicts)
	}
}

func (b body) perform(resume bool, counts *[6]int) int {
	for i, s := range b.remaining(resume) {
		ending := s.perform(resume && i == 0, counts)
		s.resting = ending == rest
		if !s.resting {
			for _, abandoned := range (body{s}).walk() {
				abandoned.resting = false
			}
		}
		if ending != finish {
			return ending
		}
	}
	return finish
}

func (s *statement) perform(resume bool, counts *[6]int) int {
	switch s.word {
	case "send":
		counts[s.signal]++
	case "wait", "leave":
		return s.plainEnding(resume)
	case "repeat":
		if !resume {
			s.passesLeft = s.number
		}
		if ending := s.bodies[0].perform(true, counts); ending != finish || s.passesLeft == 0 {
			return ending
		}
		var once [6]int
		ending, passes := s.bodies[0].perform(false, &once), 1
		if ending == finish {
			passes = s.passesLeft
		}
		s.passesLeft -= passes
		for signal, sent := range once {
			counts[signal] += passes * sent
		}
		return ending
	case "if":
		if !resume && answers[s.line] {
			return s.bodies[0].perform(false, counts)
		} else if !resume {
			return s.bodies[1].perform(false, counts)
		}
	case "until", "freeze":
		if resume && answers[s.line] {
			return s.plainEnding(resume)
		}
	}
	ending := finish
	for _, b := range s.bodies {
		ending = max(ending, b.perform(resume, counts))
	}
	if s.word == "all" {
		return afterAll(ending)
	}
	return ending
}

func main() {
	var lines, ticks [][]string
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		if words := strings.Fields(input.Text()); words[0] == "tick" {
			ticks = append(ticks, words[1:])
		} else {
			lines = append(lines, words)
		}
	}
	script, resume := parse(lines), false
	for _, signals := range ticks {
		var counts [6]int
		for _, signal := range signals {
			counts[signal[0]-'a']++
		}
		forced := decide(script, resume, &counts)
		resume = script.perform(resume, &counts) == rest
		var report []any
		for _, count := range counts {
			report = append(report, count)
		}
		if len(forced) > 0 {
			report = append(report, "forced")
		}
		for _, line := range forced {
			report = append(report, line)
		}
		if resume {
			report = append(report, "rests")
		} else {
			report = append(report, "finished")
		}
		for _, s := range script.walk() {
			if s.word == "wait" && s.resting {
				report = append(report, s.line)
			}
		}
		fmt.Println(report...)
	}
}
