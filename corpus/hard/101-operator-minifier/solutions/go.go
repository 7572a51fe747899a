// Spell each subtree from right to left, once for each context that it can stand in.
package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"strconv"
	"strings"
)

// How a text starts: with a parenthesis (or it is empty), with one token, or with two or more
// that have nothing between them. An operator has three characters at most, so no more can matter.
const (
	paren = iota
	one
	two
)

const unlimited = -1

type powers struct{ left, right int }

type token struct {
	text, role string
	column     int
	powers
}

type tree struct {
	index       int
	left, right *tree
}

// A context is a tree between operators of powers before and after, and how the next text starts,
// and how deep its parentheses may go.
type context struct {
	tree                         *tree
	before, after, follow, depth int
}

type spellings map[int]string

var roles = map[string]map[string]powers{}

func has(operator, role string) bool {
	_, ok := roles[operator][role]
	return ok
}

func lineError(kind string, column int) error {
	return fmt.Errorf("error %s %d", kind, column)
}

func firstToken(text string) string {
	if rest := strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyz"); rest != text {
		return text[:len(text)-len(rest)]
	}
	for n := min(3, len(text)); n > 0; n-- {
		if head := text[:n]; roles[head] != nil || head == "(" || head == ")" {
			return head
		}
	}
	return ""
}

func cut(line string) ([]token, error) {
	var tokens []token
	for at := 0; at < len(line); at++ {
		if line[at] == ' ' {
			continue
		}
		text := firstToken(line[at:])
		if text == "" {
			return nil, lineError("token", at+1)
		}
		tokens = append(tokens, token{text: text, column: at + 1})
		at += len(text) - 1
	}
	return tokens, nil
}

func operandRole(tokens []token, index int) string {
	if index == len(tokens) {
		return ""
	}
	switch text := tokens[index].text; {
	case text == "(":
		return "("
	case has(text, "prefix"):
		return "prefix"
	case text == ")" || roles[text] != nil:
		return ""
	}
	return "name"
}

func assignRoles(tokens []token) error {
	operand, depth := true, 0
	for index := range tokens {
		t := &tokens[index]
		switch {
		case operand:
			t.role = operandRole(tokens, index)
		case t.text == ")" && depth > 0:
			t.role = ")"
			depth--
		case has(t.text, "infix") && (!has(t.text, "postfix") || operandRole(tokens, index+1) != ""):
			t.role = "infix"
		case has(t.text, "postfix"):
			t.role = "postfix"
		}
		if t.role == "" {
			return lineError("syntax", t.column)
		}
		if t.role == "(" {
			depth++
		}
		operand = t.role == "(" || t.role == "prefix" || t.role == "infix"
		t.powers = roles[t.text][t.role]
	}
	if last := tokens[len(tokens)-1]; operand || depth > 0 {
		return lineError("syntax", last.column+len(last.text))
	}
	return nil
}

// A parser moves every token but the parentheses from pending to kept, which its trees index.
type parser struct {
	pending, kept []token
	clash         error
}

func (p *parser) node(left *tree) *tree {
	t := p.pending[0]
	node := &tree{index: len(p.kept), left: left}
	p.pending, p.kept = p.pending[1:], append(p.kept, t)
	if t.role == "prefix" || t.role == "infix" {
		node.right = p.expression(t.right)
	}
	return node
}

func (p *parser) expression(power int) *tree {
	var node *tree
	if p.pending[0].role == "(" {
		p.pending = p.pending[1:]
		node = p.expression(0)
		p.pending = p.pending[1:]
	} else {
		node = p.node(nil)
	}
	for len(p.pending) > 0 && p.pending[0].role != ")" && p.pending[0].left >= power {
		if p.pending[0].left == power && p.clash == nil {
			p.clash = lineError("clash", p.pending[0].column)
		}
		node = p.node(node)
	}
	return node
}

func better(a, b string) string {
	spaces := strings.Count(a, " ") - strings.Count(b, " ")
	if b == "" || cmp.Or(len(a)-len(b), spaces, strings.Compare(a, b)) < 0 {
		return a
	}
	return b
}

type speller struct {
	tokens []token
	known  map[context]spellings
}

func (s speller) spellToken(index, follow int) spellings {
	t := s.tokens[index]
	if follow == paren {
		return spellings{one: t.text}
	}
	if t.role == "postfix" && has(t.text, "infix") && operandRole(s.tokens, index+1) != "" {
		return nil
	}
	ways, run := spellings{one: t.text + " "}, ""
	for _, next := range s.tokens[index : index+1+follow] {
		run += next.text
	}
	if firstToken(run) == t.text {
		ways[two] = t.text
	}
	return ways
}

// spell gives the best texts in a context, by how they start.
func (s speller) spell(c context) spellings {
	node := c.tree
	if node == nil {
		return spellings{c.follow: ""}
	}
	if best, ok := s.known[c]; ok {
		return best
	}
	t, best := s.tokens[node.index], spellings{}
	if (node.left == nil || t.left > c.before) && (node.right == nil || t.right > c.after) {
		for tailStart, tail := range s.spell(context{node.right, t.right, c.after, c.follow, c.depth}) {
			for start, middle := range s.spellToken(node.index, tailStart) {
				for headStart, head := range s.spell(context{node.left, c.before, t.left, start, c.depth}) {
					best[headStart] = better(head+middle+tail, best[headStart])
				}
			}
		}
	}
	if c.depth != 0 && c != (context{tree: node, depth: c.depth}) {
		if inner := s.alone(node, max(c.depth-1, unlimited)); inner != "" {
			best[paren] = better("("+inner+")", best[paren])
		}
	}
	s.known[c] = best
	return best
}

func (s speller) alone(node *tree, depth int) string {
	best := ""
	for _, text := range s.spell(context{tree: node, depth: depth}) {
		best = better(text, best)
	}
	return best
}

func minify(line string) (string, error) {
	tokens, err := cut(line)
	if err != nil {
		return "", err
	}
	if err := assignRoles(tokens); err != nil {
		return "", err
	}
	p := parser{pending: tokens}
	root := p.expression(0)
	if p.clash != nil {
		return "", p.clash
	}
	// A part may go as deep as the deepest other part, so depth is a limit for the whole line.
	s := speller{p.kept, map[context]spellings{}}
	goal := s.alone(root, unlimited)
	for depth := 0; ; depth++ {
		text := s.alone(root, depth)
		if len(text) == len(goal) && strings.Count(text, " ") == strings.Count(goal, " ") {
			return text, nil
		}
	}
}

func main() {
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() && lines.Text() != "." {
		words := strings.Fields(lines.Text())
		left, _ := strconv.Atoi(words[2])
		right, _ := strconv.Atoi(words[len(words)-1])
		if roles[words[1]] == nil {
			roles[words[1]] = map[string]powers{}
		}
		roles[words[1]][words[0]] = powers{left, right}
	}
	for lines.Scan() {
		text, err := minify(lines.Text())
		if err != nil {
			text = err.Error()
		}
		fmt.Println(text)
	}
}
