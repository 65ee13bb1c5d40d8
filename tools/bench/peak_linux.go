package main

import (
	"os"
	"syscall"
)

func peakOf(p *os.ProcessState) int { return int(p.SysUsage().(*syscall.Rusage).Maxrss >> 10) }
