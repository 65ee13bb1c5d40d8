package engine

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os/exec"
	"strings"
	"time"

	"kifu/rules"
)

// GTP runs one engine process: started when first needed, reused, and
// replaced after any failure. It is not safe for concurrent use.
type GTP struct {
	ctx     context.Context
	command []string
	limit   time.Duration
	process *process
}

// NewGTP prepares to run a command line, with a time limit for each game. No shell
// is involved: words are split at spaces, and quotes keep them together.
func NewGTP(ctx context.Context, commandLine string, limit time.Duration) (*GTP, error) {
	command, err := split(commandLine)
	if err == nil {
		_, err = exec.LookPath(command[0])
	}
	return &GTP{ctx: ctx, command: command, limit: limit}, err
}

// Close ends the process, if one is running.
func (e *GTP) Close() {
	if e.process != nil {
		e.process.stop()
		e.process = nil
	}
}

// DeadStones sends the position as plays, which spares it the engine's own ko
// and handicap rules, and returns the stones that the engine calls dead.
func (e *GTP) DeadStones(position rules.Position, komi float64, next rules.Color) ([]rules.Point, error) {
	const largest = 25
	if width, height := position.Size(); width != height || width > largest {
		return nil, fmt.Errorf("GTP has only square boards up to %[1]dx%[1]d", largest)
	}
	if e.process == nil {
		var err error
		e.process, err = start(e.command)
		if err != nil {
			return nil, err
		}
	}
	ctx, cancel := context.WithTimeoutCause(e.ctx, e.limit, fmt.Errorf("no answer within %s", e.limit))
	defer cancel()
	dead, err := e.ask(ctx, position, komi, next)
	if err == nil {
		return dead, nil
	}
	failed := e.process
	e.Close()
	return nil, failed.explain(err)
}

func (e *GTP) ask(ctx context.Context, position rules.Position, komi float64, next rules.Color) ([]rules.Point, error) {
	size, _ := position.Size()
	// KataGo takes only whole and half komi, within bounds.
	commands := []string{
		fmt.Sprint("boardsize ", size),
		"clear_board",
		fmt.Sprint("komi ", math.Round(2*max(-150, min(komi, 150)))/2),
	}
	for color, p := range position.Stones() {
		commands = append(commands, "play "+initial(color)+" "+p.Name(size))
	}
	// GTP has no command for the turn, but a pass gives it to the other player.
	commands = append(commands, "play "+next.Opponent().String()[:1]+" pass")
	var reply string
	for _, command := range append(commands, "final_status_list dead") {
		var err error
		reply, err = e.process.send(ctx, command)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", command, err)
		}
	}
	var dead []rules.Point
	for _, name := range strings.Fields(reply) {
		p, ok := rules.ParsePoint(name, size, size)
		if !ok || position.At(p) == rules.Empty {
			return nil, fmt.Errorf("it calls %.20q dead, which is no stone", name)
		}
		dead = append(dead, p)
	}
	return dead, nil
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

func (p *process) exchange(command string) (string, error) {
	if _, err := io.WriteString(p.in, command+"\n"); err != nil {
		return "", errDied
	}
	var reply []byte
	for p.lines.Scan() && len(reply) < maxReply {
		line := strings.TrimSpace(p.lines.Text())
		switch {
		case line == "" && reply == nil:
		case reply == nil && line[0] != '=' && line[0] != '?':
			return "", fmt.Errorf("%.60q is not a GTP reply", line)
		case line != "":
			reply = append(append(reply, line...), ' ')
		case reply[0] == '?':
			return "", fmt.Errorf("it refused: %.60q", bytes.TrimSpace(reply[1:]))
		default:
			return string(reply[1:]), nil
		}
	}
	if len(reply) >= maxReply || errors.Is(p.lines.Err(), bufio.ErrTooLong) {
		return "", errors.New("its reply does not end")
	}
	return "", errDied
}
