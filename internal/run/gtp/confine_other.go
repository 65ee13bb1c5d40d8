//go:build !unix

package gtp

import (
	"os"
	"os/exec"
)

func confine(*exec.Cmd) {}

func killAll(p *os.Process) { _ = p.Kill() }
