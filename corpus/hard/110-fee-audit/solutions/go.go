package main

import (
	"bufio"
	"fmt"
	"math/big"
	"os"
	"slices"
	"sort"
)

// Adding period to the gross moves a primary charge by a multiple of 200, and so any share by a
// multiple of 20: an even number of every unit. No rounding changes direction.
const period = 2000

// A line is an amount now, and its change for each period added to the gross.
type line struct{ value, slope int64 }

type fee struct {
	base, rounding, unpaid      string
	rate, unit, free, low, high int64
}

// A run is payments a period apart, shortened until every comparison made holds for all of them.
type run struct{ length int64 }

func flat(value int64) line { return line{value, 0} }

func (a line) minus(b line) line { return line{a.value - b.value, a.slope - b.slope} }

func (r *run) less(a, b line) bool {
	gap := b.minus(a)
	if gap.value > 0 && gap.slope < 0 {
		r.length = min(r.length, (gap.value-1)/-gap.slope+1)
	} else if gap.value <= 0 && gap.slope > 0 {
		r.length = min(r.length, -gap.value/gap.slope+1)
	}
	return gap.value > 0
}

func (r *run) amountDue(f fee, base line) line {
	if !r.less(flat(f.free), base) {
		return flat(0)
	}
	tenths := (base.value - f.free) * f.rate
	units, extra := tenths/(10*f.unit), tenths%(10*f.unit)
	if f.rounding == "up" && extra > 0 || f.rounding == "near" && extra+units%2 > 5*f.unit {
		units++
	}
	share := line{units * f.unit, base.slope * f.rate / 10}
	if r.less(share, flat(f.low)) {
		return flat(f.low)
	}
	if r.less(flat(f.high), share) {
		return flat(f.high)
	}
	return share
}

// net is -1 for a refused payment.
func (r *run) net(fees []fee, value int64) line {
	gross := line{value, period}
	left, rest := gross, gross
	var primary []line
	for _, f := range fees {
		var base line
		switch f.base {
		case "gross":
			base = gross
		case "rest":
			base = rest
		case "fees":
			base = gross.minus(rest)
		default:
			base = primary[f.base[0]-'1']
		}
		charge := r.amountDue(f, base)
		if r.less(left, charge) {
			switch f.unpaid {
			case "cut":
				charge = left
			case "skip":
				charge = flat(0)
			default:
				return flat(-1)
			}
		}
		left = left.minus(charge)
		if f.base == "gross" {
			primary, rest = append(primary, charge), left
		}
	}
	return left
}

// A zone is a range of rows in which the net at each place is linear.
// A gross is row*period + place. The nets are those of the first row.
type zone struct {
	first, last, firstPeak, lastPeak int64
	nets                             []line
}

func (a line) after(rows int64) line { return line{a.value + rows*a.slope, a.slope} }

func findZones(fees []fee, rows int64) (zones []zone) {
	for row := int64(0); row < rows; {
		r, nets := run{rows - row}, make([]line, period)
		for i := range nets {
			nets[i] = r.net(fees, row*period+int64(i))
		}
		z := zone{row, row + r.length - 1, -1, -1, nets}
		for _, net := range nets {
			z.firstPeak = max(z.firstPeak, net.value)
			z.lastPeak = max(z.lastPeak, net.after(r.length-1).value)
		}
		zones = append(zones, z)
		row += r.length
	}
	return zones
}

// stretch gives the nets of consecutive rows.
func stretch(zones []zone, first, count int64) []line {
	nets := make([]line, 0, count*period)
	for row := first; row < first+count; row++ {
		z := zones[sort.Search(len(zones), func(i int) bool { return zones[i].last >= row })]
		for _, net := range z.nets {
			if row < 0 {
				nets = append(nets, flat(-1))
			} else {
				nets = append(nets, net.after(row-z.first))
			}
		}
	}
	return nets
}

// A candidate is the payments at one place that may still match, in rows counted from this one.
type candidate struct {
	place, first, stop int64
	net                line
}

// keep narrows the rows to those in which gap is positive.
func (c *candidate) keep(gap line) {
	switch {
	case gap.value <= 0 && gap.slope > 0:
		c.first = max(c.first, -gap.value/gap.slope+1)
	case gap.value <= 0:
		c.stop = 0
	case gap.slope < 0:
		c.stop = min(c.stop, (gap.value-1)/-gap.slope+1)
	}
}

// sift holds each candidate against the best rival of each slope within its reach.
// The rivals begin offset payments before the candidates' row.
func sift(candidates []candidate, rivals []line, offset, reach int64) {
	var slopes []int64
	for _, rival := range rivals {
		if !slices.Contains(slopes, rival.slope) {
			slopes = append(slopes, rival.slope)
		}
	}
	for _, slope := range slopes {
		var queue []int64
		var seen int64
		for i := range candidates {
			c := &candidates[i]
			for ; seen < min(offset+c.place, int64(len(rivals))); seen++ {
				if rivals[seen].slope != slope {
					continue
				}
				for len(queue) > 0 && rivals[queue[len(queue)-1]].value <= rivals[seen].value {
					queue = queue[:len(queue)-1]
				}
				queue = append(queue, seen)
			}
			for len(queue) > 0 && queue[0] < offset+c.place-reach {
				queue = queue[1:]
			}
			if len(queue) > 0 {
				c.keep(c.net.minus(rivals[queue[0]]))
			}
		}
	}
}

// answer cuts the rows wherever either end of the reach meets a new zone.
// Within reach, the best net of a place is its nearest, its farthest, or at an end of a zone.
func answer(fees []fee, low, high, netLow, netHigh, reach int64) string {
	count, least, greatest := int64(0), high, low
	twiceTotal := new(big.Int)
	rows, far := high/period+1, reach/period
	zones := findZones(fees, rows)
	for row := low / period; row < rows; {
		stop, floor := rows, netLow-1
		for _, z := range zones {
			for _, shift := range []int64{0, 1, max(far-1, 0), far, far + 1} {
				if z.first+shift > row {
					stop = min(stop, z.first+shift)
				}
			}
		}
		for _, z := range zones {
			if stop-far <= z.first && z.first < row {
				floor = max(floor, z.firstPeak)
			}
			if stop-far <= z.last && z.last < row {
				floor = max(floor, z.lastPeak)
			}
		}
		near := stretch(zones, row-1, 2)
		var candidates []candidate
		for i, net := range near[period:] {
			c, gross := candidate{int64(i), 0, stop - row, net}, line{row*period + int64(i), period}
			c.keep(gross.minus(flat(low - 1)))
			c.keep(flat(high + 1).minus(gross))
			c.keep(net.minus(flat(floor)))
			c.keep(flat(netHigh + 1).minus(net))
			if c.first < c.stop {
				candidates = append(candidates, c)
			}
		}
		sift(candidates, near, period, reach)
		if far > 0 && len(candidates) > 0 {
			sift(candidates, stretch(zones, row-far-1, 3), (far+1)*period, reach)
		}
		for _, c := range candidates {
			if c.first >= c.stop {
				continue
			}
			gross := line{row*period + c.place, period}
			charged := gross.minus(c.net)
			count += c.stop - c.first
			least = min(least, gross.after(c.first).value)
			greatest = max(greatest, gross.after(c.stop-1).value)
			ends := big.NewInt(charged.after(c.first).value + charged.after(c.stop-1).value)
			twiceTotal.Add(twiceTotal, ends.Mul(ends, big.NewInt(c.stop-c.first)))
		}
		row = stop
	}
	if count == 0 {
		return "none"
	}
	return fmt.Sprint(count, least, greatest, twiceTotal.Rsh(twiceTotal, 1))
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var fees []fee
	for {
		var kind string
		if _, err := fmt.Fscan(in, &kind); err != nil {
			return
		}
		if kind == "fee" {
			var f fee
			fmt.Fscan(in, &f.base, &f.rate, &f.rounding, &f.unit, &f.free, &f.low, &f.high, &f.unpaid)
			fees = append(fees, f)
		} else {
			var low, high, netLow, netHigh, reach int64
			fmt.Fscan(in, &low, &high, &netLow, &netHigh, &reach)
			fmt.Println(answer(fees, low, high, netLow, netHigh, reach))
		}
	}
}
