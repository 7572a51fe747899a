package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"strconv"
	"strings"
)

func encrypt(shiftLine, text string) (string, bool) {
	// Unlike Atoi, ParseUint accepts no sign.
	shift, err := strconv.ParseUint(strings.TrimRight(shiftLine, " \t"), 10, 8)
	if err != nil || shift > 25 || text == "" {
		return "", false
	}
	letters := []byte(text)
	for i, letter := range letters {
		if letter < 'a' || letter > 'z' {
			return "", false
		}
		letters[i] = 'a' + (letter-'a'+byte(shift))%26
	}
	return string(letters), true
}

func main() {
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	shiftLine, rest, _ := strings.Cut(string(input), "\n")
	text, _, _ := strings.Cut(rest, "\n")
	if encrypted, ok := encrypt(shiftLine, text); ok {
		fmt.Println(encrypted)
	} else {
		fmt.Println("error")
	}
}
