package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/hex"
	"fmt"
	"maps"
	"os"
	"slices"
)

const (
	text = iota
	list
	set
	slice
	moved
	cell
	weak
	watch
	table
	nothing
)

// Records are numbered from 1 in input order, so nil sorts first. Nil's only item is the root.
const null = 0

type record struct {
	kind, start, length int
	items               []int
}

type heap []record

type reader struct {
	data []byte
	at   int
}

func (r *reader) next() int {
	r.at++
	return int(r.data[r.at-1])
}

func (r *reader) number() int {
	for value := -1; ; {
		b := r.next()
		value = (value+1)*128 + b%128
		if b < 128 {
			return value
		}
	}
}

func (r *reader) address() int {
	start := r.at
	value := r.number() - 1
	if value < 0 {
		return -1
	}
	d := value / 3
	return []int{d, r.at + d, start - d}[value%3]
}

func isCounted(kind int) bool { return kind <= set || kind == table }

func itemsPerCount(kind int) int {
	if kind == table {
		return 2
	}
	return 1
}

func (h heap) renamed(name func(int) int) heap {
	out := slices.Clone(h)
	for i, r := range h {
		if r.kind != text {
			out[i].items = nil
			for _, item := range r.items {
				out[i].items = append(out[i].items, name(item))
			}
		}
	}
	return out
}

func parse(data []byte) heap {
	in := reader{data: data}
	h := heap{{kind: nothing, items: []int{in.address()}}}
	index := map[int]int{}
	for in.at < len(data) {
		index[in.at] = len(h)
		r, count, read := record{kind: in.next()}, 1, in.address
		if isCounted(r.kind) {
			count = in.number() * itemsPerCount(r.kind)
		}
		if r.kind == text {
			read = in.next
		}
		for range count {
			r.items = append(r.items, read())
		}
		if r.kind == slice {
			r.start, r.length = in.number(), in.number()
		}
		h = append(h, r)
	}
	return h.renamed(func(address int) int {
		for range h {
			i := index[address]
			if h[i].kind != moved {
				return i
			}
			address = h[i].items[0]
		}
		return null
	})
}

func (h heap) expand(r *record) {
	if r.kind != slice {
		return
	}
	source := &h[r.items[0]]
	r.kind, r.items = list, nil // A chain that comes back here finds an empty list.
	h.expand(source)
	if n := len(source.items); source.kind <= list {
		r.kind, r.items = source.kind, source.items[min(r.start, n):min(r.start+r.length, n)]
	}
}

// mergeEqual turns every reference to the first record that is equal to its target.
func (h heap) mergeEqual() heap {
	for first := make([]int, len(h)); ; {
		rows := h.renamed(func(item int) int { return first[item] })
		seen, refined := map[string]int{}, make([]int, len(h))
		for i, r := range rows {
			if r.kind == set {
				slices.Sort(r.items)
				rows[i].items = slices.Compact(r.items)
			}
			signature := fmt.Sprint(r.kind, rows[i].items)
			if _, ok := seen[signature]; !ok || r.kind > set {
				seen[signature] = i
			}
			refined[i] = seen[signature]
		}
		if slices.Equal(refined, first) {
			return rows
		}
		first = refined
	}
}

func (h heap) objectsWithin(thing int, seen []bool) (objects []int) {
	if thing == null || seen[thing] || h[thing].kind == text {
		return nil
	}
	seen[thing] = true
	if h[thing].kind >= cell {
		return []int{thing}
	}
	for _, item := range h[thing].items {
		objects = append(objects, h.objectsWithin(item, seen)...)
	}
	return objects
}

// collect returns the survivors and nil, after updating weaks, watches and tables.
func (h heap) collect() []int {
	needs := make([][]int, len(h))
	for thing := range h {
		needs[thing] = h.objectsWithin(thing, make([]bool, len(h)))
	}
	kept, judged := map[int]bool{null: true}, make([]bool, len(h))
	isPresent := func(thing int) bool {
		return !slices.ContainsFunc(needs[thing], func(x int) bool { return !kept[x] })
	}
	isWaiting := func(x int) bool { return (h[x].kind == weak || h[x].kind == watch) && !judged[x] }
	held := func(thing int) (items []int) {
		if h[thing].kind == text || isWaiting(thing) {
			return nil
		}
		if h[thing].kind != table {
			return h[thing].items
		}
		last := map[int]int{}
		for entry := range slices.Chunk(h[thing].items, 2) {
			last[entry[0]] = entry[1]
		}
		for _, key := range slices.Sorted(maps.Keys(last)) {
			if last[key] != null && isPresent(key) {
				items = append(items, key, last[key])
			}
		}
		return items
	}
	for fresh := true; fresh; {
		for size := 0; size < len(kept); {
			size = len(kept)
			for thing := range kept {
				for _, item := range held(thing) {
					kept[item] = true
				}
			}
		}
		// What is present stays present, so one verdict is final. Holding a present target from
		// then on adds no object.
		fresh = false
		for thing := range kept {
			if !isWaiting(thing) {
				continue
			}
			fresh, judged[thing] = true, true
			switch r := &h[thing]; {
			case isPresent(r.items[0]):
			case r.kind == weak:
				r.items[0] = null
			default:
				r.kind = cell
			}
		}
	}
	for thing := range kept {
		if h[thing].kind == table {
			h[thing].items = held(thing)
		}
	}
	return slices.Sorted(maps.Keys(kept))
}

func encode(value int) []byte {
	out := []byte{byte(value % 128)}
	for value >= 128 {
		value = value/128 - 1
		out = slices.Insert(out, 0, byte(128+value%128))
	}
	return out
}

func reference(to, start, end int) []byte {
	if to >= end {
		return encode(3*(to-end) + 2)
	}
	return encode(min(3*to+1, 3*(start-to)+3))
}

func placesOf(start int, pieces [][]byte) []int {
	places := []int{start}
	for i, piece := range pieces {
		places = append(places, places[i]+len(piece))
	}
	return places
}

func (h heap) write(survivors []int) []byte {
	// full has the head of each record, and then a piece for each item.
	full, records := make([][][]byte, len(h)), make([][]byte, len(h))
	rows := make([][]byte, len(h))
	for _, thing := range survivors {
		r := h[thing]
		var head []byte
		if thing != null {
			head = append(head, byte(r.kind))
		}
		if isCounted(r.kind) {
			head = append(head, byte(len(r.items)/itemsPerCount(r.kind)))
		}
		full[thing], records[thing] = [][]byte{head}, []byte{0}
		for _, item := range r.items {
			full[thing] = append(full[thing], []byte{byte(item)})
			rows[thing] = append(rows[thing], byte(item))
		}
	}
	// No form shrinks when anything else grows, so growing from one byte gives the shortest image.
	// The full forms grow too, whether or not they are in use.
	for grown := true; grown; {
		grown = false
		starts := placesOf(0, records)
		for _, thing := range survivors {
			r, pieces, at, next := h[thing], full[thing], starts[thing], starts[thing+1]
			address := func(target, end int) int {
				if target > thing {
					return starts[target] + end - next
				}
				return starts[target]
			}
			places := placesOf(at, pieces)
			for i, item := range r.items {
				if r.kind != text && item != null {
					pieces[i+1] = reference(address(item, places[len(pieces)]), places[i+1], places[i+2])
					grown = grown || len(pieces[i+1]) > places[i+2]-places[i+1]
				}
			}
			forms := [][]byte{slices.Concat(pieces...)}
			for _, source := range survivors {
				if r.kind > list || h[source].kind != r.kind || source == thing {
					continue
				}
				if start := bytes.Index(rows[source], rows[thing]); start >= 0 {
					// The length of a slice's reference has no effect on its value.
					to := reference(address(source, at+4), at+1, at+2)
					forms = append(forms, slices.Concat([]byte{slice}, to, encode(start), encode(len(r.items))))
				}
			}
			records[thing] = slices.MinFunc(forms, func(a, b []byte) int {
				return cmp.Or(len(a)-len(b), bytes.Compare(a, b))
			})
			grown = grown || len(records[thing]) > next-at
		}
	}
	return slices.Concat(records...)
}

func main() {
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		data, _ := hex.DecodeString(lines.Text())
		h := parse(data)
		for i := range h {
			h.expand(&h[i])
		}
		h = h.mergeEqual()
		fmt.Printf("%x\n", h.write(h.collect()))
	}
}
