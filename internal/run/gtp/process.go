package gtp

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// maxReply bounds what a runaway engine can make us hold.
const maxReply = 64 << 10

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

// send gives one command and returns the text of its reply.
func (p *process) send(ctx context.Context, command string) (string, error) {
	defer context.AfterFunc(ctx, p.kill)()
	reply, err := p.exchange(command)
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	return reply, err
}

var errDied = errors.New("it ended without an answer")

func (p *process) exchange(command string) (string, error) {
	if _, err := io.WriteString(p.in, command+"\n"); err != nil {
		return "", errDied
	}
	reply := ""
	for p.lines.Scan() && len(reply) < maxReply {
		switch line := strings.TrimSpace(p.lines.Text()); {
		case line == "" && reply == "":
		case reply == "" && line[0] != '=' && line[0] != '?':
			return "", fmt.Errorf("%.60q is not a GTP reply", line)
		case line != "":
			reply += line + " "
		case reply[0] == '?':
			return "", fmt.Errorf("it refused: %.60q", strings.TrimSpace(reply[1:]))
		default:
			return reply[1:], nil
		}
	}
	if len(reply) >= maxReply || errors.Is(p.lines.Err(), bufio.ErrTooLong) {
		return "", errors.New("its reply does not end")
	}
	return "", errDied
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
