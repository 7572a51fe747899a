package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"
)

var client = http.Client{
	Timeout:       5 * time.Second,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

func fetchHeader(url, name string) (value string, ok bool) {
	reply, err := client.Get(url)
	if err != nil {
		return "", false
	}
	defer reply.Body.Close()
	// Header.Get cannot tell an empty value from an absent header.
	values := reply.Header.Values(name)
	if reply.StatusCode != http.StatusOK || len(values) == 0 {
		return "", false
	}
	return values[0], true
}

func main() {
	input, _ := io.ReadAll(os.Stdin)
	lines := strings.Split(string(input), "\n")
	value, ok := fetchHeader(strings.TrimSpace(lines[0]), strings.TrimSpace(lines[1]))
	if !ok {
		value = "error"
	}
	fmt.Println(value)
}
