//go:build unix

package engine

import (
	"os"
	"os/exec"
	"syscall"
)

// confine gives the engine a process group, so that a wrapper script's children end with it.
func confine(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
}

func killAll(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) }
