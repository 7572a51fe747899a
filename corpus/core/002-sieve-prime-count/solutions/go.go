package main

import (
	"fmt"
	"log"
)

func countPrimes(limit int) int {
	composite := make([]bool, limit+1)
	count := 0
	for candidate := 2; candidate <= limit; candidate++ {
		if composite[candidate] {
			continue
		}
		count++
		// Smaller multiples have a smaller prime factor and are already marked.
		for multiple := candidate * candidate; multiple <= limit; multiple += candidate {
			composite[multiple] = true
		}
	}
	return count
}

func main() {
	var limit int
	if _, err := fmt.Scan(&limit); err != nil {
		log.Fatal(err)
	}
	fmt.Println(countPrimes(limit))
}
