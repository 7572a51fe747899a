package main

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
)

type block struct {
	heading bool
	indent  int
	text    string
}

type line struct {
	words         []string
	heading, last bool
	indent, index int
}

type plan struct{ faults, pages, end int }

func readBlocks(rows []string) (blocks []block) {
	for i, row := range rows {
		text, heading := strings.CutPrefix(row, "# ")
		blocks = append(blocks, block{heading, 0, text})
		if !heading && i > 0 && !blocks[i-1].heading {
			blocks[i].indent = 2
		}
	}
	return blocks
}

// pieces gives the words of a block, cut so that each fits on a line.
func pieces(b block, width int) (result []string) {
	room := width - b.indent
	for _, word := range strings.Fields(b.text) {
		for word != "" {
			cut := min(room, len(word))
			result = append(result, word[:cut])
			word, room = word[cut:], width
		}
	}
	return result
}

func wrap(b block, width int) (lines []line) {
	current, used := line{heading: b.heading, indent: b.indent}, b.indent-1
	for _, word := range pieces(b, width) {
		if used+1+len(word) > width {
			lines = append(lines, current)
			current, used = line{heading: b.heading, index: len(lines)}, -1
		}
		current.words = append(current.words, word)
		used += 1 + len(word)
	}
	current.last = true
	return append(lines, current)
}

// breakFaults gives the faults that come of ending a page from lines[start] before lines[end].
func breakFaults(lines []line, start, end int) int {
	l := lines[end-1]
	switch {
	case end == len(lines) || l.last && !l.heading:
		return 0
	case l.heading:
		return 1
	}
	return count(l.index == 0 || end == start+1) + count(lines[end].last)
}

// paginate gives, for each line, the best way to go on from a page that starts with it.
func paginate(lines []line, height int) []plan {
	plans := make([]plan, len(lines)+1)
	for start := len(lines) - 1; start >= 0; start-- {
		for end, rows := start+1, 0; end <= len(lines); end++ {
			rows += 1 + count(rows > 0 && lines[end-1].heading && lines[end-1].index == 0)
			if rows > height {
				break
			}
			p, best := plan{plans[end].faults + breakFaults(lines, start, end), plans[end].pages + 1, end}, plans[start]
			if best.end == 0 || p.faults < best.faults || p.faults == best.faults && p.pages <= best.pages {
				plans[start] = p
			}
		}
	}
	return plans
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func render(l line, width int) string {
	plain := strings.Join(l.words, " ")
	spare, gaps := width-l.indent-len(plain), len(l.words)-1
	if l.heading {
		return strings.Repeat(" ", spare/2) + plain
	}
	if l.last || gaps == 0 {
		return strings.Repeat(" ", l.indent) + plain
	}
	text := strings.Repeat(" ", l.indent) + l.words[0]
	for gap, word := range l.words[1:] {
		turn := gap
		if l.index%2 == 1 {
			turn = gaps - 1 - gap
		}
		text += strings.Repeat(" ", 1+spare/gaps+count(turn < spare%gaps)) + word
	}
	return text
}

func footer(page, width int) string {
	number := strconv.Itoa(page)
	if page%2 == 1 {
		return strings.Repeat("-", width-len(number)) + number
	}
	return number + strings.Repeat("-", width-len(number))
}

func main() {
	input, _ := io.ReadAll(os.Stdin)
	rows := strings.Split(strings.TrimSpace(string(input)), "\n")
	var width, height, page int
	fmt.Sscan(rows[0], &width, &height, &page)
	var lines []line
	for _, b := range readBlocks(rows[1:]) {
		lines = append(lines, wrap(b, width)...)
	}
	plans := paginate(lines, height)
	for start := 0; start < len(lines); start, page = plans[start].end, page+1 {
		for i, l := range lines[start:plans[start].end] {
			if i > 0 && l.heading && l.index == 0 {
				fmt.Println()
			}
			fmt.Println(render(l, width))
		}
		fmt.Println(footer(page, width))
	}
}
