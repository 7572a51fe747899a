// Takes the empty string from Header.Get to mean that the header is absent.
package main

import (
	"fmt"
	"net/http"
	"time"
)

func main() {
	var url, name string
	fmt.Scan(&url, &name)
	client := http.Client{Timeout: 5 * time.Second}
	reply, err := client.Get(url)
	if err != nil || reply.StatusCode != 200 || reply.Header.Get(name) == "" {
		fmt.Println("error")
		return
	}
	fmt.Println(reply.Header.Get(name))
}
