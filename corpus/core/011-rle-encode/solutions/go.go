package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
)

func main() {
	data, _ := io.ReadAll(os.Stdin)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()

	start := 0
	for end := 1; end <= len(data); end++ {
		if end == len(data) || data[end] != data[start] {
			fmt.Fprintln(out, end-start, data[start])
			start = end
		}
	}
}
