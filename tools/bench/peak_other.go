//go:build !linux

package main

import "os"

func peakOf(*os.ProcessState) int { return 0 }
