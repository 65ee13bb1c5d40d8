package cmd

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"

	"kifu/internal/record/phrase"
	"kifu/internal/run/engine"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/scoring"
)

// counting holds the flags that say how games are counted.
type counting struct {
	rules, alsoDead, alive      []string
	komi, dead, engine, network string
	engineTimeout               time.Duration

	given

	columns []row.Column
	options scoring.Options
	engines []*engine.GTP
	katago  *engine.KataGo
}

var (
	usualRules    = []rules.Ruleset{rules.PassStones, rules.Chinese, rules.Japanese}
	usualNames    = []string{"pass-stones", "chinese", "japanese"}
	deadSources   = []string{"auto", "marks", "none", "engine"}
	countingFlags = []string{"rules", "komi", "dead", "also-dead", "alive", "engine", "engine-timeout", "finish"}
)

func (n *counting) addFlags(c *cobra.Command) {
	flags := c.Flags()
	flags.StringSliceVar(
		&n.rules,
		"rules",
		usualNames,
		"rule sets to count under, as NAME or NAME:KOMI; record is the record's own, and all is every one",
	)
	flags.StringVar(&n.komi, "komi", "record", "record, rules (each rule set's own), or a number")
	flags.StringVar(
		&n.dead,
		"dead",
		"",
		"auto, marks, none, engine, or points such as A6,c3 (default: marks if any, else auto)",
	)
	flags.StringSliceVar(
		&n.alsoDead,
		"also-dead",
		nil,
		"the strings on these `POINTS` are dead too, whatever the marks or the judge say",
	)
	flags.StringSliceVar(
		&n.alive,
		"alive",
		nil,
		"the strings on these `POINTS` are alive, whatever the marks or the judge say",
	)
	n.addEngineFlags(c)
	flags.BoolVar(
		&n.options.Finish,
		"finish",
		false,
		"play out every game before counting, or with =false none (default: those that stop before the dame)",
	)
	complete(c, "rules", append(ruleNames(), row.OwnRules, everySet))
	complete(c, "komi", []string{"record", "rules"})
	complete(c, "dead", deadSources)
}

func (n *counting) addEngineFlags(c *cobra.Command) {
	c.Flags().StringVar(&n.engine, "engine", "", "`COMMAND` of a GTP engine that judges the dead stones")
	c.Flags().DurationVar(&n.engineTimeout, "engine-timeout", time.Minute, "time that the engine has for one game")
}

// prepare checks the inputs' flags and its own, and only then readies an engine for each worker.
// Call close after it.
func (n *counting) prepare(ctx context.Context, in *inputs, paths []string) error {
	n.given = in.given
	if err := cmp.Or(in.prepare(paths), n.parseRules(), n.parseKomi(), n.parseDead(), n.parseAmendments()); err != nil {
		return err
	}
	n.ignores(n.engine == "" && n.network == "", "without --engine or --katago", "engine-timeout")
	n.ignores(n.dead != "" && n.options.Dead != scoring.DeadMarks, "unless the dead stones come from marks", "audit-marks")
	n.ignores(
		!slices.ContainsFunc(n.columns, func(c row.Column) bool { return !c.Rules.FixedKomi }),
		"as each rule set has its own",
		"komi",
	)
	n.options.NoFinish = n.changed("finish") && !n.options.Finish
	if n.changed("katago") {
		return n.startKataGo(ctx, in)
	}
	if n.options.Dead != scoring.DeadEngine {
		return nil
	}
	in.waits = true
	for range in.jobs {
		gtp, err := engine.NewGTP(ctx, n.engine, n.engineTimeout)
		if err != nil {
			return eris.Wrap(err, "--engine")
		}
		n.engines = append(n.engines, gtp)
	}
	return nil
}

func (n *counting) addKataGoFlag(c *cobra.Command) {
	c.Flags().StringVar(&n.network, "katago", "", "get a second opinion from KataGo, with the network in this `FILE`")
	c.Flags().Lookup("engine").Usage += "; with --katago, KataGo's program or its configuration"
}

func (n *counting) startKataGo(ctx context.Context, in *inputs) (err error) {
	if n.katago, err = engine.NewKataGo(ctx, n.network, n.engine, n.engineTimeout); err != nil {
		return eris.Wrap(err, "--katago")
	}
	n.options.Analyst = n.katago
	in.waits = true
	if !n.changed("jobs") {
		in.jobs = max(in.jobs, engine.InFlight)
	}
	return nil
}

// fields lists the fields that only a second opinion has.
func (n *counting) fields() []*row.Field {
	if n.katago == nil {
		return nil
	}
	return []*row.Field{row.Estimate, row.Correction, row.Corrected}
}

// everySet is the name of --rules for all the named sets.
const everySet = "all"

func (n *counting) parseRules() error {
	var sets []rules.Ruleset
	for i, item := range n.rules {
		name, komi, hasKomi := strings.Cut(strings.TrimSpace(item), ":")
		if _, isNumber := phrase.Number(name); isNumber && i > 0 {
			return eris.Errorf("--rules: %s,%s has a comma in its komi; write it with a point", n.rules[i-1], item)
		}
		named := rules.All()
		if name != everySet {
			set, err := n.streams.parseRules("rules", name)
			if err != nil {
				return err
			}
			named = []rules.Ruleset{set}
		}
		points, isNumber := phrase.Number(komi)
		if hasKomi && !isNumber {
			return eris.Errorf("--rules: the komi in %q is not a number", item)
		}
		for _, set := range named {
			if hasKomi {
				set.FixedKomi, set.Komi, set.HandicapKomi = true, points, points
			}
			sets = append(sets, set)
		}
	}
	if sets == nil {
		return eris.New("--rules names no rule set")
	}
	n.columns = row.Columns(sets)
	// Otherwise the sets are the same, but the user has named none to hold a result to.
	if n.changed("rules") {
		n.options.Rules = sets
	}
	return nil
}

func (n *counting) parseKomi() error {
	switch komi, err := strconv.ParseFloat(strings.Replace(n.komi, ",", ".", 1), 64); {
	case n.komi == "record":
	case n.komi == "rules":
		n.options.RulesKomi = true
	case err == nil && math.Abs(komi) <= 1e6:
		n.options.Komi = &komi
	default:
		return eris.Errorf("--komi: %q is not record, rules or a number", n.komi)
	}
	return nil
}

func (n *counting) parseDead() error {
	isGTP := n.engine != "" && !n.changed("katago")
	if n.dead == "" && isGTP {
		n.dead = string(scoring.DeadEngine)
	}
	n.options.Dead = scoring.DeadSource(n.dead)
	switch {
	case n.options.Dead == scoring.DeadEngine && n.changed("katago"):
		return eris.New("--dead engine is for a GTP engine, and does not go with --katago")
	case (n.options.Dead == scoring.DeadEngine) != isGTP:
		return eris.New("--dead engine and --engine 'COMMAND' go together")
	case n.engineTimeout <= 0:
		return eris.New("--engine-timeout must be above 0")
	case n.dead == "" || slices.Contains(deadSources, n.dead):
		return nil
	}
	n.options.Dead = scoring.DeadGiven
	n.options.Given = pointNames(n.dead)
	for _, name := range n.options.Given {
		switch {
		case slices.Contains(deadSources, name):
			return eris.Errorf("--dead: %s cannot be joined with points; amend it with --dead %[1]s --also-dead POINTS", name)
		case !isPoint(name):
			return unknown("dead", name, append(slices.Clone(deadSources), "or points such as A6,c3"))
		}
	}
	return nil
}

func pointNames(lists ...string) []string {
	return strings.Fields(strings.ReplaceAll(strings.Join(lists, " "), ",", " "))
}

func isPoint(name string) bool {
	_, ok := rules.ParsePoint(name, rules.MaxSize, rules.MaxSize)
	return ok
}

func (n *counting) parseAmendments() error {
	n.options.AlsoDead = pointNames(n.alsoDead...)
	n.options.Alive = pointNames(n.alive...)
	for _, name := range slices.Concat(n.options.AlsoDead, n.options.Alive) {
		isNamed := func(other string) bool { return strings.EqualFold(name, other) }
		switch isDead := slices.ContainsFunc(n.options.AlsoDead, isNamed); {
		case !isPoint(name) && isDead:
			return eris.Errorf("--also-dead: %q is not a point such as A6", name)
		case !isPoint(name):
			return eris.Errorf("--alive: %q is not a point such as A6", name)
		case isDead && slices.ContainsFunc(n.options.Alive, isNamed):
			return eris.Errorf("%s is named by both --also-dead and --alive", name)
		}
	}
	return nil
}

func (n *counting) optionsFor(worker int) scoring.Options {
	options := n.options
	if n.engines != nil {
		options.Engine = n.engines[worker]
	}
	return options
}

// These sizes keep a worker's portion to a fraction of a second, for games that are not counted and for those that are.
const (
	quickBatch    = 128
	countingBatch = 32
)

func (n *counting) batchSize() int {
	if n.engines != nil || n.katago != nil {
		return 1
	}
	return countingBatch
}

func (n *counting) close() {
	for _, gtp := range n.engines {
		gtp.Close()
	}
	if n.katago != nil {
		n.katago.Close()
	}
}
