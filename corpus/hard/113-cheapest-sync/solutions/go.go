package main

import (
	"cmp"
	"fmt"
	"io"
	"log"
	"maps"
	"net/http"
	"slices"
	"strings"
)

// A write's operand is its source, or the content of a PUT.
type write struct {
	target, method, operand string
}

func (w write) apply(files map[string]string) {
	switch w.method {
	case "DELETE":
		delete(files, w.target)
	case "PUT":
		files[w.target] = w.operand
	case "COPY":
		files[w.target] = files[w.operand]
	case "MOVE":
		files[w.target] = files[w.operand]
		delete(files, w.operand)
	}
}

type client struct {
	base                  string
	manifest, files, tags map[string]string
	locked                map[string]bool
	requests              int
}

func (c *client) send(method, tail string, header http.Header, body string) (*http.Response, string) {
	request, err := http.NewRequest(method, c.base+"/files"+tail, strings.NewReader(body))
	if err != nil {
		log.Fatal(err)
	}
	maps.Copy(request.Header, header)
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		log.Fatal(err)
	}
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	if err != nil {
		log.Fatal(err)
	}
	c.requests++
	return reply, string(text)
}

func (c *client) readReport(text string) {
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); words[1] == "-" {
			delete(c.files, words[0])
		} else {
			c.files[words[0]], c.tags[words[0]] = words[1], `"`+words[2]+`"`
		}
	}
}

// unseated counts the files left over when as many as possible get one of their two seats.
func unseated(options [][2]string, room map[string]int) (left int) {
	sitters := map[string][]int{}
	var seat func(file int, seen map[string]bool) bool
	seat = func(file int, seen map[string]bool) bool {
		for _, place := range options[file] {
			if seen[place] {
				continue
			}
			seen[place] = true
			if len(sitters[place]) < room[place] {
				sitters[place] = append(sitters[place], file)
				return true
			}
			for index, other := range sitters[place] {
				if seat(other, seen) {
					sitters[place][index] = file
					return true
				}
			}
		}
		return false
	}
	for file := range options {
		if !seat(file, map[string]bool{}) {
			left++
		}
	}
	return left
}

// cost returns the PUTs and the writes of a best plan from files.
func (c *client) cost(files map[string]string) (puts, writes int) {
	var wrong []string
	wanted, held, room := map[string]int{}, map[string]int{}, map[string]int{}
	for name, content := range c.manifest {
		if !c.locked[name] && files[name] != content {
			wrong = append(wrong, name)
			wanted[content]++
		}
	}
	// A file that must go needs no write of its own if it moves out to a name that wants its
	// content, or if another such file moves in on top of it, or an upload does.
	var options [][2]string
	for name, content := range files {
		held[content]++
		if c.manifest[name] != content && !c.locked[name] {
			options = append(options, [2]string{"out " + content, "in " + c.manifest[name]})
			room["in "+content]++
		}
	}
	for content, count := range wanted {
		room["out "+content] = count
		if held[content] == 0 {
			room["in "+content] = 1
			puts++
		}
	}
	// A ring needs one extra write, unless one of its contents is also held or wanted elsewhere.
	links := map[string]string{}
	for _, name := range wrong {
		if want := c.manifest[name]; files[name] != "" && held[want] == 1 && wanted[want] == 1 {
			links[files[name]] = want
		}
	}
	rings, ringed := 0, 0
	for start := range links {
		content, before := start, len(links)
		for next := links[content]; next != ""; next = links[content] {
			delete(links, content)
			content = next
		}
		if content == start {
			rings++
			ringed += before - len(links)
		}
	}
	stuck := unseated(options, room)
	if rings > 0 && ringed == len(wrong) && stuck == 0 {
		// Nowhere to park: clear a name that a copy can restore, or else give up one file.
		for name, content := range files {
			if !c.locked[name] && held[content] > 1 {
				return 0, ringed + rings + 1
			}
		}
		return 1, ringed + rings - 1
	}
	// Parking a ring's file on a stuck file also gets rid of that one.
	return puts, len(wrong) + max(rings, stuck)
}

// candidates lists the allowed writes in order, less those that plainly begin no best plan.
func (c *client) candidates(bestPuts, bestWrites int) (all []write) {
	sources := slices.Sorted(maps.Keys(c.files))
	targets := slices.AppendSeq(slices.Clone(sources), maps.Keys(c.manifest))
	slices.Sort(targets)
	for _, target := range slices.Compact(targets) {
		if c.locked[target] {
			continue
		}
		if c.files[target] != "" {
			// Any write would destroy this file, so a best plan must be able to do without it.
			spoilt := maps.Clone(c.files)
			spoilt[target] = "?"
			if puts, writes := c.cost(spoilt); cmp.Or(puts-bestPuts, writes-bestWrites) > 0 {
				continue
			}
		}
		for _, source := range sources {
			if c.files[target] == "" {
				all = append(all, write{target, "COPY", source})
			}
		}
		if c.files[target] != "" {
			all = append(all, write{target, "DELETE", ""})
		}
		for _, source := range sources {
			if source != target && !c.locked[source] {
				all = append(all, write{target, "MOVE", source})
			}
		}
		if content := c.manifest[target]; content != "" {
			all = append(all, write{target, "PUT", content})
		}
	}
	return all
}

func (c *client) choose() (write, bool) {
	bestPuts, bestWrites := c.cost(c.files)
	for _, w := range c.candidates(bestPuts, bestWrites) {
		files := maps.Clone(c.files)
		w.apply(files)
		puts, writes := c.cost(files)
		if w.method == "PUT" {
			puts++
		}
		if puts == bestPuts && writes+1 == bestWrites {
			return w, true
		}
	}
	return write{}, false
}

// attempt sends a write and reports whether it was carried out.
func (c *client) attempt(w write) bool {
	header, before, body := http.Header{}, "", ""
	if c.files[w.target] != "" {
		before = c.tags[w.target]
		header.Set("If-Match", before)
	} else {
		header.Set("If-None-Match", "*")
	}
	if w.method == "PUT" {
		body = w.operand
	} else if w.method != "DELETE" {
		header.Set("Source", w.operand)
	}
	reply, text := c.send(w.method, "/"+w.target, header, body)
	done := reply.StatusCode == 200
	switch reply.StatusCode {
	case 412:
		c.readReport(text)
	case 423:
		c.locked[strings.TrimSpace(text)] = true
	case 413:
		maps.DeleteFunc(c.manifest, func(_, content string) bool { return content == w.operand })
	case 504:
		reply, _ = c.send("GET", "/"+w.target, nil, "")
		done = reply.Header.Get("ETag") != before
	}
	if done {
		w.apply(c.files)
		c.tags[w.target] = reply.Header.Get("ETag")
		if w.method == "MOVE" {
			c.tags[w.target] = c.tags[w.operand]
		}
	}
	return done
}

func main() {
	c := client{
		manifest: map[string]string{},
		files:    map[string]string{},
		tags:     map[string]string{},
		locked:   map[string]bool{},
	}
	var count int
	fmt.Scan(&c.base, &count)
	for range count {
		var name, content string
		fmt.Scan(&name, &content)
		c.manifest[name] = content
	}
	for tail := ""; ; {
		reply, text := c.send("GET", tail, nil, "")
		c.readReport(text)
		cursor := reply.Header.Get("Next")
		if cursor == "" {
			break
		}
		tail = "?cursor=" + cursor
	}
	writes := 0
	for w, found := c.choose(); found; w, found = c.choose() {
		if c.attempt(w) {
			writes++
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.files)) {
		fmt.Println(name, c.files[name], strings.Trim(c.tags[name], `"`))
	}
	fmt.Println("requests", c.requests, "writes", writes)
}
