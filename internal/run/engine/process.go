// Package engine asks other programs about a game: any Go engine over GTP, and KataGo over its analysis protocol.
package engine

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/google/shlex"
)

// maxReply bounds what a runaway engine can make us hold.
const maxReply = 1 << 20

type process struct {
	cmd *exec.Cmd
	in  io.WriteCloser
	out io.ReadCloser
	// lines reads out.
	lines *bufio.Scanner
	// stderr may be read once the process has stopped.
	stderr tail
}

func start(command []string) (p *process, err error) {
	p = &process{cmd: exec.Command(command[0], command[1:]...)}
	p.cmd.Stderr = &p.stderr
	p.cmd.WaitDelay = time.Second // a surviving child may hold stderr open
	confine(p.cmd)
	p.in, err = p.cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	p.out, err = p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	err = p.cmd.Start()
	if err != nil {
		return nil, err
	}
	p.lines = bufio.NewScanner(p.out)
	p.lines.Buffer(nil, maxReply)
	return p, nil
}

// kill also closes the pipes, which frees a send that a surviving child would hold up.
func (p *process) kill() {
	killAll(p.cmd.Process)
	_ = p.in.Close()
	_ = p.out.Close()
}

func (p *process) stop() {
	p.kill()
	_ = p.cmd.Wait() // it was killed, so its status says nothing
}

var errDied = errors.New("it ended without an answer")

// explain adds what a process that has stopped said last, if it died.
func (p *process) explain(err error) error {
	if last := p.stderr.lastLines(); last != "" && errors.Is(err, errDied) {
		return fmt.Errorf("%w; its last words were: %s", err, last)
	}
	return err
}

// literal keeps the paths of Windows and a leading # as they are typed.
var literal = strings.NewReplacer(`\`, "\uE000", "#", "\uE001")
var restored = strings.NewReplacer("\uE000", `\`, "\uE001", "#")

func split(line string) ([]string, error) {
	words, err := shlex.Split(literal.Replace(line))
	if err != nil || len(words) == 0 {
		return nil, errors.New("the command is empty, or has an unclosed quote")
	}
	for i := range words {
		words[i] = restored.Replace(words[i])
	}
	return words, nil
}

// tail keeps the end of what is written to it.
type tail struct{ text []byte }

func (t *tail) Write(p []byte) (int, error) {
	const most = 1 << 10
	t.text = append(t.text, p...)
	t.text = slices.Delete(t.text, 0, max(len(t.text)-most, 0))
	return len(p), nil
}

func (t *tail) lastLines() string {
	const most = 3
	lines := strings.FieldsFunc(string(t.text), func(r rune) bool { return r == '\n' || r == '\r' })
	return strings.Join(lines[max(len(lines)-most, 0):], " / ")
}
