// Page builds the one HTML file that counts a game in a browser.
//
//	go -C tools run ./page -output kifu.html
//
// A relative path is from the top of the project.
package main

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"kifu/internal/page/web"
)

func main() {
	output := flag.String("output", "kifu.html", "the file to write")
	flag.Parse()
	if err := build(*output); err != nil {
		log.Fatal(err)
	}
}

// goTool runs it for WebAssembly, and returns what it prints.
func goTool(args ...string) (string, error) {
	c := exec.Command("go", args...)
	c.Env, c.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), os.Stderr
	out, err := c.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

func build(output string) error {
	top, err := goTool("list", "-m", "-f", "{{.Dir}}", "kifu")
	if err != nil {
		return err
	}
	program, err := compile(top)
	if err != nil {
		return err
	}
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	starter, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	if !filepath.IsAbs(output) {
		output = filepath.Join(top, output)
	}
	return os.WriteFile(output, []byte(web.Page(program, string(starter))), 0o666)
}

// compile returns the program, gzipped.
func compile(top string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "kifu-page")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "kifu.wasm")
	_, err = goTool("-C", top, "build", "-trimpath", "-ldflags=-s -w", "-o", path, "./internal/page/wasm")
	if err != nil {
		return nil, err
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	if _, err := packer.Write(program); err != nil {
		return nil, err
	}
	err = packer.Close()
	return packed.Bytes(), err
}
