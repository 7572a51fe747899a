// A text is hopeful if, padded with blanks to some length, it can be filled in as a value.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
)

const (
	limit    = 60
	blank    = ' '
	alphabet = ",-0123456789:<=>[]abcd{}"
	none     = 1000
)

// An item fills a pattern with integers of at least low, and returns the smallest low that can
// be left to the next item of a list, or none. Bit k of banned rules out the kth key.
type item func(pattern string, low, banned int) int

type question struct {
	pattern     string
	low, banned int
}

var (
	knownRuns   = map[question]int{}
	knownFields = map[question]bool{}
	knownValues = map[question]bool{}
)

func cached[T any](known map[question]T, q question, compute func() T) T {
	answer, ok := known[q]
	if !ok {
		answer = compute()
		known[q] = answer
	}
	return answer
}

func matches(pattern string, at int, literal string) bool {
	if at+len(literal) > len(pattern) {
		return false
	}
	for i := range len(literal) {
		if c := pattern[at+i]; c != blank && c != literal[i] {
			return false
		}
	}
	return true
}

func enclosed(pattern, head, tail string) bool {
	last := len(pattern) - 1
	return len(head) <= last && matches(pattern, 0, head) && matches(pattern, last, tail)
}

func number(pattern string, low, _ int) int {
	for n := low; n < 256 && len(pattern) <= 3; n++ {
		if text := strconv.Itoa(n); len(text) == len(pattern) && matches(pattern, 0, text) {
			return n + 1
		}
	}
	return none
}

func spellRun(first, last int) string {
	switch last - first {
	case 0:
		return strconv.Itoa(first)
	case 1:
		return strconv.Itoa(first) + "," + strconv.Itoa(last)
	}
	return strconv.Itoa(first) + "-" + strconv.Itoa(last)
}

func runs(pattern string, low int) int {
	return cached(knownRuns, question{pattern, low, 0}, func() int {
		best := none
		for first := low; first < 25; first++ {
			if !matches(pattern, 0, strconv.Itoa(first)) {
				continue
			}
			for last := first; last < 25; last++ {
				run := spellRun(first, last)
				if len(run) == len(pattern) && matches(pattern, 0, run) {
					best = min(best, last+1)
				} else if matches(pattern, 0, run+",") {
					best = min(best, runs(pattern[len(run)+1:], last+2))
				}
			}
		}
		return best
	})
}

func set(pattern string, low, _ int) int {
	if !enclosed(pattern, "<", ">") {
		return none
	}
	if len(pattern) == 2 {
		return low
	}
	return runs(pattern[1:len(pattern)-1], low)
}

func record(pattern string, _, banned int) int {
	head := "{" + strconv.Itoa(len(pattern)) + ":"
	if enclosed(pattern, head, "}") {
		if body := pattern[len(head) : len(pattern)-1]; body == "" || fields(body, 0, banned) {
			return 0
		}
	}
	return none
}

func fields(pattern string, firstKey, banned int) bool {
	return cached(knownFields, question{pattern, firstKey, banned}, func() bool {
		for key := firstKey; key < 4; key++ {
			inner := banned | 1<<key
			if inner == banned || !matches(pattern, 0, "abcd"[key:key+1]+"=") {
				continue
			}
			if value(pattern[2:], inner) {
				return true
			}
			for end := 3; end < len(pattern); end++ {
				if matches(pattern, end, ",") && value(pattern[2:end], inner) &&
					fields(pattern[end+1:], key+1, banned) {
					return true
				}
			}
		}
		return false
	})
}

func items(kind item, body string, stride, banned int) bool {
	low := 0
	for start := 0; start < len(body) && low != none; start += stride {
		if start > 0 && !matches(body, start-1, ",") {
			return false
		}
		low = kind(body[start:start+stride-1], low, banned)
	}
	return low != none
}

func list(pattern string, banned int) bool {
	if !enclosed(pattern, "[", "]") {
		return false
	}
	for count := 1; count*2 < len(pattern); count++ {
		head := "[" + strconv.Itoa(count) + ":"
		room := len(pattern) - len(head)
		if room%count != 0 || room/count < 2 || !matches(pattern, 0, head) {
			continue
		}
		for _, kind := range []item{number, set, record} {
			if items(kind, pattern[len(head):len(pattern)-1], room/count, banned) {
				return true
			}
		}
	}
	return false
}

func value(pattern string, banned int) bool {
	return cached(knownValues, question{pattern, 0, banned}, func() bool {
		return number(pattern, 0, banned) != none || set(pattern, 0, banned) != none ||
			record(pattern, 0, banned) != none || list(pattern, banned)
	})
}

func hopeful(text string) bool {
	for ; len(text) <= limit; text += string(blank) {
		if value(text, 0) {
			return true
		}
	}
	return false
}

func isMessage(text string) bool {
	return len(text) <= limit && value(text, 0)
}

func report(line string) string {
	if isMessage(line) {
		return "ok"
	}
	good := 0
	for good < len(line) && hopeful(line[:good+1]) {
		good++
	}
	var expected strings.Builder
	for _, c := range alphabet {
		if hopeful(line[:good] + string(c)) {
			expected.WriteRune(c)
		}
	}
	if isMessage(line[:good]) {
		expected.WriteByte('$')
	}
	return fmt.Sprintf("error %d %s", good+1, expected.String())
}

func main() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		fmt.Println(report(lines.Text()))
	}
}
