// Reads with a default bufio.Scanner, which gives up on a line longer than 64 KiB.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

func main() {
	count := 0
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		count += len(strings.FieldsFunc(lines.Text(), func(r rune) bool {
			return r == ' ' || r == '\t' || r == '\r'
		}))
	}
	fmt.Println(count)
}
