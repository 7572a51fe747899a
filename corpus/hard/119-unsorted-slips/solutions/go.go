package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
	"strconv"
	"strings"
)

const never int64 = 2_000_000_000

func mod(value, modulus int64) int64 {
	return (value%modulus + modulus) % modulus
}

// cover is the fewest steps of a size that cover a distance.
func cover(distance, size int64) int64 {
	return (max(0, distance) + size - 1) / size
}

// search is the first n from lo up to hi at which found holds, or hi.
func search(lo, hi int64, found func(int64) bool) int64 {
	return lo + int64(sort.Search(int(hi-lo), func(i int) bool { return found(lo + int64(i)) }))
}

// floorSum is the sum of (start + k*step) / modulus for k below count.
func floorSum(count, start, step, modulus int64) int64 {
	if count <= 0 {
		return 0
	}
	whole := start/modulus*count + step/modulus*(count*(count-1)/2)
	top := start%modulus + step%modulus*count
	return whole + floorSum(top/modulus, top%modulus, modulus, step%modulus)
}

// firstHit is the least k with mod(start + k*step, modulus) <= most, or never.
func firstHit(start, step, modulus, most int64) int64 {
	start, step = mod(start, modulus), mod(step, modulus)
	if start <= most {
		return 0
	}
	if step == 0 || most < 0 {
		return never
	}
	wraps := 1 + firstHit(most-start+modulus, modulus, step, most)
	if wraps > never {
		return never
	}
	return cover(wraps*modulus-start, step)
}

// hull lists some k below count that include the hull corners of (k, floor((start + k*step) / modulus)).
func hull(count, start, step, modulus int64, upper bool) []int64 {
	if count <= 0 {
		return nil
	}
	start, step = mod(start, modulus), mod(step, modulus)
	top, rise := (start+step*(count-1))/modulus, modulus-start+step-1
	corners := []int64{0, count - 1}
	for _, row := range hull(top, rise, modulus, step, !upper) {
		k := (rise + row*modulus) / step
		if !upper {
			k--
		}
		corners = append(corners, k)
	}
	return corners
}

// leastResidue is the least mod(start + k*step, modulus) for k below count, or never.
func leastResidue(count, start, step, modulus int64) int64 {
	least := never
	for _, k := range hull(count, start, step, modulus, true) {
		least = min(least, mod(start+k*step, modulus))
	}
	return least
}

// A Jam is a level at which neither slip fits: the slips that lead to it,
// and what a take lacks or a put spills there.
type Jam struct{ puts, takes, short, spill int64 }

type Loss struct{ spill, short int64 }

func (l Loss) total() int64 { return l.spill + l.short }

// An Axis is one kind of slip: how many are left after the first jam,
// and how many a stretch from empty or from full uses.
type Axis struct{ left, empty, full int64 }

// A Piece is a range of runs over which the loss is linear.
type Piece struct {
	axis                       Axis
	void, paired, under, above bool
}

// A Pile is slips and the bin they start from. A stretch is a part of a run with no loss.
type Pile struct {
	cap, level, puts, a, takes, b int64
	net                           int64
	first, empty, full            Jam
}

func newPile(cap, level, puts, a, takes, b int64) *Pile {
	jam := func(from int64) Jam {
		both := a + b - cap
		taken := firstHit(from-cap-1, -b, a, both-2)
		if taken == never {
			return Jam{never, never, 0, 0}
		}
		room := cap - from + taken*b
		return Jam{room / a, taken, both - a + room%a, a - room%a}
	}
	return &Pile{cap, level, puts, a, takes, b, level + puts*a - takes*b, jam(level), jam(0), jam(cap)}
}

func (p *Pile) mirror() *Pile {
	return newPile(p.cap, p.cap-p.level, p.takes, p.b, p.puts, p.a)
}

// period is the number of takes in the shortest cycle.
func (p *Pile) period() int64 {
	return 1 + firstHit(p.b, p.b, p.a, 0)
}

// losses lists good runs whose last jam is no spill, moved into lo to hi.
func (p *Pile) losses(lo, hi int64) []Loss {
	first, empty, full := p.first, p.empty, p.full
	puts := Axis{p.puts - first.puts - 1, empty.puts, full.puts + 1}
	takes := Axis{p.takes - first.takes - 1, empty.takes + 1, full.takes}
	if min(puts.left, takes.left) < 0 {
		return []Loss{{max(0, p.net-hi), max(0, lo-p.net)}}
	}
	stop := puts.left/puts.full + 1
	if takes.full > 0 {
		stop = min(stop, takes.left/takes.full+1)
	}
	// The run in which so many jams spill. opens is 1 if the first jam does.
	run := func(spills, opens int64) (Loss, Piece) {
		axis := puts
		if (puts.left-spills*puts.full)*takes.empty >= (takes.left-spills*takes.full)*puts.empty {
			axis = takes
		}
		shorts := (axis.left - spills*axis.full) / axis.empty
		turns := min(shorts, spills-opens)
		short := (1-opens)*first.short + (shorts-turns)*empty.short + (turns+opens)*full.short
		spill := opens*first.spill + turns*empty.spill + (spills-opens-turns)*full.spill
		end := p.net + short - spill
		piece := Piece{axis, spills > 0 && opens+shorts == 0, turns == shorts, end < lo, end > hi}
		return Loss{spill + max(0, end-hi), short + max(0, lo-end)}, piece
	}
	var losses []Loss
	for _, opens := range []int64{0, 1} {
		for at := opens; at < stop; {
			_, piece := run(at, opens)
			next := search(at, stop, func(n int64) bool {
				_, other := run(n, opens)
				return other != piece
			})
			if axis := piece.axis; !piece.void {
				for _, upper := range []bool{false, true} {
					for _, k := range hull(next-at, axis.left-at*axis.full, -axis.full, axis.empty, upper) {
						loss, _ := run(at+k, opens)
						losses = append(losses, loss)
					}
				}
			}
			at = next
		}
	}
	return losses
}

func (p *Pile) least(lo, hi int64) Loss {
	losses := p.losses(lo, hi)
	for _, loss := range p.mirror().losses(p.cap-hi, p.cap-lo) {
		losses = append(losses, Loss{loss.short, loss.spill})
	}
	best := losses[0]
	for _, loss := range losses {
		if loss.total() < best.total() || loss.total() == best.total() && loss.spill < best.spill {
			best = loss
		}
	}
	return best
}

// emptied is the least loss of a run that ends at 0, if any. Backwards, it must reach CAP first.
func (p *Pile) emptied() (int64, bool) {
	back := newPile(p.cap, 0, p.takes, p.b, p.puts, p.a)
	takes, puts, needed := back.empty.puts, back.empty.takes, cover(p.cap, p.b)
	over := leastResidue(min(p.takes, takes)-needed+1, needed*p.b-p.cap, p.b, p.a)
	jams := takes < p.takes && puts < p.puts
	switch {
	case jams && over > 0:
		rest := newPile(p.cap, p.cap, p.takes-takes-1, p.b, p.puts-puts, p.a)
		return back.empty.spill + rest.least(p.level, p.level).total(), true
	case jams:
		return back.least(p.level, p.level).total(), true
	case p.net <= 0:
		return -p.net, true
	}
	return p.net + 2*over, over < never
}

// descent is the fewest takes of a stretch from CAP to the level, or never.
func (p *Pile) descent(end int64) int64 {
	needed := cover(p.cap-end, p.b)
	takes := needed + firstHit(p.cap-end-needed*p.b, -p.b, p.a, 0)
	if takes > min(p.takes, p.full.takes) {
		return never
	}
	return takes
}

// afterFull is the least loss of a run whose last stretch goes from CAP to the level, if any.
func (p *Pile) afterFull(end int64) (int64, bool) {
	takes := p.descent(end)
	puts := (end - p.cap + takes*p.b) / p.a
	if takes == never || puts > p.puts {
		return 0, false
	}
	return newPile(p.cap, p.level, p.puts-puts, p.a, p.takes-takes, p.b).mirror().emptied()
}

// ending is the least loss of a run that ends at the level, if any.
func (p *Pile) ending(end int64) (int64, bool) {
	if end < 0 || end > p.cap {
		return 0, false
	}
	if p.net == end && p.takes <= p.first.takes {
		return 0, true
	}
	loss, ok := p.afterFull(end)
	if other, found := p.mirror().afterFull(p.cap - end); found && (!ok || other < loss) {
		return other, true
	}
	return loss, ok
}

// below is how many levels below net runs end with.
func (p *Pile) below() int64 {
	top, period := max(-1, min(p.cap, p.net-1)), p.period()
	// Counts base + i*A - j*B from 0 to top, for any i and j from first to last.
	levels := func(base, first, last int64) int64 {
		upTo := func(bound int64) int64 {
			j := max(first, cover(base-bound, p.b))
			return floorSum(last-j+1, bound-base+j*p.b+p.a, p.b, p.a)
		}
		return upTo(top) - upTo(-1)
	}
	drained := max(-1, min(p.empty.takes, p.takes-cover(p.cap, p.b), period-1))
	last := min(p.takes, p.full.takes)
	first := max(0, last-period+1)
	total := levels(0, 0, drained) + levels(p.cap, first, last)
	if shift := firstHit(p.cap, -p.b, p.a, 0); shift < never {
		for j := first - mod(first-shift, period); j <= last; j += period {
			total -= levels(p.cap, max(first, j), min(last, j+drained))
		}
	}
	return total
}

func (p *Pile) number() int64 {
	total := p.below() + p.mirror().below()
	if _, ok := p.ending(p.net); ok {
		total++
	}
	return total
}

// staysAbove is whether a run with no shortage, whose takes all leave floor or more, has this end.
func (p *Pile) staysAbove(floor, end int64) bool {
	cap, puts := p.cap-floor, cover(floor-p.level, p.a)
	if cap < p.b || puts > p.puts {
		return false
	}
	rest := newPile(cap, min(cap, p.level+puts*p.a-floor), p.puts-puts, p.a, p.takes, p.b)
	spill, takes := rest.net+floor-end, p.takes-rest.descent(end-floor)
	if spill == 0 || takes < 0 {
		return spill == 0 && p.takes <= rest.first.takes
	}
	if takes <= rest.first.takes {
		return spill > 0
	}
	jams := (takes - rest.first.takes - 1) / rest.full.takes
	return spill >= rest.first.spill+jams*rest.full.spill
}

// lowest is the least level that a take leaves in a stretch from the level with so many takes.
func (p *Pile) lowest(level, takes int64) int64 {
	direct := min(takes, level/p.b)
	later := leastResidue(takes-direct, level-(direct+1)*p.b, -p.b, p.a)
	if direct == 0 {
		return later
	}
	return min(later, level-direct*p.b)
}

// troughs is the least and the greatest trough of the runs that have this end and no shortage.
func (p *Pile) troughs(end int64) (int64, int64) {
	most := search(0, end, func(floor int64) bool { return !p.staysAbove(floor+1, end) })
	spill, last, span := p.net-end, p.descent(end), p.full.takes
	if spill == 0 {
		return p.lowest(p.level, p.takes), most
	}
	takes := p.takes - last
	opening := min(takes, p.first.takes)
	if span == never {
		last += takes - takes%p.period()
	}
	longest := max(takes-opening, last)
	// An early spill, if the total allows it, leaves more takes for a stretch from CAP.
	for _, jams := range []int64{0, 1} {
		early := max(0, takes-(jams+1)*span)
		early += firstHit(p.level-p.cap-early*p.b, -p.b, p.a, spill-jams*p.full.spill)
		if early <= opening {
			longest = max(longest, takes-early)
		}
	}
	return min(p.lowest(p.level, opening), p.lowest(p.cap, min(longest, span))), most
}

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

func (b *Bin) reorder(line int, level int64) {
	if level < b.low && !b.ordered {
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
	b.reorder(line, b.level)
}

func (b *Bin) ship(line int) {
	cases := b.level / b.caseSize
	b.level %= b.caseSize
	b.shipped += cases
	fmt.Println(line, "shipped", cases)
	b.reorder(line, b.level)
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

func (b *Bin) pile(line int, pile *Pile, level int64) {
	fmt.Println(line, "levels", pile.number())
	best := pile.least(0, b.cap)
	fmt.Println(line, "best", best.spill, best.short)
	loss, ok := pile.ending(level)
	if !ok {
		fmt.Println(line, "impossible")
		return
	}
	spill := (loss + pile.net - level) / 2
	fmt.Println(line, "booked", spill, loss-spill)
	b.level = level
	b.spilled += spill
	b.short += loss - spill
	if pile.takes > 0 {
		var least, greatest int64
		if loss == spill {
			least, greatest = pile.troughs(level)
		}
		fmt.Println(line, "trough", least, greatest)
		b.reorder(line, greatest)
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
		var n [5]int64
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
		case verb == "pile":
			bin.pile(line, newPile(bin.cap, bin.level, n[0], n[1], n[2], n[3]), n[4])
		case verb == "show":
			fmt.Println(line, bin.summary())
		}
	}
	for _, bin := range bins {
		fmt.Println("end", bin.summary())
	}
}
