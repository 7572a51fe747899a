// The plain method: every day, count the players at each rating and pay every club.
package main

import "fmt"

type club struct {
	side, rating, size, freeOn int32
	points                     int
}

func main() {
	var count, top, margin, bar, state, phases, checksum int
	var today int32
	fmt.Scan(&count, &top, &margin, &bar, &state, &phases)
	draw := func(n int) int {
		state = state * 48271 % 2147483647
		return state % n
	}
	clubs := make([]club, count)
	for i := range clubs {
		clubs[i].side = int32(i % 2)
		clubs[i].rating = int32(draw(top + 1))
		clubs[i].size = int32(draw(10))
	}
	for ; phases > 0; phases-- {
		var days, price, weight int
		var events []int
		fmt.Scan(&days, &price)
		for event := 1; event <= 6; event++ {
			for fmt.Scan(&weight); weight > 0; weight-- {
				events = append(events, event)
			}
		}
		for ; days > 0; days-- {
			event := events[draw(len(events))]
			c := &clubs[draw(count)]
			value := draw(top + 1)
			switch event {
			case 1:
				c.rating = int32(value)
			case 2:
				c.size = int32(value % 10)
			case 3:
				c.side, c.freeOn = 1-c.side, today+int32(bar)
			case 4:
				var players [2][8000]int
				for _, other := range clubs {
					players[other.side][other.rating] += int(other.size)
				}
				ceiling := top
				for above, fall := 0, 0; ceiling > 0 && fall < value*price; ceiling-- {
					above += players[c.side][ceiling]
					fall += above
				}
				for i := range clubs {
					if clubs[i].side == c.side {
						clubs[i].rating = min(clubs[i].rating, int32(ceiling))
					}
				}
			case 5:
				for i := range clubs {
					clubs[i].rating = int32(top) - clubs[i].rating
				}
			case 6:
				checksum = (checksum*31 + c.points) % 65521
			}
			var below [2][8001]int32
			for _, other := range clubs {
				if other.freeOn <= today {
					below[other.side][other.rating+1] += other.size
				}
			}
			for rating := 0; rating <= top; rating++ {
				below[0][rating+1] += below[0][rating]
				below[1][rating+1] += below[1][rating]
			}
			for i := range clubs {
				if c := &clubs[i]; c.freeOn <= today {
					beaten := below[1-c.side][max(int(c.rating)-margin, 0)]
					held := below[1-c.side][min(int(c.rating)+margin, top)+1]
					c.points += int(c.size * (2*beaten + held))
				}
			}
			today++
		}
		var strength [2]int
		for _, c := range clubs {
			strength[c.side] += int(c.size * c.rating)
		}
		fmt.Println(checksum, strength[0], strength[1])
	}
}
