package main

import (
	"fmt"
	"io"
	"log"
	"math"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
)

type span struct {
	first, last int
}

func (s span) holds(tick int) bool {
	return s.first <= tick && tick <= s.last
}

type errand struct {
	address, detours int
	window           span
	needs            *errand
	outcome          string
}

func (e *errand) ready() bool {
	return e.needs == nil || strings.HasPrefix(e.needs.outcome, "done")
}

// chain lists e, then the errands that must still be done before it, nearest first.
func (e *errand) chain() []*errand {
	if e.ready() {
		return []*errand{e}
	}
	return append([]*errand{e}, e.needs.chain()...)
}

type day struct {
	base               string
	gap, burst, period int
	errands            []*errand
	moves, holds       [100]int
	closures           []span
}

// target returns 0 if the moves never end.
func (d *day) target(e *errand) int {
	doc := e.address
	for range d.moves {
		if d.moves[doc] == 0 {
			return doc
		}
		doc = d.moves[doc]
	}
	return 0
}

func (d *day) release(e *errand) int {
	return max(e.window.first, d.holds[d.target(e)])
}

// nextTick returns the first tick from this one on at which a request may follow those sent.
func (d *day) nextTick(sent []int, tick int) int {
	if len(sent) > 0 {
		tick = max(tick, sent[len(sent)-1]+d.gap)
	}
	if len(sent) >= d.burst {
		tick = max(tick, sent[len(sent)-d.burst]+d.period)
	}
	for _, closure := range d.closures {
		if closure.holds(tick) {
			tick = closure.last + 1
		}
	}
	return tick
}

// fits reports whether each window can have a request. Slots start early and move only when forced.
func (d *day) fits(windows []span, sent []int) bool {
	slices.SortFunc(windows, func(a, b span) int { return b.first - a.first })
	floors := make([]int, len(windows))
	for {
		ticks := slices.Clone(sent)
		for _, floor := range floors {
			ticks = append(ticks, d.nextTick(ticks, floor))
		}
		slots := ticks[len(sent):]
		copy(floors, slots)
		// The k windows that open last, of those due by some tick, need k slots by that tick.
		for _, due := range windows {
			slot, _ := slices.BinarySearch(slots, due.last+1)
			for _, window := range windows {
				if window.last > due.last {
					continue
				}
				if slot--; slot < 0 {
					return false
				}
				floors[slot] = max(floors[slot], window.first)
			}
		}
		if slices.Equal(floors, slots) {
			return true
		}
	}
}

func (d *day) hasTimetable(chosen []*errand, sent []int) bool {
	// Once windows are narrowed along the needs, errands out of order can swap their ticks.
	windows := slices.Repeat([]span{{0, math.MaxInt}}, len(chosen))
	for i, e := range chosen {
		for steps, link := range e.chain() {
			if j := slices.Index(chosen, link); j >= 0 {
				windows[i].first = max(windows[i].first, d.release(link)+steps*d.gap)
				windows[j].last = min(windows[j].last, e.window.last-steps*d.gap)
			}
		}
	}
	return d.fits(windows, sent)
}

func (d *day) choose(sent []int) (best *errand, bestTick int) {
	var agenda []*errand
	for _, e := range d.errands {
		links := e.chain()
		larger := slices.DeleteFunc(slices.Clone(d.errands), func(other *errand) bool {
			return !slices.Contains(agenda, other) && !slices.Contains(links, other)
		})
		over := slices.ContainsFunc(links, func(link *errand) bool { return link.outcome != "" })
		if !over && d.hasTimetable(larger, sent) {
			agenda = larger
		}
	}
	for i, e := range agenda {
		tick := d.nextTick(sent, d.release(e))
		rest := slices.Concat(agenda[:i], agenda[i+1:])
		if e.ready() && (best == nil || tick < bestTick) && d.hasTimetable(rest, append(sent, tick)) {
			best, bestTick = e, tick
		}
	}
	return
}

func get(url string, tick int) (*http.Response, string) {
	client := http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	request, err := http.NewRequest("GET", url, nil)
	if err != nil {
		log.Fatal(err)
	}
	request.Header.Set("Tick", strconv.Itoa(tick))
	reply, err := client.Do(request)
	if err != nil {
		log.Fatal(err)
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err != nil {
		log.Fatal(err)
	}
	return reply, strings.TrimSpace(string(body))
}

func number(text string) int {
	value, _ := strconv.Atoi(text)
	return value
}

func (d *day) request(e *errand, tick int) {
	doc := d.target(e)
	reply, word := get(fmt.Sprintf("%s/docs/%d", d.base, doc), tick)
	if first, last, found := strings.Cut(reply.Header.Get("Closed"), "-"); found {
		d.closures = append(d.closures, span{number(first), number(last)})
		slices.SortFunc(d.closures, func(a, b span) int { return a.first - b.first })
	}
	location := number(path.Base(reply.Header.Get("Location")))
	switch reply.StatusCode {
	case 200:
		var served []*errand
		for _, other := range d.errands {
			if other.outcome == "" && other.ready() && d.target(other) == doc && other.window.holds(tick) {
				served = append(served, other)
			}
		}
		for _, other := range served {
			other.outcome = fmt.Sprintf("done %d %s", tick, word)
		}
	case 404:
		e.outcome = "gone"
	case 429:
		d.holds[doc] = tick + number(reply.Header.Get("Retry-After"))
	case 301:
		d.moves[doc] = location
	case 307:
		e.address = location
		e.detours++
	}
	for _, other := range d.errands {
		if other.outcome == "" && (other.detours == 3 || d.target(other) == 0) {
			other.outcome = "looped"
		}
	}
}

func main() {
	var d day
	var count int
	fmt.Scan(&d.base, &count, &d.gap, &d.burst, &d.period)
	for range count {
		d.errands = append(d.errands, &errand{})
	}
	for _, e := range d.errands {
		var needs int
		fmt.Scan(&e.address, &e.window.first, &e.window.last, &needs)
		if needs > 0 {
			e.needs = d.errands[needs-1]
		}
	}
	var sent []int
	for e, tick := d.choose(sent); e != nil; e, tick = d.choose(sent) {
		d.request(e, tick)
		sent = append(sent, tick)
	}
	for index, e := range d.errands {
		if e.outcome == "" {
			fmt.Println(index+1, "missed", d.target(e))
		} else {
			fmt.Println(index+1, e.outcome)
		}
	}
	fmt.Println("requests", len(sent))
}
