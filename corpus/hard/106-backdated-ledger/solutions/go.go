package main

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"strconv"
)

const (
	most = 1_000_000_000_000
	days = 120
)

type account struct{ fee, minimum, credit int }

type entry struct {
	day, source, target int
	amount int // KEEP, for a sweep
	moved int // in the latest replay
	sweep, live bool
}

type ledger struct {
	accounts []account
	entries []*entry
	sealed int
	fees [13][6]int // rows up to sealed are fixed; each replay rewrites the others
	ends [days + 1][6]int
	reach int
}

var input = bufio.NewScanner(os.Stdin)

func next() int {
	input.Scan()
	value, _ := strconv.Atoi(input.Text())
	return value
}

// negative tests a sign, and notes after how many steps of a search the answer changes.
func (l *ledger) negative(value, slope int) bool {
	if value < 0 && slope > 0 {
		l.reach = min(l.reach, -value)
	} else if value >= 0 && slope < 0 {
		l.reach = min(l.reach, value+1)
	}
	return value < 0
}

// replay returns the refusal, or "" for sound books. A balance's slope is its change when
// the probe's amount takes one step in the given direction.
func (l *ledger) replay(probe *entry, direction int) string {
	l.reach = math.MaxInt
	var balance, slope [6]int
	var low [6]bool
	for day := 1; day <= days; day++ {
		for _, e := range l.entries {
			if !e.live || e.day != day {
				continue
			}
			amount, change := e.amount, 0
			if e == probe {
				change = direction
			}
			if e.sweep {
				amount, change = balance[e.source]-e.amount, slope[e.source]
				if l.negative(amount, change) {
					amount, change = 0, 0
				}
			}
			e.moved = amount
			balance[e.source] -= amount
			balance[e.target] += amount
			slope[e.source] -= change
			slope[e.target] += change
		}
		for i, terms := range l.accounts {
			a := i + 1
			low[a] = low[a] || l.negative(balance[a]-terms.minimum, slope[a])
			if day%10 == 0 {
				month := day / 10
				if month > l.sealed {
					l.fees[month][a] = 0
					if low[a] && !l.negative(balance[a]-terms.fee+terms.credit, slope[a]) {
						l.fees[month][a] = terms.fee
					}
				}
				balance[a] -= l.fees[month][a]
				low[a] = false
			}
			if l.negative(balance[a]+terms.credit, slope[a]) {
				return fmt.Sprint("refused ", day, a)
			}
		}
		l.ends[day] = balance
	}
	return ""
}

// search steps the amount to the first sound one. Soundness is not monotonic in it.
func (l *ledger) search(e *entry, direction int) {
	for e.amount >= 0 && l.replay(e, direction) != "" {
		e.amount += direction * l.reach
	}
}

func (l *ledger) add(name string) string {
	e := &entry{day: next(), source: next(), target: next(), sweep: name == "sweep", live: true}
	before := l.entries
	l.entries = append(l.entries, e)
	if name == "drain" {
		e.amount = most
		l.search(e, -1)
		if e.amount < 1 {
			l.entries = before
			return "nothing"
		}
		return fmt.Sprint("entry ", len(l.entries), e.amount)
	}
	e.amount = next()
	if refusal := l.replay(nil, 0); refusal != "" {
		l.entries = before
		return refusal
	}
	return fmt.Sprint("entry ", len(l.entries))
}

func (l *ledger) edit(name string) string {
	number, day := next(), 0
	if name == "move" {
		day = next()
	}
	if number > len(l.entries) || !l.entries[number-1].live {
		return "unknown"
	}
	e := l.entries[number-1]
	before := *e
	switch name {
	case "trim":
		if e.sweep {
			return "not a transfer"
		}
		e.amount = 0
		l.search(e, 1)
		return fmt.Sprint("trimmed ", e.amount)
	case "void":
		e.live = false
	default:
		e.day = day
	}
	if refusal := l.replay(nil, 0); refusal != "" {
		*e = before
		return refusal
	}
	return "ok"
}

func (l *ledger) seal(month int) int {
	l.replay(nil, 0)
	total := 0
	for l.sealed < month {
		l.sealed++
		for _, fee := range l.fees[l.sealed] {
			total += fee
		}
	}
	for _, e := range l.entries {
		if e.sweep && e.day <= 10*month {
			e.sweep, e.amount = false, e.moved
		}
	}
	return total
}

func main() {
	input.Split(bufio.ScanWords)
	var l ledger
	for range next() {
		l.accounts = append(l.accounts, account{next(), next(), next()})
	}
	for input.Scan() {
		switch name := input.Text(); name {
		case "post", "sweep", "drain":
			fmt.Println(l.add(name))
		case "seal":
			fmt.Println("sealed", l.seal(next()))
		case "balance":
			a, day := next(), next()
			l.replay(nil, 0)
			fmt.Println("balance", l.ends[day][a])
		default:
			fmt.Println(l.edit(name))
		}
	}
	l.replay(nil, 0)
	for a := 1; a <= len(l.accounts); a++ {
		paid := 0
		for _, row := range l.fees {
			paid += row[a]
		}
		fmt.Println("account", a, l.ends[days][a], paid)
	}
}
