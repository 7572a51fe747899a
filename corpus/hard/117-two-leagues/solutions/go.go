package main

import "fmt"

const (
	rate = iota
	resize
	transfer
	capRatings
	mirror
	audit
)

// A tally is a Fenwick tree that sums, over past rounds, a factor times the players below a level.
type tally struct {
	clock           int
	players, stamps [8001]int
}

func (t *tally) add(level, players int) {
	for i := level + 1; i < len(t.players); i += i & -i {
		t.players[i] += players
		t.stamps[i] += players * t.clock
	}
}

func (t *tally) below(level int) (sum int) {
	for i := min(level, len(t.players)-1); i > 0; i &= i - 1 {
		sum += t.players[i]*t.clock - t.stamps[i]
	}
	return sum
}

// Clubs that share a level hang from one root group, whose side, level and counts are current.
// A level is a rating, or M minus a rating while the season is mirrored.
type group struct {
	side, level, players, active, offset int
	parent                               *group
}

type club struct {
	group            *group
	base, size, bars int
}

func (c *club) active() int {
	if c.bars > 0 {
		return 0
	}
	return c.size
}

// locate moves a club up to its root, halving the path, and returns that root.
func (c *club) locate() *group {
	for g := c.group; g.parent != nil; g = c.group {
		if up := g.parent; up.parent != nil {
			g.offset += up.offset
			g.parent = up.parent
		}
		c.base += c.active() * g.offset
		c.group = g.parent
	}
	return c.group
}

type season struct {
	top, margin int
	mirrored    bool
	roots       [2][8000]*group
	tallies     [2][3]tally
}

func (s *season) turned(rating int) int {
	if s.mirrored {
		return s.top - rating
	}
	return rating
}

// With A opponents below a player's ties, B not above them and T in all, a round pays
// 2A + B, or 3T - A - 2B if mirrored.
func (s *season) play() {
	factors := [3]int{2, 1, 0}
	if s.mirrored {
		factors = [3]int{-1, -2, 3}
	}
	for i, factor := range factors {
		s.tallies[0][i].clock += factor
		s.tallies[1][i].clock += factor
	}
}

// earned gives the points of one player who had stayed at this root's place since the start.
func (s *season) earned(root *group) int {
	t := &s.tallies[1-root.side]
	return t[0].below(root.level-s.margin) + t[1].below(root.level+s.margin+1) + t[2].below(s.top+1)
}

func (s *season) enrol(root *group, players, active int) {
	root.players += players
	root.active += active
	for i := range s.tallies[root.side] {
		s.tallies[root.side][i].add(root.level, active)
	}
}

func (s *season) rootAt(side, level int) *group {
	if s.roots[side][level] == nil {
		s.roots[side][level] = &group{side: side, level: level}
	}
	return s.roots[side][level]
}

func (s *season) leave(c *club) *group {
	root := c.locate()
	c.base += c.active() * s.earned(root)
	s.enrol(root, -c.size, -c.active())
	return root
}

func (s *season) join(c *club, root *group) {
	c.group = root
	c.base -= c.active() * s.earned(root)
	s.enrol(root, c.size, c.active())
}

// highest gives the highest rating in use up to the given one, or 0.
func (s *season) highest(side, rating int) int {
	for rating > 0 && s.roots[side][s.turned(rating)] == nil {
		rating--
	}
	return rating
}

func (s *season) lower(side, cut int) {
	for rating := s.highest(side, s.top); cut > 0 && rating > 0; {
		old := s.rootAt(side, s.turned(rating))
		players, active := old.players, old.active
		drop := rating - s.highest(side, rating-1)
		if players*drop > cut {
			drop = (cut + players - 1) / players
		}
		cut -= players * drop
		rating -= drop
		old.parent = s.rootAt(side, s.turned(rating))
		old.offset = s.earned(old) - s.earned(old.parent)
		s.roots[side][old.level] = nil
		s.enrol(old, -players, -active)
		s.enrol(old.parent, players, active)
	}
}

func (s *season) strength(side int) (sum int) {
	for _, root := range s.roots[side] {
		if root != nil {
			sum += root.players * s.turned(root.level)
		}
	}
	return sum
}

func main() {
	s := &season{}
	var count, bar, state, phases, today, checksum int
	fmt.Scan(&count, &s.top, &s.margin, &bar, &state, &phases)
	draw := func(n int) int {
		state = state * 48271 % 2147483647
		return state % n
	}
	clubs := make([]club, count)
	for i := range clubs {
		root := s.rootAt(i%2, draw(s.top+1))
		clubs[i].size = draw(10)
		s.join(&clubs[i], root)
	}
	releases := map[int]*club{}
	for ; phases > 0; phases-- {
		var days, price, weight int
		var events []int
		fmt.Scan(&days, &price)
		for event := rate; event <= audit; event++ {
			for fmt.Scan(&weight); weight > 0; weight-- {
				events = append(events, event)
			}
		}
		for end := today + days; today < end; today++ {
			event := events[draw(len(events))]
			c := &clubs[draw(count)]
			value := draw(s.top + 1)
			root := c.locate()
			switch event {
			case rate:
				s.leave(c)
				s.join(c, s.rootAt(root.side, s.turned(value)))
			case resize:
				s.leave(c)
				c.size = value % 10
				s.join(c, root)
			case transfer:
				s.leave(c)
				c.bars++
				releases[today+bar] = c
				s.join(c, s.rootAt(1-root.side, root.level))
			case capRatings:
				s.lower(root.side, value*price)
			case mirror:
				s.mirrored = !s.mirrored
			case audit:
				checksum = (checksum*31 + c.base + c.active()*s.earned(root)) % 65521
			}
			if released := releases[today]; released != nil {
				root = s.leave(released)
				released.bars--
				s.join(released, root)
			}
			s.play()
		}
		fmt.Println(checksum, s.strength(0), s.strength(1))
	}
}
