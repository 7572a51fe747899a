package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
)

// unicode.IsSpace would accept more than these four.
func isSeparator(r rune) bool {
	return r == ' ' || r == '\t' || r == '\n' || r == '\r'
}

func main() {
	data, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(bytes.FieldsFunc(data, isSeparator)))
}
