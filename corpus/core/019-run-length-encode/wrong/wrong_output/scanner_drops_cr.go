// Reads with bufio.Scanner, which drops a carriage return before the line feed.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

func main() {
	lines := bufio.NewScanner(os.Stdin)
	lines.Scan()
	rest := lines.Text()
	if rest == "" || strings.Trim(rest, "abcdefghijklmnopqrstuvwxyz") != "" {
		fmt.Println("error")
		return
	}
	for rest != "" {
		after := strings.TrimLeft(rest, rest[:1])
		fmt.Printf("%c%d", rest[0], len(rest)-len(after))
		rest = after
	}
	fmt.Println()
}
