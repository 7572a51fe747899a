package main

import (
	"bufio"
	"fmt"
	"os"
)

var closerFor = map[rune]rune{'(': ')', '[': ']', '{': '}'}

func isBalanced(line string) bool {
	var awaited []rune
	for _, char := range line {
		switch char {
		case '(', '[', '{':
			awaited = append(awaited, closerFor[char])
		case ')', ']', '}':
			top := len(awaited) - 1
			if top < 0 || awaited[top] != char {
				return false
			}
			awaited = awaited[:top]
		}
	}
	return len(awaited) == 0
}

func main() {
	lines := bufio.NewScanner(os.Stdin)
	lines.Scan()
	if isBalanced(lines.Text()) {
		fmt.Println("yes")
	} else {
		fmt.Println("no")
	}
}
