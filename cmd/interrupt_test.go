package cmd

import (
	"bytes"
	"context"
	"encoding/json"
	"strings"
	"syscall"
	"testing"
)

// endless is standard input that never runs out of games.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, "(;B[aa])"), nil }

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestInterruptLeavesWholeRows(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	var out, errs bytes.Buffer
	status := execute(
		ctx,
		[]string{"validate", "-", "--format", "json"},
		streams{endless{}, writerFunc(func(p []byte) (int, error) {
			interrupt()
			return out.Write(p)
		}), &errs},
	)
	if status != 130 || !json.Valid(out.Bytes()) || !strings.Contains(errs.String(), "interrupted after") {
		t.Errorf("exit %d, %q, and output that ends %q", status, &errs, out.Bytes()[max(out.Len()-80, 0):])
	}
}

func TestClosedPipeEndsQuietly(t *testing.T) {
	var errs bytes.Buffer
	closed := writerFunc(func([]byte) (int, error) { return 0, syscall.EPIPE })
	status := execute(t.Context(), []string{"validate", "-", "--format", "csv"}, streams{endless{}, closed, &errs})
	if status != 141 || errs.Len() > 0 {
		t.Errorf("exit %d, %q", status, &errs)
	}
}
