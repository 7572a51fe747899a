// Uses the built-in println, which writes to stderr.
package main

func main() {
	println("hello")
}
