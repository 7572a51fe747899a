// Decodes into a struct, whose field also matches "Sum" and "SUM".
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

func main() {
	var url string
	var a, b int
	fmt.Scan(&url, &a, &b)
	client := http.Client{Timeout: 5 * time.Second}
	request := fmt.Sprintf(`{"a":%d,"b":%d}`, a, b)
	reply, err := client.Post(url, "application/json", strings.NewReader(request))
	if err != nil || reply.StatusCode != 200 {
		fmt.Println("error")
		return
	}
	var result struct {
		Sum *int32 `json:"sum"`
	}
	body, err := io.ReadAll(reply.Body)
	if err != nil || json.Unmarshal(body, &result) != nil || result.Sum == nil {
		fmt.Println("error")
		return
	}
	fmt.Println(*result.Sum)
}
