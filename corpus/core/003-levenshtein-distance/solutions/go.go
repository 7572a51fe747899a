package main

import (
	"bufio"
	"fmt"
	"os"
)

func editDistance(a, b string) int {
	// row[j] is the distance from the part of a read so far to the first j bytes of b.
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			replace := diagonal
			if a[i] != b[j] {
				replace++
			}
			diagonal = row[j+1]
			row[j+1] = min(replace, row[j+1]+1, row[j]+1)
		}
	}
	return row[len(b)]
}

func main() {
	lines := bufio.NewScanner(os.Stdin)
	lines.Scan()
	a := lines.Text()
	lines.Scan()
	b := lines.Text()
	fmt.Println(editDistance(a, b))
}
