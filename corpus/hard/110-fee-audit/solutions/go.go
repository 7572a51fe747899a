package main

import (
	"bufio"
	"fmt"
	"math/big"
	"os"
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

func (r *run) net(fees []fee, gross line) (left line, accepted bool) {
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
				return left, false
			}
		}
		left = left.minus(charge)
		if f.base == "gross" {
			primary, rest = append(primary, charge), left
		}
	}
	return left, true
}

func answer(fees []fee, low, high, netLow, netHigh int64) string {
	count, least, greatest := int64(0), high, low
	twiceTotal := new(big.Int)
	for start := low; start < low+period; start++ {
		for value := start; value <= high; {
			r := run{(high-value)/period + 1}
			gross := line{value, period}
			net, accepted := r.net(fees, gross)
			if accepted && !r.less(net, flat(netLow)) && !r.less(flat(netHigh), net) {
				n, charged := r.length, gross.minus(net)
				count += n
				least, greatest = min(least, value), max(greatest, value+(n-1)*period)
				ends := big.NewInt(2*charged.value + (n-1)*charged.slope)
				twiceTotal.Add(twiceTotal, ends.Mul(ends, big.NewInt(n)))
			}
			value += r.length * period
		}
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
			var low, high, netLow, netHigh int64
			fmt.Fscan(in, &low, &high, &netLow, &netHigh)
			fmt.Println(answer(fees, low, high, netLow, netHigh))
		}
	}
}
