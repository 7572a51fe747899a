// Uses the default client, which waits for ever.
package main

import (
	"fmt"
	"net/http"
)

func main() {
	var url string
	fmt.Scan(&url)
	reply, err := http.Get(url)
	if err != nil {
		fmt.Println("error")
		return
	}
	fmt.Println(reply.StatusCode)
}
