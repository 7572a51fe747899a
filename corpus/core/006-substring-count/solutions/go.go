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
	pattern := lines.Text()
	lines.Scan()
	text := lines.Text()
	// strings.Count scans from the left and never overlaps its matches.
	fmt.Println(strings.Count(text, pattern))
}
