package cmd

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/page"
	"kifu/rules"
)

func askPage(t *testing.T, request page.Request) (reply page.Reply) {
	t.Helper()
	text, _ := json.Marshal(request)
	if err := json.Unmarshal([]byte(page.Serve(string(text))), &reply); err != nil {
		t.Fatal(err)
	}
	return reply
}

func resultOnPage(reply page.Reply) string {
	if !reply.Counted {
		return "no count"
	}
	return strings.TrimSuffix(reply.Game.Counts[len(reply.Game.Counts)-1][2], " ?")
}

func resultOnCommandLine(t *testing.T, text string, flags ...string) string {
	path := filepath.Join(t.TempDir(), "game.sgf")
	kifutest.Save(t, path, text)
	out, _ := kifu(t, append([]string{"score", path, "--format", "jsonl"}, flags...)...)
	var row struct{ Scores []struct{ Result string } }
	if err := json.Unmarshal([]byte(out), &row); err != nil || len(row.Scores) == 0 {
		return "no count"
	}
	return row.Scores[0].Result
}

// playAtRandom takes steps that the page accepts, and always ends at a count.
func playAtRandom(t *testing.T, random *rand.Rand, table *page.Table) {
	try := func(steps ...page.Step) {
		next := *table
		if next.Steps = slices.Concat(table.Steps, steps); askPage(t, page.Request{Table: next}).Error == "" {
			*table = next
		}
	}
	pass := page.Step{Do: "pass"}
	for range 4 {
		at := random.IntN(81)
		switch reply := askPage(t, page.Request{Table: *table, At: &at}); random.IntN(6) {
		case 0:
			table.Terms["rules"] = rules.All()[random.IntN(len(rules.All()))].Name
		case 1:
			table.Terms["komi"] = fmt.Sprint(float64(random.IntN(20)) / 2)
		case 2:
			try(page.Step{Do: "resume"}, page.Step{Do: "play", At: []int{at}}, pass, pass)
		case 3:
			if last := len(table.Steps) - 1; last >= 0 && table.Steps[last].Do != "pass" {
				table.Steps = table.Steps[:last]
			}
		default:
			if reply.Insist {
				try(page.Step{Do: "insist"})
			} else if reply.Overruling != nil {
				try(*reply.Overruling)
			}
		}
	}
}

// typedAlike gives the record and the flags with which a user of the command line would ask the same.
func typedAlike(t *testing.T, table page.Table) (text string, flags []string) {
	text, fates, isInsisted := string(table.File), map[string][]int{}, false
	name := func(at int) string { return rules.Point{X: at % 9, Y: at / 9}.Name(9) }
	var overrulings []page.Step
	for _, step := range table.Steps {
		switch step.Do {
		case "insist", "resume":
			isInsisted = step.Do == "insist"
		case "dead", "alive":
			overrulings = append(overrulings, step)
		default:
			point := ""
			for _, at := range step.At {
				point = fmt.Sprintf("%c%c", 'a'+at%9, 'a'+at/9)
				isTouched := func(stone int) bool { return max(at%9-stone%9, stone%9-at%9)+max(at/9-stone/9, stone/9-at/9) < 2 }
				overrulings = slices.DeleteFunc(overrulings, func(o page.Step) bool { return slices.ContainsFunc(o.At, isTouched) })
			}
			text = regexp.MustCompile(`RE\[.*?\]`).ReplaceAllString(text, "")
			text = fmt.Sprintf("%s;%.1s[%s])", strings.TrimSuffix(text, ")"), kifutest.Replay(t, text).Next, point)
		}
	}
	for _, o := range overrulings {
		for fate := range fates {
			fates[fate] = slices.DeleteFunc(fates[fate], func(at int) bool { return slices.Contains(o.At, at) })
		}
		fates[o.Do] = append(fates[o.Do], o.At...)
	}
	for fate, flag := range map[string]string{"dead": "--also-dead=", "alive": "--alive="} {
		for _, at := range fates[fate] {
			flags = append(flags, flag+name(at))
		}
	}
	if isInsisted {
		flags = append(flags, "--finish")
	}
	return text, append(flags, "--rules="+cmp.Or(table.Terms["rules"], "record"), "--komi="+cmp.Or(table.Terms["komi"], "record"))
}

func TestThePageTheCommandLineTheSavedFileAndTheLinkAgree(t *testing.T) {
	sources := []string{
		"", "PC[The KGS Go Server]", "PC[OGS: https://online-go.com/game/1]DT[2018-01-01]", "AP[foxwq]",
		"PC[IGS: igs.joyjoy.net 6969]", "PC[Dragon Go Server]", "BR[9p]WR[9p]",
	}
	games := []string{"games/dead-stones", "games/seki-decides", "games/half-point", "cases/bent-four-with-threat", "cases/seki-dead-stone-inside"}
	header := regexp.MustCompile(`\b(AP|PC|DT|RU|RE|BR|WR)\[.*?\]|T[BW](\s*\[.*?\])+|\s+$`)
	counted := 0
	for seed := range uint64(140) {
		random := rand.New(rand.NewPCG(seed, 42))
		pick := func(list ...string) string { return list[random.IntN(len(list))] }
		text := header.ReplaceAllString(read(t, "../testdata/"+pick(games...)+".sgf"), "")
		text = strings.Replace(text, ";", ";"+sources[seed%7]+pick("RU[Japanese]", "RU[Chinese]", "")+pick("", "RE[B+1.5]", "RE[W+R]"), 1)
		if random.IntN(2) == 0 {
			text = regexp.MustCompile(`(\s*;[BW]\[(tt)?\])+\s*\)$`).ReplaceAllString(text, ")")
		}
		table := page.Table{Name: "game.sgf", File: []byte(text), Terms: map[string]string{}}
		playAtRandom(t, random, &table)
		saved := askPage(t, page.Request{Table: table, Wants: "sgf"})
		typed, flags := typedAlike(t, table)
		link := askPage(t, page.Request{Table: table, Wants: "link"}).Taken
		for where, got := range map[string]string{
			"the command line": resultOnCommandLine(t, typed, flags...),
			"the saved file":   resultOnCommandLine(t, saved.Taken, "--rules=record"),
			"the link":         resultOnPage(askPage(t, page.Request{Link: link})),
		} {
			if want := resultOnPage(saved); got != want {
				t.Errorf("seed %d: %s gives %s, and the page %s, after %v and %v\n%s", seed, where, got, want, table.Steps, table.Terms, saved.Taken)
			}
		}
		if saved.Counted {
			counted++
		}
	}
	if counted < 100 {
		t.Errorf("only %d games were counted", counted)
	}
}
