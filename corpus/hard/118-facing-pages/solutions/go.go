package main

import (
	"fmt"
	"io"
	"os"
	"slices"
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

type plan struct {
	faults int
	ends   []int
}

// A position in the text is its block's number times stride, plus an offset.
const stride = 1000

type book struct {
	blocks        []block
	headings      []int
	widths        [2]int
	height, first int
}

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

// fill gives the words of the line that starts at a position, and where the next line starts.
func (b *book) fill(at, page int, labels []string) (words []string, end int) {
	current, offset := b.blocks[at/stride], at%stride
	room := b.widths[page%2] - current.indent*count(offset == 0)
	end = at
	for _, written := range strings.Fields(current.text[offset:]) {
		word := written
		if word[0] == '@' {
			word = labels[word[1]-'1']
		}
		if len(word) > room {
			if end == at {
				return []string{word[:room]}, at + room
			}
			return words, end
		}
		words = append(words, word)
		room -= len(word) + 1
		end += len(written) + 1
	}
	return words, at - offset + stride
}

func reading(home, page int) string {
	switch {
	case home == page:
		return "here"
	case home/2 == page/2:
		return "facing"
	case home == page-1 || home == page+1:
		return "over"
	}
	return strconv.Itoa(home)
}

func better(a, b *plan) *plan {
	if a == nil {
		return b
	}
	if b == nil || a.faults < b.faults {
		return a
	}
	longer := len(a.ends) - len(b.ends)
	if a.faults == b.faults && (longer < 0 || longer == 0 && slices.Compare(a.ends, b.ends) > 0) {
		return a
	}
	return b
}

// A search looks for plans that put just `short` headings before page 10.
type search struct {
	*book
	short int
	known map[[4]int]*plan
}

// opening gives the best plan whose first page opens headings[before:upto].
// Its neighbours open headings[behind:before] and headings[upto:ahead].
func (s search) opening(start, page, behind, before, upto, ahead int) (result *plan) {
	labels := make([]string, len(s.headings))
	for k := range labels {
		labels[k] = strings.Repeat("9", 1+count(k >= s.short))
		if behind <= k && k < ahead {
			labels[k] = reading(page+count(k >= upto)-count(k < before), page)
		}
	}
	finish := len(s.blocks) * stride
	for at, rows, begun, widow := start, 0, before, 0; at < finish; {
		heading, firstLine := s.blocks[at/stride].heading, at%stride == 0
		rows += 1 + count(rows > 0 && heading && firstLine)
		begun += count(heading && firstLine)
		if rows > s.height || begun > upto {
			break
		}
		_, end := s.fill(at, page, labels)
		fault := end < finish
		if last := end%stride == 0; !heading {
			widow += count(at == start && !firstLine && last)
			fault = !last && (firstLine || at == start)
		}
		if begun == upto {
			if rest := s.best(end, page+1, before, ahead); rest != nil {
				result = better(result, &plan{widow + count(fault) + rest.faults, append([]int{end}, rest.ends...)})
			}
		}
		at = end
	}
	return result
}

func (s search) best(start, page, behind, upto int) *plan {
	if start == len(s.blocks)*stride {
		return &plan{}
	}
	before, _ := slices.BinarySearch(s.headings, start)
	if page >= 10 && before < s.short || page < 10 && upto > s.short {
		return nil
	}
	// From page 10 on, only a page's parity matters.
	key := [4]int{start, min(page, 10+page%2), behind, upto}
	result, found := s.known[key]
	if !found {
		for ahead := upto; ahead <= len(s.headings); ahead++ {
			result = better(result, s.opening(start, page, behind, before, upto, ahead))
		}
		s.known[key] = result
	}
	return result
}

func (b *book) print(ends []int) {
	at, index := 0, 0
	for i, end := range ends {
		page := b.first + i
		labels := make([]string, len(b.headings))
		for k, heading := range b.headings {
			home, _ := slices.BinarySearch(ends, heading+1)
			labels[k] = reading(b.first+home, page)
		}
		for start := at; at < end; {
			current := b.blocks[at/stride]
			if at > start && current.heading && index == 0 {
				fmt.Println()
			}
			words, next := b.fill(at, page, labels)
			l := line{words, current.heading, next%stride == 0, current.indent * count(index == 0), index}
			fmt.Println(render(l, b.widths[page%2]))
			at, index = next, index+1
			if l.last {
				index = 0
			}
		}
		fmt.Println(footer(page, b.widths[page%2]))
	}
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
	b := &book{blocks: readBlocks(rows[1:])}
	if n, _ := fmt.Sscan(rows[0], &b.widths[1], &b.height, &b.first, &b.widths[0]); n == 3 {
		b.widths[0] = b.widths[1]
	}
	for number, current := range b.blocks {
		if current.heading {
			b.headings = append(b.headings, number*stride)
		}
	}
	var chosen *plan
	for short := 0; short <= len(b.headings); short++ {
		s := search{b, short, map[[4]int]*plan{}}
		for upto := 0; upto <= len(b.headings); upto++ {
			chosen = better(chosen, s.best(0, b.first, 0, upto))
		}
	}
	b.print(chosen.ends)
}
