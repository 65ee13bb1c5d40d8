package engine

import "syscall"

// dieWithParent ends the engine even if kifu is killed outright.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }
