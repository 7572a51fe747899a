package main

import (
	"fmt"
	"io"
	"log"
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
	size, after, hidden int
	told, caps          map[int]int
}

func (b *board) low(player int) int {
	if b.caps[player] > 0 && b.hidden == len(b.caps) {
		return 1
	}
	return b.told[player]
}

func (b *board) high(player int) int {
	return max(b.caps[player], b.told[player])
}

type contest struct {
	players, places, top int
	boards               []*board
	banned               map[int]bool
}

func (c *contest) newBoard(size int) *board {
	b := &board{size: size, told: map[int]int{}}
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

func (c *contest) totals(player int) (told, low, high int) {
	for _, b := range c.boards {
		told += b.told[player]
		low += b.low(player)
		high += b.high(player)
	}
	return
}

// canLead reports whether some picture has player ahead of all the other rivals.
func (c *contest) canLead(player int, rivals []int) bool {
	_, _, best := c.totals(player)
	room := slices.Repeat([]int{len(c.boards)}, c.players+1)
	for _, rival := range rivals {
		told, _, _ := c.totals(rival)
		room[rival] = best - told
		if rival > player {
			room[rival]--
		}
		if room[rival] < 0 {
			return false
		}
	}
	room[player] = len(c.boards)
	// Every hidden entry gives somebody at least a point. By the max-flow min-cut theorem,
	// they can be shared out unless some group of boards has more than the players can take.
	for mask := 1; mask < 1<<len(c.boards); mask++ {
		entries := 0
		openings := make([]int, c.players+1)
		for index, b := range c.boards {
			if mask>>index&1 == 1 {
				entries += b.hidden
				for owner := range b.caps {
					openings[owner]++
				}
			}
		}
		for owner, count := range openings {
			entries -= min(count, room[owner])
		}
		if entries > 0 {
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
	for _, size := range get(base + "/sizes").body {
		c.boards = append(c.boards, c.newBoard(size))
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
			c.boards[index] = c.newBoard(got.body[0])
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
