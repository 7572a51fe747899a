package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
)

// A position is row*stride + column, so numeric order is reading order.
const (
	stride = 82
	size   = 32 * stride
)

var numberPattern = regexp.MustCompile(`^(-?\d+)(\.\d+)?$`)

// A rect is inclusive. A cell's is that of its outline.
type rect struct{ top, bottom, left, right int }

type text struct {
	start               int
	rows                []string
	leanDown, leanRight int // negative for the start of the room, positive for its end
	head                int // 0 unless the text is a number
}

type panel struct {
	rect
	text *text
}

// A rule puts line b at least distance after line a.
type rule struct{ a, b, distance int }

func fault(kind string, position int) error {
	return fmt.Errorf("error %s %d:%d", kind, position/stride, position%stride)
}

func point(p int) rect { return rect{p / stride, p / stride, p % stride, p % stride} }

func (r rect) grown(by int) rect { return rect{r.top - by, r.bottom + by, r.left - by, r.right + by} }

func (r rect) join(s rect) rect {
	return rect{min(r.top, s.top), max(r.bottom, s.bottom), min(r.left, s.left), max(r.right, s.right)}
}

func (r rect) overlaps(s rect) bool {
	return r.top < s.bottom && s.top < r.bottom && r.left < s.right && s.left < r.right
}

func (r rect) positions() (all []int) {
	for y := r.top; y <= r.bottom; y++ {
		for x := r.left; x <= r.right; x++ {
			all = append(all, y*stride+x)
		}
	}
	return all
}

func bounds(positions []int) rect {
	r := point(positions[0])
	for _, p := range positions {
		r = r.join(point(p))
	}
	return r
}

// flood marks and returns the unmarked positions that can be reached from start.
func flood(start int, marked []bool, neighbours func(int) []int) []int {
	found := []int{start}
	marked[start] = true
	for i := 0; i < len(found); i++ {
		for _, other := range neighbours(found[i]) {
			if !marked[other] {
				marked[other] = true
				found = append(found, other)
			}
		}
	}
	return found
}

// links needs a grid in which whatever is not a member has been blanked.
func links(network []byte, p int) (linked []int) {
	for side, step := range []int{-1, 1, -stride, stride} {
		joins := func(c byte) bool { return c == '+' || c == "--||"[side] }
		if joins(network[p]) && joins(network[p+step]) {
			linked = append(linked, p+step)
		}
	}
	return linked
}

func findCells(grid []byte) ([]rect, error) {
	network := slices.Clone(grid)
	for changed := true; changed; {
		changed = false
		for p, c := range network {
			if c != ' ' && len(links(network, p)) < 2 {
				network[p], changed = ' ', true
			}
		}
	}
	first := bytes.IndexAny(network, "+-|")
	if first < 0 {
		return nil, fault("empty", stride+1)
	}
	wall := make([]bool, size)
	box := bounds(flood(first, wall, func(p int) []int { return links(network, p) }))
	for _, p := range box.positions() {
		if !wall[p] && !box.overlaps(point(p)) {
			return nil, fault("frame", p)
		}
	}
	for p, c := range grid {
		if c != ' ' && !box.grown(1).overlaps(point(p)) {
			return nil, fault("stray", p)
		}
	}
	for _, p := range box.positions() {
		if wall[p] && wall[p+1] && wall[p+stride] && wall[p+stride+1] {
			return nil, fault("thick", p)
		}
	}
	var cells []rect
	seen := slices.Clone(wall)
	around := func(p int) []int { return point(p).grown(1).positions() }
	for _, p := range box.positions() {
		if !seen[p] {
			cells = append(cells, bounds(flood(p, seen, around)).grown(1))
		}
	}
	for _, p := range box.positions() {
		if wall[p] && slices.ContainsFunc(cells, point(p).overlaps) {
			return nil, fault("shape", p)
		}
	}
	return cells, nil
}

func addPanel(rects []rect, r rect) []rect {
	if i := slices.IndexFunc(rects, r.overlaps); i >= 0 {
		r = r.join(rects[i])
		return addPanel(slices.Delete(rects, i, i+1), r)
	}
	return append(rects, r)
}

func readText(grid []byte, cell rect, marks []int) *text {
	r := bounds(marks)
	t := &text{
		start:     marks[0],
		leanDown:  r.top + r.bottom - cell.top - cell.bottom,
		leanRight: r.left + r.right - cell.left - cell.right,
	}
	for y := r.top; y <= r.bottom; y++ {
		t.rows = append(t.rows, string(grid[y*stride+r.left:y*stride+r.right+1]))
	}
	if match := numberPattern.FindStringSubmatch(strings.Join(t.rows, "\n")); match != nil {
		t.head = len(match[1])
	}
	return t
}

func findPanels(grid []byte, cells []rect) ([]panel, error) {
	var rects []rect
	var texts []*text
	var lost []int
	for _, cell := range cells {
		marks := slices.DeleteFunc(cell.grown(-1).positions(), func(p int) bool { return grid[p] == ' ' })
		// A marker reaches just over its wall, and so overlaps the cells that it points at.
		switch {
		case len(marks) == 1 && grid[marks[0]] == '<':
			cell.left--
		case len(marks) == 1 && grid[marks[0]] == '^':
			cell.top--
		case len(marks) > 0:
			texts = append(texts, readText(grid, cell, marks))
		}
		if cell.top < cells[0].top || cell.left < cells[0].left {
			lost = append(lost, marks[0])
		}
		rects = addPanel(rects, cell)
	}
	if lost != nil {
		return nil, fault("edge", slices.Min(lost))
	}
	panels := make([]panel, len(rects))
	for i, r := range rects {
		panels[i].rect = r
	}
	slices.SortFunc(texts, func(a, b *text) int { return a.start - b.start })
	for _, t := range texts {
		home := &panels[slices.IndexFunc(rects, point(t.start).overlaps)]
		if home.text != nil {
			return nil, fault("clash", t.start)
		}
		home.text = t
	}
	return panels, nil
}

const far = 10000

// earliest gives the first places at which each line b is at least least[a][b] beyond each line a.
func earliest(least [][]int) []int {
	place := make([]int, len(least))
	for moved := true; moved; {
		moved = false
		for a, row := range least {
			for b, distance := range row {
				if place[b] < place[a]+distance {
					place[b], moved = place[a]+distance, true
				}
			}
		}
	}
	return place
}

func square(size, value int) [][]int {
	rows := make([][]int, size)
	for i := range rows {
		rows[i] = slices.Repeat([]int{value}, size)
	}
	return rows
}

// level minimises the total by which neighbours are more than most apart, and tightens least so
// that it allows just the placings that do. The dual of this problem is a circulation.
func level(least [][]int, place []int, most int) {
	flow := square(len(place), 0)
	slope := func(a, b int) int {
		switch {
		case b == a+1 && place[b]-place[a] > most:
			return -1
		case b == a-1 && place[a]-place[b] >= most:
			return 1
		}
		return 0
	}
	hasRoom := func(a, b int) bool {
		return place[b]-place[a] == least[a][b] || flow[a][b] < slope(a, b)
	}
	for i := range len(place) - 1 {
		for flow[i][i+1] > slope(i, i+1) && !hasRoom(i, i+1) {
			found, parent := []int{i}, slices.Repeat([]int{-1}, len(place))
			parent[i] = i + 1
			for k := 0; k < len(found); k++ {
				for b := range place {
					if parent[b] < 0 && hasRoom(found[k], b) {
						parent[b], found = found[k], append(found, b)
					}
				}
			}
			if parent[i+1] < 0 {
				for _, a := range found {
					place[a]++
				}
				continue
			}
			for b := i; parent[b] >= 0; {
				a := parent[b]
				flow[a][b]++
				flow[b][a]--
				parent[b], b = -1, a
			}
		}
	}
	for a, row := range least {
		for b := range row {
			if distance := place[b] - place[a]; flow[a][b] < slope(a, b) {
				row[b] = distance
			} else if (b == a+1 || b == a-1) && distance > (b-a)*most {
				row[b] = max(row[b], (b-a)*most)
			}
		}
	}
}

// placeLines gives the new place of each line, by its old place.
func placeLines(needs []rule) []int {
	var lines []int
	for _, need := range needs {
		lines = append(lines, need.a, need.b)
	}
	slices.Sort(lines)
	lines = slices.Compact(lines)
	last := len(lines) - 1
	least := square(len(lines), -far)
	for i := range last {
		least[i][i+1] = 2
	}
	for _, need := range needs {
		a, b := slices.Index(lines, need.a), slices.Index(lines, need.b)
		least[a][b] = max(least[a][b], need.distance)
	}
	place := earliest(least)
	least[last][0] = -place[last]
	for most := place[last]; most > 1; most-- {
		level(least, place, most)
	}
	result := make([]int, lines[last]+1)
	for i, at := range earliest(least) {
		result[lines[i]] = at
	}
	return result
}

func shift(lean, spare int) int {
	switch {
	case lean < 0:
		return 0
	case lean > 0:
		return spare
	}
	return spare / 2
}

// stack gives the longest head and the longest tail in a number's stack.
func stack(panels []panel, own panel) (head, tail int) {
	for _, p := range panels {
		if p.text != nil && p.text.head > 0 && p.left == own.left && p.right == own.right {
			head, tail = max(head, p.text.head), max(tail, len(p.text.rows[0])-p.text.head)
		}
	}
	return head, tail
}

func drawSides(canvas [][]byte, r rect) {
	for y := r.top; y <= r.bottom; y++ {
		for x := r.left; x <= r.right; x++ {
			horizontal, vertical := y == r.top || y == r.bottom, x == r.left || x == r.right
			switch {
			case canvas[y][x] == '+' || horizontal && vertical:
				canvas[y][x] = '+'
			case horizontal:
				canvas[y][x] = '-'
			case vertical:
				canvas[y][x] = '|'
			}
		}
	}
}

func draw(panels []panel) string {
	var heights, widths []rule
	for _, p := range panels {
		height, width := 0, 0
		if p.text != nil {
			height, width = len(p.text.rows)+1, len(p.text.rows[0])+3
			if p.text.head > 0 {
				head, tail := stack(panels, p)
				width = head + tail + 3
			}
		}
		heights = append(heights, rule{p.top, p.bottom, height})
		widths = append(widths, rule{p.left, p.right, width})
	}
	down, across := placeLines(heights), placeLines(widths)
	canvas := make([][]byte, slices.Max(down)+1)
	for y := range canvas {
		canvas[y] = bytes.Repeat([]byte(" "), slices.Max(across)+1)
	}
	for _, p := range panels {
		r := rect{down[p.top], down[p.bottom], across[p.left], across[p.right]}
		drawSides(canvas, r)
		if t := p.text; t != nil {
			y := r.top + 1 + shift(t.leanDown, r.bottom-r.top-1-len(t.rows))
			x := r.left + 2 + shift(t.leanRight, r.right-r.left-3-len(t.rows[0]))
			if t.head > 0 {
				_, tail := stack(panels, p)
				x = r.right - 1 - tail - t.head
			}
			for offset, row := range t.rows {
				copy(canvas[y+offset][x:], row)
			}
		}
	}
	return string(bytes.Join(canvas, []byte("\n")))
}

func reformat(rows []string) string {
	grid := bytes.Repeat([]byte(" "), size)
	for y, row := range rows {
		copy(grid[(y+1)*stride+1:], row)
	}
	cells, err := findCells(grid)
	if err != nil {
		return err.Error()
	}
	panels, err := findPanels(grid, cells)
	if err != nil {
		return err.Error()
	}
	return draw(panels)
}

func main() {
	var rows []string
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		if lines.Text() == "." {
			fmt.Printf("%s\n.\n", reformat(rows))
			rows = nil
		} else {
			rows = append(rows, lines.Text())
		}
	}
}
