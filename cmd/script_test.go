package cmd

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the expected output of scripts and of the README")

func TestMain(m *testing.M) {
	testscript.Main(
		m,
		map[string]func(){"kifu": func() { os.Exit(Main()) }, "fake-engine": fakeEngine, "katago": fakeKataGo},
	)
}

// fakeEngine misbehaves as its argument says on 5x5, and calls A6 dead on other boards.
func fakeEngine() {
	log, _ := os.OpenFile("engine.log", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666)
	_, _ = fmt.Fprintln(log, "started")
	mood := ""
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "boardsize") {
			mood = map[bool]string{true: os.Args[1]}[lines.Text() == "boardsize 5"]
		}
		if strings.HasPrefix(lines.Text(), "komi") || strings.HasSuffix(lines.Text(), "pass") {
			_, _ = fmt.Fprintln(log, lines.Text())
		}
		reply := "="
		if strings.HasPrefix(lines.Text(), "final_status_list") {
			reply = map[string]string{"": "= a6", "nonsense": "hello", "refuse": "? no", "empty": "= E1"}[mood]
		}
		switch {
		case reply != "":
			fmt.Print(reply, "\r\n\r\n")
		case mood == "hang":
			time.Sleep(time.Minute)
		default:
			fmt.Fprint(os.Stderr, "loading\nno such model\n")
			return
		}
	}
}

func TestScripts(t *testing.T) {
	data, _ := filepath.Abs("../testdata")
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return os.CopyFS(env.WorkDir, os.DirFS(data))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// status N ARGS... runs kifu, and wants that exit status.
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				got := 0
				if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("kifu", args[1:]...)); ok {
					got = exit.ExitCode()
				}
				if strconv.Itoa(got) != args[0] {
					ts.Fatalf("exit status %d, want %s", got, args[0])
				}
			},
		},
	})
}
