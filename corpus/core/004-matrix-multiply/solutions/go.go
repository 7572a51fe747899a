package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
)

var input = bufio.NewReader(os.Stdin)

func readInt() int {
	var n int
	if _, err := fmt.Fscan(input, &n); err != nil {
		log.Fatal(err)
	}
	return n
}

func readMatrix(size int) [][]int {
	matrix := make([][]int, size)
	for i := range matrix {
		for range size {
			matrix[i] = append(matrix[i], readInt())
		}
	}
	return matrix
}

func main() {
	size := readInt()
	a := readMatrix(size)
	b := readMatrix(size)
	for _, row := range a {
		entries := make([]string, size)
		for j := range entries {
			sum := 0
			for k, x := range row {
				sum += x * b[k][j]
			}
			entries[j] = strconv.Itoa(sum)
		}
		fmt.Println(strings.Join(entries, " "))
	}
}
