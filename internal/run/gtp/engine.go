// Package gtp asks a Go engine for dead stones over the Go Text Protocol.
package gtp

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os/exec"
	"strings"
	"time"

	"github.com/google/shlex"

	"kifu/rules"
)

// Engine runs one engine process: started when first needed, reused, and
// replaced after any failure. It is not safe for concurrent use.
type Engine struct {
	ctx     context.Context
	command []string
	limit   time.Duration
	process *process
}

// New prepares to run a command line, with a time limit for each game. No shell
// is involved: words are split at spaces, and quotes keep them together.
func New(ctx context.Context, commandLine string, limit time.Duration) (*Engine, error) {
	command, err := split(commandLine)
	if err == nil {
		_, err = exec.LookPath(command[0])
	}
	return &Engine{ctx: ctx, command: command, limit: limit}, err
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

// Close ends the process, if one is running.
func (e *Engine) Close() {
	if e.process != nil {
		e.process.stop()
		e.process = nil
	}
}

// DeadStones sends the position as plays, which spares it the engine's own ko
// and handicap rules, and returns the stones that the engine calls dead.
func (e *Engine) DeadStones(position rules.Position, komi float64, next rules.Color) ([]rules.Point, error) {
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
	if last := failed.stderr.lastLines(); last != "" && errors.Is(err, errDied) {
		err = fmt.Errorf("%w; its last words were: %s", err, last)
	}
	return nil, err
}

func (e *Engine) ask(ctx context.Context, position rules.Position, komi float64, next rules.Color) ([]rules.Point, error) {
	size, _ := position.Size()
	// KataGo takes only whole and half komi, within bounds.
	commands := []string{fmt.Sprint("boardsize ", size), "clear_board", fmt.Sprint("komi ", math.Round(2*max(-150, min(komi, 150)))/2)}
	for i := range size * size {
		if p := (rules.Point{X: i % size, Y: i / size}); position.At(p) != rules.Empty {
			commands = append(commands, "play "+position.At(p).String()[:1]+" "+p.Name(size))
		}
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
