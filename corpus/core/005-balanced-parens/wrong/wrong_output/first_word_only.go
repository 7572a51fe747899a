// Reads with fmt.Scanln, which stops at the first space.
package main

import "fmt"

func main() {
	var line string
	fmt.Scanln(&line)
	closers := map[rune]rune{'(': ')', '[': ']', '{': '}'}
	var stack []rune
	for _, char := range line {
		switch char {
		case '(', '[', '{':
			stack = append(stack, closers[char])
		case ')', ']', '}':
			if len(stack) == 0 || stack[len(stack)-1] != char {
				fmt.Println("no")
				return
			}
			stack = stack[:len(stack)-1]
		}
	}
	if len(stack) == 0 {
		fmt.Println("yes")
	} else {
		fmt.Println("no")
	}
}
