package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"slices"
	"sort"
	"strconv"
)

const highest = 1_000_000

type order struct {
	number                         int
	side                           string
	trader, price, peak, lot, wake int
	step                           int
	left                           int // 0 once the order is gone
	slice                          int // 0 unless the order is in the book
	stamp                          int // when it last joined its queue
	filled, trades                 int
}

// market holds no references, so that assignment copies it.
type market struct {
	fee, volume, clock, placed int
	credit                     [7]int
	storage                    [50]order
}

var input = bufio.NewScanner(os.Stdin)

func next() int {
	input.Scan()
	value, _ := strconv.Atoi(input.Text())
	return value
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func byPriority(a, b *order) int {
	if a.side == "buy" {
		return cmp.Or(b.price-a.price, a.stamp-b.stamp)
	}
	return cmp.Or(a.price-b.price, a.stamp-b.stamp)
}

func gap(a, b int) int { return max(a-b, b-a) }

func (o *order) priceAfter(retreats int) int {
	if o.side == "buy" {
		return max(o.price-o.step*retreats, 1)
	}
	return min(o.price+o.step*retreats, highest)
}

// cost is for slices in a row, whose prices are all equal or a full step apart.
func (o *order) cost(each, times int) int {
	return each * times * (o.price + o.priceAfter(times-1)) / 2
}

func asleep(o *order) bool { return o.left > 0 && o.slice == 0 }

func (m *market) orders(keep func(*order) bool) (kept []*order) {
	for i := range m.placed {
		if keep(&m.storage[i]) {
			kept = append(kept, &m.storage[i])
		}
	}
	return kept
}

func (m *market) join(o *order) {
	m.clock++
	o.slice, o.stamp = min(o.peak, o.left), m.clock
}

func (m *market) wake() {
	for _, o := range m.orders(asleep) {
		if o.wake <= m.volume {
			m.join(o)
		}
	}
}

func (m *market) quantity(taker, maker *order) int {
	if taker.slice == 0 || maker.slice == 0 || maker.number >= taker.number {
		return 0
	}
	if maker.side == taker.side || maker.trader == taker.trader {
		return 0
	}
	if taker.side == "buy" && taker.price < maker.price || taker.side == "sell" && taker.price > maker.price {
		return 0
	}
	funds := max(0, min(m.credit[maker.trader], m.credit[taker.trader]-m.fee))
	most := min(maker.slice, taker.left, funds/maker.price)
	return most - most%(maker.lot*taker.lot/gcd(maker.lot, taker.lot))
}

// makers lists the orders that the taker can trade with, in priority order.
func (m *market) makers(taker *order) []*order {
	makers := m.orders(func(o *order) bool { return m.quantity(taker, o) > 0 })
	slices.SortFunc(makers, byPriority)
	return makers
}

func bestLevel(makers []*order) []*order {
	if end := slices.IndexFunc(makers, func(o *order) bool { return o.price != makers[0].price }); end >= 0 {
		return makers[:end]
	}
	return makers
}

func (m *market) trade(taker, maker *order, each, times int) {
	total := each * times
	m.credit[maker.trader] -= maker.cost(each, times)
	m.credit[taker.trader] -= maker.cost(each, times) + m.fee*times
	m.volume += total
	for _, o := range []*order{taker, maker} {
		o.left -= total
		o.filled += total
		o.trades += times
	}
	taker.slice = min(taker.slice, taker.left)
	maker.slice -= each
	if maker.slice == 0 {
		maker.price = maker.priceAfter(times)
		m.join(maker)
	}
}

// wholeRounds counts the times each maker in turn can trade a whole peak while nothing else happens.
func (m *market) wholeRounds(taker *order, level []*order) int {
	var costs [7]int
	rounds, size := taker.left, 0
	for _, maker := range level {
		size += maker.peak
		// Stopping at the taker's remainder also keeps the costs within 64 bits.
		if size > taker.left || m.quantity(taker, maker) != maker.peak || maker.priceAfter(1) != maker.price {
			return 0
		}
		costs[maker.trader] += maker.peak * maker.price
		costs[taker.trader] += maker.peak*maker.price + m.fee
		rounds = min(rounds, maker.left/maker.peak, taker.left/size)
	}
	for trader, cost := range costs {
		if cost > 0 {
			rounds = min(rounds, m.credit[trader]/cost)
		}
	}
	for _, o := range m.orders(asleep) {
		rounds = min(rounds, (o.wake-m.volume-1)/size)
	}
	return rounds
}

type run struct {
	*order
	times int
}

// plan lists the slices that each maker trades within a distance of the best price. It is nil
// unless those are all whole peaks and nothing else happens.
func (m *market) plan(taker *order, makers []*order, distance int) (runs []run) {
	funds, size := m.credit, 0
	for _, maker := range makers {
		room := distance - gap(maker.price, makers[0].price)
		if room < 0 {
			break
		}
		if maker.step == 0 || m.quantity(taker, maker) != maker.peak {
			return nil
		}
		times := room/maker.step + 1
		size += times * maker.peak
		if size > taker.left || times*maker.peak > maker.left || gap(maker.priceAfter(times), maker.price) < times*maker.step {
			return nil
		}
		funds[maker.trader] -= maker.cost(maker.peak, times)
		funds[taker.trader] -= maker.cost(maker.peak, times) + m.fee*times
		runs = append(runs, run{maker, times})
	}
	woken := m.orders(func(o *order) bool { return asleep(o) && o.wake <= m.volume+size })
	if woken != nil || slices.Min(funds[:]) < 0 || distance > gap(taker.price, makers[0].price) {
		return nil
	}
	return runs
}

// At one price, those that were there all along come first, then those that came by the longest
// step. Of two with the same step, the later arrival stays behind for good.
func byLastTrade(a, b run) int {
	worse, shorter := a.priceAfter(a.times-1)-b.priceAfter(b.times-1), 0
	if a.side == "buy" {
		worse = -worse
	}
	if a.times > 1 && b.times > 1 {
		shorter = b.step - a.step
	}
	return cmp.Or(worse, shorter, a.times-b.times, a.stamp-b.stamp)
}

// slide follows the retreating makers as far as a plan goes, and reports whether one did.
func (m *market) slide(taker *order, makers []*order) bool {
	if m.plan(taker, makers, 0) == nil {
		return false
	}
	far := sort.Search(highest, func(d int) bool { return m.plan(taker, makers, d) == nil }) - 1
	runs := m.plan(taker, makers, far)
	slices.SortFunc(runs, byLastTrade)
	for _, r := range runs {
		m.trade(taker, r.order, r.peak, r.times)
	}
	return true
}

// turn reports whether the taker traded at all.
func (m *market) turn(taker *order) (traded bool) {
	for makers := m.makers(taker); len(makers) > 0; makers = m.makers(taker) {
		level := bestLevel(makers)
		if rounds := m.wholeRounds(taker, level); rounds > 0 {
			for _, maker := range level {
				m.trade(taker, maker, maker.peak, rounds)
			}
		} else if !m.slide(taker, makers) {
			m.trade(taker, level[0], m.quantity(taker, level[0]), 1)
		}
		m.wake()
		traded = true
	}
	return traded
}

func (m *market) settle() {
	m.wake()
	for i := 0; i < m.placed; {
		if m.turn(&m.storage[i]) {
			i = 0
		} else {
			i++
		}
	}
}

func (m *market) place(side string) {
	o := &m.storage[m.placed]
	m.placed++
	backup := *m
	*o = order{number: m.placed, side: side, trader: next(), price: next(), left: next(), peak: next(), lot: next(), wake: next(), step: next()}
	m.settle()
	if least := next(); o.filled < least {
		*m = backup
		fmt.Println("killed", m.placed)
	} else {
		fmt.Println("order", m.placed)
	}
}

func (m *market) edit(name string) {
	number, price := next(), 0
	if name == "reprice" {
		price = next()
	}
	if number > m.placed || m.storage[number-1].left == 0 {
		fmt.Println("unknown")
		return
	}
	o := &m.storage[number-1]
	if name == "cancel" {
		fmt.Println("cancelled", o.left)
		o.left, o.slice = 0, 0
		return
	}
	o.price = price
	if o.slice > 0 {
		m.join(o)
	}
	fmt.Println("ok")
}

func (m *market) printBook() {
	for _, side := range []string{"buy", "sell"} {
		book := m.orders(func(o *order) bool { return o.slice > 0 && o.side == side })
		slices.SortFunc(book, byPriority)
		for _, o := range book {
			fmt.Println(side, o.number, o.price, o.slice, o.left)
		}
	}
	fmt.Println("volume", m.volume)
}

func main() {
	input.Split(bufio.ScanWords)
	traders := next()
	m := market{fee: next()}
	for t := 1; t <= traders; t++ {
		m.credit[t] = next()
	}
	for input.Scan() {
		switch name := input.Text(); name {
		case "buy", "sell":
			m.place(name)
		case "book":
			m.printBook()
		case "fund":
			trader := next()
			m.credit[trader] += next()
			fmt.Println("ok")
		default:
			m.edit(name)
		}
		m.settle()
		for _, o := range m.orders(func(o *order) bool { return o.trades > 0 }) {
			fmt.Println("fill", o.number, o.filled, o.trades)
			o.filled, o.trades = 0, 0
		}
	}
	m.printBook()
	for t := 1; t <= traders; t++ {
		fmt.Println("trader", t, m.credit[t])
	}
}
