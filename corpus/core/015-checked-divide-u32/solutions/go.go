package main

import (
	"bufio"
	"fmt"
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

func main() {
	lines := bufio.NewScanner(os.Stdin)
	dividend, dividendOK := readU32(lines)
	divisor, divisorOK := readU32(lines)
	if !dividendOK || !divisorOK || divisor == 0 {
		fmt.Println("error")
		return
	}
	fmt.Println(dividend / divisor)
}
