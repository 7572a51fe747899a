package main

import (
	"bufio"
	"fmt"
	"math/big"
	"os"
	"slices"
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

// net is -1 for a refused payment, and for a gross below 0.
func (r *run) net(fees []fee, value int64) line {
	gross := line{value, period}
	if r.less(gross, flat(0)) {
		return flat(-1)
	}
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

// stretch gives the nets of consecutive payments.
func (r *run) stretch(fees []fee, first, count int64) []line {
	nets := make([]line, count)
	for i := range count {
		nets[i] = r.net(fees, first+i)
	}
	return nets
}

// peak gives the greatest net from one gross up to another.
func peak(fees []fee, first, stop int64) int64 {
	best := int64(-1)
	for start := first; start < first+period; start++ {
		for gross := start; gross < stop; {
			r := run{(stop-1-gross)/period + 1}
			net := r.net(fees, gross)
			best = max(best, net.value, net.value+(r.length-1)*net.slope)
			gross += r.length * period
		}
	}
	return best
}

// survivors keeps those places i whose net is above all of rivals[i : i+span].
func (r *run) survivors(row []line, places []int64, rivals []line, span int64) (kept []int64) {
	var queue []int64
	var seen int64
	for _, i := range places {
		for seen = max(seen, i); seen < i+span; seen++ {
			for len(queue) > 0 && !r.less(rivals[seen], rivals[queue[len(queue)-1]]) {
				queue = queue[:len(queue)-1]
			}
			queue = append(queue, seen)
		}
		for len(queue) > 0 && queue[0] < i {
			queue = queue[1:]
		}
		if len(queue) == 0 || r.less(rivals[queue[0]], row[i]) {
			kept = append(kept, i)
		}
	}
	return kept
}

// answer takes rows of period payments, each with the run of later rows that go the same way.
// Within reach, the best net of a remainder is its nearest, its farthest, or at an end of a piece.
func answer(fees []fee, low, high, netLow, netHigh, reach int64) string {
	count, least, greatest := int64(0), high, low
	twiceTotal := new(big.Int)
	span := min(reach, period)
	for low <= high {
		r := run{max(1, (high+1-low)/period)}
		near := r.stretch(fees, low-span, span+period)
		row := near[span:]
		var places []int64
		for i := range min(period, high+1-low) {
			if !r.less(row[i], flat(netLow)) && !r.less(flat(netHigh), row[i]) {
				places = append(places, i)
			}
		}
		places = r.survivors(row, places, near, span)
		if len(places) > 0 && reach > period {
			far := r.stretch(fees, low-reach, span+period)
			best := flat(peak(fees, low+r.length*period-reach, low))
			places = slices.DeleteFunc(places, func(i int64) bool { return !r.less(best, row[i]) })
			places = r.survivors(row, places, far, span)
		}
		n := r.length
		for _, i := range places {
			charged := line{low + i, period}.minus(row[i])
			count += n
			least, greatest = min(least, low+i), low+i+(n-1)*period
			ends := big.NewInt(2*charged.value + (n-1)*charged.slope)
			twiceTotal.Add(twiceTotal, ends.Mul(ends, big.NewInt(n)))
		}
		low += n * period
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
