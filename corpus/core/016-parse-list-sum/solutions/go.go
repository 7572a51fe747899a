package main

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
)

// readU32 parses the next line. Unlike Atoi, ParseUint accepts no sign.
func readU32(lines *bufio.Scanner) (uint64, bool) {
	if !lines.Scan() {
		return 0, false
	}
	value, err := strconv.ParseUint(strings.TrimRight(lines.Text(), " \t\r"), 10, 32)
	return value, err == nil
}

func sumList(lines *bufio.Scanner) (uint64, bool) {
	count, ok := readU32(lines)
	if !ok || count > 1000 {
		return 0, false
	}
	var total uint64
	for range count {
		value, ok := readU32(lines)
		if !ok {
			return 0, false
		}
		total += value
	}
	return total, total <= math.MaxUint32
}

func main() {
	if total, ok := sumList(bufio.NewScanner(os.Stdin)); ok {
		fmt.Println(total)
	} else {
		fmt.Println("error")
	}
}
