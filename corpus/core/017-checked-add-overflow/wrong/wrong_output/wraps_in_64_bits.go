// Checks the range only after the last digit, when a uint64 may already have wrapped.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

func read(lines *bufio.Scanner) (uint64, bool) {
	lines.Scan()
	digits := strings.TrimRight(lines.Text(), " \t\r")
	var value uint64
	for _, digit := range digits {
		if digit < '0' || digit > '9' {
			return 0, false
		}
		value = value*10 + uint64(digit-'0')
	}
	return value, digits != "" && value < 1<<32
}

func main() {
	lines := bufio.NewScanner(os.Stdin)
	a, aOK := read(lines)
	b, bOK := read(lines)
	if aOK && bOK && a+b < 1<<32 {
		fmt.Println(a + b)
	} else {
		fmt.Println("error")
	}
}
