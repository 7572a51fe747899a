package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"strings"
)

func encode(text string) (string, bool) {
	var encoded strings.Builder
	for rest := text; rest != ""; {
		letter := rest[0]
		if letter < 'a' || letter > 'z' {
			return "", false
		}
		after := strings.TrimLeft(rest, rest[:1])
		fmt.Fprintf(&encoded, "%c%d", letter, len(rest)-len(after))
		rest = after
	}
	return encoded.String(), text != ""
}

func main() {
	// A bufio.Scanner would hide a carriage return before the line feed.
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	if encoded, ok := encode(strings.TrimSuffix(string(input), "\n")); ok {
		fmt.Println(encoded)
	} else {
		fmt.Println("error")
	}
}
