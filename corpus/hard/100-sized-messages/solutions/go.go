// A text is hopeful if, padded with blanks to some length, it can be filled in as a value.
package main

import (
	"bufio"
	"fmt"
	"math/bits"
	"os"
	"strconv"
	"strings"
)

const (
	limit    = 60
	blank    = ' '
	alphabet = ",-0123456789:<=>[]abcd{}"
	short    = 1<<10 - 1
)

// Bit k of banned rules out the kth key.
type question struct {
	pattern          string
	firstKey, banned int
}

var (
	knownFields = map[question]bool{}
	knownValues = map[question]bool{}
)

func cached(known map[question]bool, q question, compute func() bool) bool {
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

func numbers(items []string) bool {
	n := 0
	for _, item := range items {
		for n < 256 && (len(strconv.Itoa(n)) != len(item) || !matches(item, 0, strconv.Itoa(n))) {
			n++
		}
		n++
	}
	return n <= 256
}

// A run `5-9` can give way to `5,9`, which is as long and uses fewer members. So the blank part of
// a set has no three members in a row, and each takes two or three characters with its separator.
// `free` has a bit for each member that no item has taken.

func mostMembers(free uint) int {
	switch {
	case free == 0:
		return 0
	case free&3 == 3:
		return 2 + mostMembers(free>>3)
	}
	return int(free&1) + mostMembers(free>>1)
}

// shortCounts lists how many one-digit members a set might have, if its members take size
// characters.
func shortCounts(free uint, size int) (counts []int) {
	for n := range mostMembers(free&short) + 1 {
		if rest := size - 2*n; rest >= 0 && rest%3 == 0 && rest <= 3*mostMembers(free>>10) {
			counts = append(counts, n)
		}
	}
	return counts
}

// enough is a test by counting, which every way to finish this set and the later ones passes.
func enough(free uint, low, size int, later []string) bool {
	others, total := []int{0}, size
	if len(later) > 0 {
		others = shortCounts(free, len(later[0])+1)
		total += len(later) * (len(later[0]) + 1)
	}
	if len(others) == 0 {
		return false
	}
	for _, own := range shortCounts(free>>low<<low, size) {
		most := min(own+len(later)*others[len(others)-1], bits.OnesCount(free&short))
		for n := own + len(later)*others[0]; n <= most; n += 3 {
			if total-2*n <= 3*bits.OnesCount(free>>10) {
				return true
			}
		}
	}
	return false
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

// runs says whether the rest of one set and the insides of the later ones can be filled.
func runs(pattern string, later []string, low int, free uint) bool {
	if !enough(free, low, len(pattern)+1, later) {
		return false
	}
	ranged := strings.Contains(pattern[:min(3, len(pattern))], "-")
	for first := low; first < 25; first++ {
		left := free
		for last := first; left>>last&1 == 1 && (ranged || last < first+2); last++ {
			left -= 1 << last
			run := spellRun(first, last)
			if len(run) == len(pattern) && matches(pattern, 0, run) {
				if len(later) == 0 || runs(later[0], later[1:], 0, left) {
					return true
				}
			} else if matches(pattern, 0, run+",") && runs(pattern[len(run)+1:], later, last+2, left) {
				return true
			}
		}
	}
	return false
}

func sets(items []string) bool {
	var insides []string
	for _, item := range items {
		if !enclosed(item, "<", ">") {
			return false
		}
		insides = append(insides, item[1:len(item)-1])
	}
	return insides[0] == "" || runs(insides[0], insides[1:], 0, 1<<25-1)
}

func records(items []string, banned int) bool {
	for _, item := range items {
		head := "{" + strconv.Itoa(len(item)) + ":"
		if !enclosed(item, head, "}") {
			return false
		}
		if body := item[len(head) : len(item)-1]; body != "" && !fields(body, 0, banned) {
			return false
		}
	}
	return true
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

func oneKind(items []string, banned int) bool {
	return len(items[0]) <= 3 && numbers(items) || sets(items) || records(items, banned)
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
		var items []string
		for start := len(head); start < len(pattern); start += room / count {
			if start == len(head) || matches(pattern, start-1, ",") {
				items = append(items, pattern[start:start+room/count-1])
			}
		}
		if len(items) == count && oneKind(items, banned) {
			return true
		}
	}
	return false
}

func value(pattern string, banned int) bool {
	return cached(knownValues, question{pattern, 0, banned}, func() bool {
		return oneKind([]string{pattern}, banned) || list(pattern, banned)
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
