// Passes the words to Printf as the format, which mangles percent signs.
package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"
)

func main() {
	line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	words := strings.Fields(line)
	if len(words) == 0 {
		return
	}
	slices.Reverse(words)
	fmt.Printf(strings.Join(words, " ") + "\n")
}
