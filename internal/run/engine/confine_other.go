//go:build !unix

package engine

import (
	"os"
	"os/exec"
)

func confine(*exec.Cmd) {}

func killAll(p *os.Process) { _ = p.Kill() }
