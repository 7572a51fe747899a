package main

import (
	"fmt"
	"io"
	"log"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

type reply struct {
	status int
	header http.Header
	body   []int
}

func number(text string) int {
	value, _ := strconv.Atoi(text)
	return value
}

func get(url string) reply {
	response, err := http.Get(url)
	if err != nil {
		log.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		log.Fatal(err)
	}
	var body []int
	for _, word := range strings.Fields(string(text)) {
		body = append(body, number(word))
	}
	return reply{response.StatusCode, response.Header, body}
}

type board struct {
	size, par, after, hidden int
	told, caps               map[int]int
}

// least returns the player's lowest score, whatever the size demands.
func (b *board) least(player int) int {
	switch {
	case b.caps[player] > 0:
		return min(1, b.par)
	case b.told[player] > 0:
		return b.told[player]
	}
	return b.par
}

func (b *board) low(player int) int {
	if b.caps[player] > 0 && b.hidden == len(b.caps) {
		return 1
	}
	return b.least(player)
}

func (b *board) high(player int) int {
	switch {
	case b.caps[player] == 0:
		return b.least(player)
	case b.hidden == len(b.caps):
		return b.caps[player]
	}
	return max(b.caps[player], b.par)
}

// A vector has a number for each board.
type vector [3]int

func (v vector) dot(w vector) int { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

// upTo lists the vectors that nowhere exceed v.
func (v vector) upTo() (all []vector) {
	for a := range v[0] + 1 {
		for b := range v[1] + 1 {
			for c := range v[2] + 1 {
				all = append(all, vector{a, b, c})
			}
		}
	}
	return all
}

type contest struct {
	players, places, top int
	boards               []*board
	banned               map[int]bool
}

func (c *contest) newBoard(size, par int) *board {
	b := &board{size: size, par: par, told: map[int]int{}}
	c.deduce(b)
	return b
}

// deduce works out how many entries are hidden, and the most that each possible owner has.
func (c *contest) deduce(b *board) {
	b.hidden = b.size
	for _, score := range b.told {
		b.hidden -= min(score, 1)
	}
	b.caps = map[int]int{}
	for player := 1; player <= c.players; player++ {
		most := c.top
		if b.after > 0 {
			most = b.told[b.after]
		}
		if player < b.after {
			most--
		}
		if _, told := b.told[player]; !told && most > 0 && b.hidden > 0 {
			b.caps[player] = most
		}
	}
}

func (c *contest) totals(player int) (least, low, high int) {
	for _, b := range c.boards {
		least += b.least(player)
		low += b.low(player)
		high += b.high(player)
	}
	return
}

// opens marks the boards on which the player may own a hidden entry.
func (c *contest) opens(player int) (v vector) {
	for index, b := range c.boards {
		v[index] = min(1, b.caps[player])
	}
	return v
}

// canLead reports whether some picture has player ahead of all the other rivals.
func (c *contest) canLead(player int, rivals []int) bool {
	return slices.ContainsFunc(c.opens(player).upTo(), func(owns vector) bool {
		return c.leadsWith(player, owns, rivals)
	})
}

// leadsWith is canLead, given the boards on which the player owns a hidden entry.
func (c *contest) leadsWith(player int, owns vector, rivals []int) bool {
	// The others' hidden entries may as well score 1. That leaves each board some burdens of
	// equal cost to hand out: its entries if par is 0, and otherwise its absences.
	var burdens, costs vector
	best := 0
	for index, b := range c.boards {
		left, others := b.hidden-owns[index], len(b.caps)-min(1, b.caps[player])
		switch {
		case left > others:
			return false
		case owns[index] == 1:
			best += b.caps[player]
		case b.caps[player] > 0:
			best += b.par
		default:
			best += b.least(player)
		}
		burdens[index], costs[index] = left, 1
		if b.par > 0 {
			burdens[index], costs[index] = others-left, b.par-1
		}
	}
	var loads [][]vector
	for other := 1; other <= c.players; other++ {
		if other == player {
			continue
		}
		room := math.MaxInt
		if slices.Contains(rivals, other) {
			least, _, _ := c.totals(other)
			if room = best - least; other > player {
				room--
			}
		}
		if room < 0 {
			return false
		}
		tooDear := func(load vector) bool { return load.dot(costs) > room }
		loads = append(loads, slices.DeleteFunc(c.opens(other).upTo(), tooDear))
	}
	// They can be shared out unless they outweigh what the players can bear. A player may have
	// room for one dear burden or two cheap ones, so weights of 0 and 1 are not enough.
	for _, weights := range (vector{2, 2, 2}).upTo() {
		excess := burdens.dot(weights)
		for _, own := range loads {
			most := 0
			for _, load := range own {
				most = max(most, load.dot(weights))
			}
			excess -= most
		}
		if excess > 0 {
			return false
		}
	}
	return true
}

// settle finds the holders of the leading settled places, and the contenders for the next.
func (c *contest) settle() (leaders, contenders []int) {
	for len(leaders) < c.places {
		var rivals, able []int
		for player := 1; player <= c.players; player++ {
			if !c.banned[player] && !slices.Contains(leaders, player) {
				rivals = append(rivals, player)
			}
		}
		for _, player := range rivals {
			if c.canLead(player, rivals) {
				able = append(able, player)
			}
		}
		if len(able) > 1 {
			return leaders, able
		}
		leaders = append(leaders, able[0])
	}
	return leaders, nil
}

// choose returns the board to ask, and the contenders who have a spread on it.
func (c *contest) choose(contenders, rest []int) (chosen int, unsure []int) {
	greatest, awake := 0, false
	for index, b := range c.boards {
		doubt := 0
		var open []int
		for _, player := range contenders {
			if spread := b.high(player) - b.low(player); spread > 0 {
				doubt += spread
				open = append(open, player)
			}
		}
		ready := rest[index] == 0
		if doubt > 0 && (ready && !awake || ready == awake && doubt > greatest) {
			chosen, unsure, greatest, awake = index, open, doubt, ready
		}
	}
	return
}

func main() {
	var base string
	var limit int
	c := contest{banned: map[int]bool{}}
	fmt.Scan(&base, &c.players, &c.places, &c.top, &limit)
	for row := range slices.Chunk(get(base+"/sizes").body, 2) {
		c.boards = append(c.boards, c.newBoard(row[0], row[1]))
	}
	rest := make([]int, len(c.boards))
	requests := 1
	leaders, contenders := c.settle()
	for ; contenders != nil; leaders, contenders = c.settle() {
		index, unsure := c.choose(contenders, rest)
		b := c.boards[index]
		tail := fmt.Sprintf("?after=%d&limit=%d", b.after, min(limit, len(unsure)))
		if len(unsure) == 1 {
			tail = fmt.Sprintf("/%d", unsure[0])
		}
		got := get(fmt.Sprintf("%s/boards/%d%s", base, index+1, tail))
		requests++
		for i := range rest {
			rest[i] = max(0, rest[i]-1)
		}
		if player := got.header.Get("Banned"); player != "" {
			c.banned[number(player)] = true
		}
		switch {
		case got.status == 503:
			rest[index] = number(got.header.Get("Retry-After"))
		case got.status == 409:
			c.boards[index] = c.newBoard(got.body[0], b.par)
		case got.status == 404:
			b.told[unsure[0]] = 0
		case len(unsure) == 1:
			b.told[unsure[0]] = got.body[0]
		default:
			for entry := range slices.Chunk(got.body, 2) {
				b.after, b.told[entry[0]] = entry[0], entry[1]
			}
		}
		c.deduce(b)
	}
	for index, player := range leaders {
		_, low, high := c.totals(player)
		fmt.Println(index+1, player, low, high)
	}
	fmt.Println("requests", requests)
}
