package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
)

type Bin struct {
	name                      string
	cap, caseSize, low, batch int64
	level                     int64
	ordered                   bool
	spilled, short, shipped   int64
}

func (b *Bin) put(line int, quantity int64) {
	b.level += quantity
	if b.level > b.cap {
		fmt.Println(line, "spilled", b.level-b.cap)
		b.spilled += b.level - b.cap
		b.level = b.cap
	}
}

func (b *Bin) reorder(line int) {
	if b.level < b.low && !b.ordered {
		b.ordered = true
		fmt.Println(line, "ordered")
	}
}

func (b *Bin) take(line int, quantity int64) {
	b.level -= quantity
	if b.level < 0 {
		fmt.Println(line, "short", -b.level)
		b.short -= b.level
		b.level = 0
	}
	b.reorder(line)
}

func (b *Bin) ship(line int) {
	cases := b.level / b.caseSize
	b.level %= b.caseSize
	b.shipped += cases
	fmt.Println(line, "shipped", cases)
	b.reorder(line)
}

func (b *Bin) arrive(line int) {
	if b.ordered {
		b.ordered = false
		b.put(line, b.batch)
	} else {
		fmt.Println(line, "unexpected")
	}
}

func (b *Bin) count(line int, quantity int64) {
	if quantity > b.cap {
		fmt.Println(line, "rejected")
	} else if quantity != b.level {
		fmt.Println(line, "adjusted", quantity-b.level)
		b.level = quantity
	}
}

func (b *Bin) summary() string {
	order := "none"
	if b.ordered {
		order = "open"
	}
	return fmt.Sprintf("%s %d %s %d %d %d", b.name, b.level, order, b.spilled, b.short, b.shipped)
}

func main() {
	var bins []*Bin
	byName := map[string]*Bin{}
	scanner := bufio.NewScanner(os.Stdin)
	for line := 1; scanner.Scan(); line++ {
		words := strings.Fields(scanner.Text())
		verb, name := words[0], words[1]
		var n [4]int64
		for i, word := range words[2:] {
			n[i], _ = strconv.ParseInt(word, 10, 64)
		}
		bin := byName[name]
		switch {
		case verb == "bin" && bin != nil:
			fmt.Println(line, "duplicate")
		case verb == "bin":
			byName[name] = &Bin{name: name, cap: n[0], caseSize: n[1], low: n[2], batch: n[3]}
			bins = append(bins, byName[name])
		case bin == nil:
			fmt.Println(line, "unknown")
		case verb == "put":
			bin.put(line, n[0])
		case verb == "take":
			bin.take(line, n[0])
		case verb == "ship":
			bin.ship(line)
		case verb == "arrive":
			bin.arrive(line)
		case verb == "count":
			bin.count(line, n[0])
		case verb == "show":
			fmt.Println(line, bin.summary())
		}
	}
	for _, bin := range bins {
		fmt.Println("end", bin.summary())
	}
}
