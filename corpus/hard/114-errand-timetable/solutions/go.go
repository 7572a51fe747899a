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
	base         string
	gap          int
	errands      []*errand
	moves, holds [100]int
	closures     []span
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

func (d *day) earliest(e *errand, free int) int {
	tick := max(free, e.window.first, d.holds[d.target(e)])
	for _, closure := range d.closures {
		if closure.holds(tick) {
			tick = closure.last + 1
		}
	}
	return tick
}

// fits reports whether each window can have a tick outside the closures, all at least a gap apart.
func (d *day) fits(windows []span) bool {
	latestFirst := func(a, b span) int { return b.last - a.last }
	barred := slices.Clone(d.closures)
	releases := slices.Clone(windows)
	slices.SortFunc(releases, func(a, b span) int { return b.first - a.first })
	slices.SortFunc(windows, latestFirst)
	for _, release := range releases {
		// Pack the windows that open no earlier than this as late as they can go.
		slices.SortFunc(barred, latestFirst)
		tick := math.MaxInt
		for _, window := range windows {
			if window.first < release.first {
				continue
			}
			tick = min(tick-d.gap, window.last)
			for _, bar := range barred {
				if bar.holds(tick) {
					tick = bar.first - 1
				}
			}
		}
		if tick < release.first {
			return false
		}
		// A request shortly before they open would push the first of them too late.
		barred = append(barred, span{tick - d.gap + 1, release.first - 1})
	}
	return true
}

func (d *day) hasTimetable(chosen []*errand, free int) bool {
	// Once windows are narrowed along the needs, errands out of order can swap their ticks.
	windows := slices.Repeat([]span{{0, math.MaxInt}}, len(chosen))
	for i, e := range chosen {
		for steps, link := range e.chain() {
			if j := slices.Index(chosen, link); j >= 0 {
				windows[i].first = max(windows[i].first, d.earliest(link, free)+steps*d.gap)
				windows[j].last = min(windows[j].last, e.window.last-steps*d.gap)
			}
		}
	}
	return d.fits(windows)
}

func (d *day) choose(free int) (best *errand, bestTick int) {
	var agenda []*errand
	for _, e := range d.errands {
		links := e.chain()
		larger := slices.DeleteFunc(slices.Clone(d.errands), func(other *errand) bool {
			return !slices.Contains(agenda, other) && !slices.Contains(links, other)
		})
		over := slices.ContainsFunc(links, func(link *errand) bool { return link.outcome != "" })
		if !over && d.hasTimetable(larger, free) {
			agenda = larger
		}
	}
	for i, e := range agenda {
		tick := d.earliest(e, free)
		rest := slices.Concat(agenda[:i], agenda[i+1:])
		if e.ready() && (best == nil || tick < bestTick) && d.hasTimetable(rest, tick+d.gap) {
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
	fmt.Scan(&d.base, &count, &d.gap)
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
	requests := 0
	for e, tick := d.choose(0); e != nil; e, tick = d.choose(tick + d.gap) {
		d.request(e, tick)
		requests++
	}
	for index, e := range d.errands {
		if e.outcome == "" {
			fmt.Println(index+1, "missed", d.target(e))
		} else {
			fmt.Println(index+1, e.outcome)
		}
	}
	fmt.Println("requests", requests)
}
