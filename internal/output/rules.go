package output

import (
	"bytes"
	"encoding/csv"
	"strconv"

	"kifu/internal/record/words"
	"kifu/rules"
)

type rulesJSON struct {
	Name         string  `json:"name"`
	Repetition   string  `json:"repetition"`
	SelfCapture  bool    `json:"self_capture"`
	Counting     string  `json:"counting"`
	PassStones   bool    `json:"pass_stones"`
	SekiPoints   bool    `json:"seki_points"`
	AllAlive     bool    `json:"all_alive"`
	Komi         float64 `json:"komi"`
	HandicapKomi float64 `json:"handicap_komi"`
	Compensation string  `json:"compensation"`
}

func describeRules(r rules.Ruleset) rulesJSON {
	counting := map[rules.Counting]string{rules.Territory: "territory", rules.Area: "area"}[r.Counting]
	compensation := map[rules.Compensation]string{rules.NoCompensation: "0", rules.PointPerStone: "N", rules.PointPerStoneAfterFirst: "N-1"}[r.Compensation]
	return rulesJSON{r.Name, r.Ko.String(), r.SelfCapture, counting, r.PassStones, r.SekiPoints, r.AllAlive, r.Komi, r.HandicapKomi, compensation}
}

// Rules prints the rule sets side by side, as a table, csv, json or jsonl.
func Rules(out *bytes.Buffer, format string, style Style) {
	var sets []rulesJSON
	for _, r := range rules.All() {
		sets = append(sets, describeRules(r))
	}
	switch format {
	case "json":
		AppendJSON(out, sets)
		out.WriteByte('\n')
	case "jsonl":
		for _, set := range sets {
			AppendJSON(out, set)
			out.WriteByte('\n')
		}
	case "csv":
		rows := [][]string{{"name", "repetition", "self_capture", "counting", "pass_stones", "seki_points", "all_alive", "komi", "handicap_komi", "compensation"}}
		for _, s := range sets {
			truth := strconv.FormatBool
			rows = append(rows, []string{s.Name, s.Repetition, truth(s.SelfCapture), s.Counting, truth(s.PassStones),
				truth(s.SekiPoints), truth(s.AllAlive), words.Number(s.Komi), words.Number(s.HandicapKomi), s.Compensation})
		}
		_ = csv.NewWriter(out).WriteAll(rows) // a bytes.Buffer never fails
	default:
		style.rules(out, sets)
	}
}

func (s Style) rules(out *bytes.Buffer, sets []rulesJSON) {
	t := &table{columns: []column{{title: "Name"}, {title: "Repetition", least: 12}, {title: "Self-capture"}, {title: "Counts", least: 12},
		{title: "Seki points"}, {title: "Komi"}, {title: "Handicap"}}}
	yes := map[bool]string{true: "yes", false: "no"}
	for _, set := range sets {
		if set.PassStones {
			set.Counting += ", pass stones"
		}
		if set.AllAlive {
			set.Counting += ", none dead"
		}
		t.rows = append(t.rows, []string{set.Name, set.Repetition, yes[set.SelfCapture], set.Counting, yes[set.SekiPoints],
			words.Number(set.Komi) + " / " + words.Number(set.HandicapKomi), set.Compensation})
	}
	s.table(out, t)
	out.WriteByte('\n')
	s.Line(out, "Komi is for an even game / a handicap game whose record gives none.")
	s.Line(out, "Handicap is what White receives for N handicap stones.")
}
