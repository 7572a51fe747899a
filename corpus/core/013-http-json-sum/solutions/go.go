package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"
)

var client = http.Client{
	Timeout:       5 * time.Second,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

func fetchSum(url, a, b string) (int, error) {
	request := fmt.Sprintf(`{"a":%s,"b":%s}`, a, b)
	reply, err := client.Post(url, "application/json", strings.NewReader(request))
	if err != nil {
		return 0, err
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return 0, errors.New("unexpected status")
	}
	body, err := io.ReadAll(reply.Body)
	if err != nil {
		return 0, err
	}
	// A struct field would also match "Sum"; a map keeps names exact.
	var members map[string]json.RawMessage
	if err := json.Unmarshal(body, &members); err != nil {
		return 0, err
	}
	return strconv.Atoi(string(members["sum"]))
}

func main() {
	input, _ := io.ReadAll(os.Stdin)
	lines := strings.Split(string(input), "\n")
	sum, err := fetchSum(lines[0], strings.TrimSpace(lines[1]), strings.TrimSpace(lines[2]))
	if err != nil {
		fmt.Println("error")
		return
	}
	fmt.Println(sum)
}
