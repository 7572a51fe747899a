package main

import (
	"fmt"
	"io"
	"log"
	"os"
)

func main() {
	data, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	var counts [256]int
	for _, value := range data {
		counts[value]++
	}
	for value, count := range counts {
		if count > 0 {
			fmt.Println(value, count)
		}
	}
}
