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

func main() {
	input, _ := io.ReadAll(os.Stdin)
	reply, err := client.Get(strings.TrimSuffix(string(input), "\n"))
	if err != nil {
		fmt.Println("error")
		return
	}
	defer reply.Body.Close()
	fmt.Println(reply.StatusCode)
}
