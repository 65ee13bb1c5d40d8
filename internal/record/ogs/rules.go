package ogs

import (
	"cmp"

	"math"
	"slices"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/spoken"
	"kifu/internal/record/words"
	"kifu/rules"
)

// Flags are a game's own rules. Each is nil or empty where the game leaves it to its rule set.
type Flags struct {
	FreePlacement    *bool  `json:"free_handicap_placement"`
	AllowSuperko     *bool  `json:"allow_superko"`
	Superko          string `json:"superko_algorithm"`
	AllowSelfCapture *bool  `json:"allow_self_capture"`
	ScoreStones      *bool  `json:"score_stones"`
	ScorePrisoners   *bool  `json:"score_prisoners"`
	ScoreSeki        *bool  `json:"score_territory_in_seki"`
	ScoreHandicap    *bool  `json:"score_handicap"`
	ButFirstStone    *bool  `json:"aga_handicap_scoring"`
}

// lastDayOfOldAGA is about when OGS began to leave out the first handicap stone under AGA rules.
const lastDayOfOldAGA = "2015-01-31"

// fillDefaults gives what is missing the value that OGS's own engine does.
func (o *game) fillDefaults() {
	const usualSize, highestKomi = 19, 7.5
	o.Width, o.Height, o.Rules = cmp.Or(o.Width, usualSize), cmp.Or(o.Height, usualSize), cmp.Or(o.Rules, "japanese")
	set, _ := rules.Lookup(o.Rules)
	if o.Komi == "" && set.Name != "" {
		komi := min(set.Komi, highestKomi)
		if o.Handicap > 0 {
			komi -= math.Floor(komi)
		}
		o.Komi = numeral(words.Number(komi))
	}
	isFree := set.Name == rules.Chinese.Name && o.Imported == nil || set.SelfCapture
	o.FreePlacement = cmp.Or(o.FreePlacement, &isFree)
	if o.InitialState != nil {
		return
	}
	o.InitialState = new(struct{ Black, White string })
	stars := o.starPoints()
	if stars == nil || *o.FreePlacement {
		o.FreePlacement = new(true)
		return
	}
	o.InitialPlayer = "white"
	for _, p := range stars {
		o.InitialState.Black += builder.Point(p.X, p.Y)
	}
}

// starPoints returns nil where OGS has no fixed handicap. Its third stone is at the lower right.
// In the games that it took over from its former site, the first two are on the other diagonal.
func (o *game) starPoints() []rules.Point {
	size := int(o.Width)
	if o.Width != o.Height || !slices.Contains(spoken.UsualSizes, size) || o.Handicap < 2 {
		return nil
	}
	stars := rules.HandicapPoints(size, size, int(o.Handicap))
	if o.Handicap > 3 {
		return stars
	}
	near, far := min(stars[0].X, stars[0].Y), max(stars[0].X, stars[0].Y)
	if o.Imported != nil {
		return []rules.Point{{X: near, Y: near}, {X: far, Y: far}, {X: far, Y: near}}[:o.Handicap]
	}
	return []rules.Point{{X: near, Y: far}, {X: far, Y: near}, {X: far, Y: far}}[:o.Handicap]
}

// rulesText names the rule set, and in brackets what the game's flags change in it.
func (o *game) rulesText() string {
	set, isKnown := rules.Lookup(o.Rules)
	var changes []string
	change := func(flag *bool, usual bool, on, off string) {
		if flag != nil && *flag != usual {
			changes = append(changes, map[bool]string{true: on, false: off}[*flag])
		}
	}
	if ko := o.ko(set.Ko); ko != set.Ko {
		changes = append(changes, ko.String())
	}
	byArea := set.Counting == rules.Area || set.PassStones
	change(o.AllowSelfCapture, set.SelfCapture, builder.SelfCapture, builder.NoSelfCapture)
	change(o.ScoreStones, byArea, builder.ByArea, builder.ByTerritory)
	if !*cmp.Or(o.ScoreStones, &byArea) {
		change(o.ScorePrisoners, true, "", builder.NoPrisoners)
	}
	change(o.ScoreSeki, set.SekiPoints, builder.SekiCounts, builder.SekiWithheld)
	if compensation := o.compensation(set); compensation != "" && o.Handicap > 0 {
		changes = append(changes, compensation)
	}
	if !isKnown || changes == nil {
		return o.Rules
	}
	return o.Rules + " (" + strings.Join(changes, "; ") + ")"
}

func (o *game) ko(usual rules.Ko) rules.Ko {
	if *cmp.Or(o.AllowSuperko, new(usual == rules.SimpleKo)) {
		return rules.SimpleKo
	}
	named := map[string]rules.Ko{"ssk": rules.SituationalSuperko, "psk": rules.PositionalSuperko}
	if ko, isNamed := named[o.Superko]; isNamed {
		return ko
	}
	return cmp.Or(usual, rules.PositionalSuperko)
}

// compensation gives "" if White gets for the handicap what is usual on OGS under a rule set.
func (o *game) compensation(set rules.Ruleset) string {
	usuallyScores := set.Compensation != rules.NoCompensation || set.PassStones || set.BlackWinsTies
	isOld := o.day() != "" && o.day() <= lastDayOfOldAGA
	scores, butFirst := *cmp.Or(o.ScoreHandicap, &usuallyScores), *cmp.Or(o.ButFirstStone, new(set.PassStones && !isOld))
	if scores == usuallyScores && (!scores || butFirst == set.PassStones) {
		return ""
	}
	if !scores {
		return builder.NoCompensation
	}
	return map[bool]string{true: builder.AfterFirst, false: builder.PerStone}[butFirst]
}
