//go:build unix && !linux

package engine

import "syscall"

// dieWithParent has no counterpart here. An orphaned engine ends when its input closes.
func dieWithParent(*syscall.SysProcAttr) {}
