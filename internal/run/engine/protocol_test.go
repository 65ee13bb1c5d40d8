//go:build unix

package engine

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/scoring"
)

// script writes an engine that logs its input, and answers each line with a command of the shell.
func script(t *testing.T, answer string) string {
	t.Helper()
	t.Chdir(t.TempDir())
	text := "#!/bin/sh\necho started \"$@\" >> log\nwhile read -r line; do echo \"$line\" >> log\n" + answer + "\ndone\n"
	if err := os.WriteFile("engine", []byte(text), 0o777); err != nil {
		t.Fatal(err)
	}
	return "./engine"
}

func TestWhatAGTPEngineIsToldAndWhatItMayAnswer(t *testing.T) {
	position := kifutest.Replay(t, "(;SZ[25];B[aa];W[bb])").Position
	for reply, want := range map[string]string{
		`printf '\n= a25\nB24\n\n'`:       "[{0 0} {1 1}] <nil>",
		`printf '= C1\n\n'`:               `it calls "C1" dead, which is no stone`,
		`printf '? busy\n\n'`:             `final_status_list dead: it refused: "busy"`,
		"echo hello":                      `"hello" is not a GTP reply`,
		`printf 'a\nb\nc\nd\n' >&2; exit`: "it ended without an answer; its last words were: b / c / d",
		"printf =; yes":                   "its reply does not end",
	} {
		engine, err := NewGTP(t.Context(), script(t, `case $line in final*) `+reply+`;; *) printf '=\n\n';; esac`), time.Minute)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(engine.DeadStones(position, -200.2, rules.Black)); !strings.HasSuffix(got, want) {
			t.Errorf("%s: got %s", reply, got)
		}
		_, _ = engine.DeadStones(position, 6.7, rules.White)
		engine.Close()
		log := strings.ReplaceAll(kifutest.Load(t, "log"), "\n", "; ")
		const first = "started; boardsize 25; clear_board; komi -150; play B A25; play W B24; play W pass; final_status_list dead; "
		isRestarted := strings.Count(log, "started") == 2
		if !strings.HasPrefix(log, first) || !strings.Contains(log, "komi 6.5") || isRestarted == strings.HasSuffix(want, "<nil>") {
			t.Errorf("%s: the engine read %s", reply, log)
		}
	}
}

func TestWhatGTPCannotDo(t *testing.T) {
	engine, _ := NewGTP(t.Context(), script(t, ":"), 20*time.Millisecond)
	defer engine.Close()
	for size, want := range map[string]string{"26": "only square boards", "9:7": "only square boards", "9": "no answer within 20ms"} {
		if _, err := engine.DeadStones(kifutest.Replay(t, "(;SZ["+size+"])").Position, 0, rules.Black); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", size, err)
		}
	}
	if _, err := NewGTP(t.Context(), "./gone", time.Minute); err == nil {
		t.Error("a missing program is accepted")
	}
}

// answering is a KataGo that gives each query these members.
func answering(members string) string {
	return `id=${line#*id\":\"}; id=${id%%\"*}; echo banner; printf '{"id":"%s","warning":"hm"}\n{"id":"%s",` + members + `}\n' $id $id`
}

func question(t *testing.T) *scoring.Question {
	moves := []rules.Move{{Color: rules.White, Point: rules.Point{X: 1}}, {Color: rules.Black, Pass: true}}
	start := kifutest.Replay(t, "(;SZ[2:3]AB[aa])").Position
	return &scoring.Question{Start: start, First: rules.White, Moves: moves, Counting: rules.Area, Komi: -3}
}

func TestWhatKataGoIsToldAndWhatItMayAnswer(t *testing.T) {
	for answer, want := range map[string]string{
		answering(`"rootInfo":{"scoreLead":1.234,"rawStScoreError":0},"ownership":[1,1,1,0,0,-1]`):   "&{1.23 0 [1 1 1 0 0 -1]} <nil>",
		answering(`"rootInfo":{"scoreLead":-2,"rawStScoreError":-1,"scoreStdev":3},"ownership":[1]`): "&{-2 1.5 []} <nil>",
		answering(`"rootInfo":{}`):       "<nil> its answer has no lead",
		answering(`"error":"odd board"`): "<nil> it refused: odd board",
		`echo '{"error":"bad query"}'`:   "<nil> it refused: bad query",
		"echo no memory >&2; exit":       "<nil> it ended without an answer; its last words were: no memory",
	} {
		katago, err := NewKataGo(t.Context(), os.DevNull, script(t, answer), time.Minute)
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprint(katago.Opinion(question(t)))
		katago.Close()
		const asked = `"rules":"chinese","komi":-3,"whiteHandicapBonus":"0","boardXSize":2,"boardYSize":3,` +
			`"initialStones":[["B","A3"]],"initialPlayer":"W","moves":[["W","B3"],["B","pass"]]`
		_, isLeft := os.Stat(katago.config)
		if log := kifutest.Load(t, "log"); got != want || !strings.Contains(log, asked) || isLeft == nil {
			t.Errorf("%s: got %s after %s", answer, got, log)
		}
	}
}

func TestKataGoIsGivenUpOnlyIfItNeverAnswers(t *testing.T) {
	lead := answering(`"rootInfo":{"scoreLead":1}`)
	for answer, want := range map[string]int{"exit": 4, ":": 4, lead: 1, "[ -e done ] && exit; touch done; " + lead: 6} {
		limit := map[bool]time.Duration{true: 200 * time.Millisecond, false: time.Minute}[answer == ":"]
		katago, _ := NewKataGo(t.Context(), os.DevNull, script(t, answer), limit)
		for range 7 {
			_, _ = katago.Opinion(question(t))
		}
		katago.Close()
		if got := strings.Count(kifutest.Load(t, "log"), "started"); got != want && (answer != ":" || got > want) {
			t.Errorf("%s is started %d times, want %d", answer, got, want)
		}
	}
}

func TestKataGosCommandIsCompleted(t *testing.T) {
	engine := script(t, ":")
	kifutest.Save(t, "own.cfg", "")
	for line, want := range map[string]string{
		engine + " -config own.cfg":                   "./engine analysis -config own.cfg -model /dev/null",
		engine + " analysis -model m -config own.cfg": "./engine analysis -model m -config own.cfg",
		engine + " wrapped":                           "./engine wrapped analysis -config",
		engine + " -config gone.cfg":                  "no such file",
		"./gone":                                      "./gone was not found",
		`"open`:                                       "unclosed quote",
	} {
		katago, err := NewKataGo(t.Context(), os.DevNull, line, time.Minute)
		got := fmt.Sprint(err)
		if err == nil {
			got = strings.Join(katago.command, " ")
			katago.Close()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gives %s", line, got)
		}
	}
	if _, err := NewKataGo(t.Context(), ".", engine, time.Minute); err == nil {
		t.Error("a folder is taken for a network")
	}
}
