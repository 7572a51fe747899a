package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

func main() {
	line, _ := io.ReadAll(os.Stdin)
	words := strings.Fields(string(line))
	if len(words) > 0 {
		slices.Reverse(words)
		fmt.Println(strings.Join(words, " "))
	}
}
