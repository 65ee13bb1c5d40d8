package cmd

import (
	"runtime"
	"testing"

	"github.com/spf13/cobra"
)

func TestThereIsAWorkerForEachCore(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	var in inputs
	in.addFlags(new(cobra.Command), true)
	if err := in.prepare([]string{"."}); err != nil || in.jobs != 3 {
		t.Errorf("%d workers, %v", in.jobs, err)
	}
}
