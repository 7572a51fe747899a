package main

import (
	"fmt"
	"log"
)

var cache = map[int]uint64{0: 0, 1: 1}

func fibonacci(n int) uint64 {
	term, known := cache[n]
	if !known {
		term = fibonacci(n-1) + fibonacci(n-2)
		cache[n] = term
	}
	return term
}

func main() {
	var n int
	if _, err := fmt.Scan(&n); err != nil {
		log.Fatal(err)
	}
	fmt.Println(fibonacci(n))
}
