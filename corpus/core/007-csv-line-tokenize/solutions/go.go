package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

func splitFields(record string) []string {
	var fields []string
	var field strings.Builder
	var previous rune
	quoted := false
	for _, char := range record {
		switch {
		case char == '"':
			// A quote that reopens what the previous character closed is half of a doubled quote.
			if !quoted && previous == '"' {
				field.WriteRune(char)
			}
			quoted = !quoted
		case char == ',' && !quoted:
			fields = append(fields, field.String())
			field.Reset()
		default:
			field.WriteRune(char)
		}
		previous = char
	}
	return append(fields, field.String())
}

func main() {
	lines := bufio.NewScanner(os.Stdin)
	lines.Scan()
	if record := lines.Text(); record != "" {
		fmt.Println(strings.Join(splitFields(record), "\n"))
	}
}
