// Reads with fmt.Scan, which splits at spaces as well as line feeds.
package main

import "fmt"

func main() {
	var a, b string
	fmt.Scan(&a, &b)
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
	fmt.Println(row[len(b)])
}
