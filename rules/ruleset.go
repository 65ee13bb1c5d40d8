package rules

import (
	"slices"
	"strings"
	"unicode"
)

// Ko is a rule on repetition. The immediate retake of a ko is banned under all of them.
type Ko uint8

const (
	// SimpleKo bans only the immediate retake.
	SimpleKo Ko = iota
	// NaturalSituationalSuperko bans a position that an earlier play of the same player made.
	NaturalSituationalSuperko
	// SituationalSuperko bans a position that stood after any turn of the same player.
	SituationalSuperko
	// PositionalSuperko bans every earlier position.
	PositionalSuperko
)

func (k Ko) String() string {
	return [4]string{"simple ko", "natural situational superko", "situational superko", "positional superko"}[k&3]
}

// Counting says what earns points.
type Counting uint8

const (
	// Territory counts surrounded points and prisoners.
	Territory Counting = iota
	// Area counts surrounded points and living stones.
	Area
)

// Compensation is what White receives for N handicap stones.
type Compensation uint8

// The kinds of compensation.
const (
	NoCompensation Compensation = iota
	PointPerStone
	PointPerStoneAfterFirst
)

// Points returns White's compensation for a handicap.
func (c Compensation) Points(handicap int) int {
	switch c {
	case PointPerStone:
		return handicap
	case PointPerStoneAfterFirst:
		return max(handicap-1, 0)
	}
	return 0
}

// Ruleset describes a set of rules.
type Ruleset struct {
	Name string
	Ko   Ko
	// SelfCapture allows a play that removes two or more of the player's own stones.
	SelfCapture bool
	Counting    Counting
	// PassStones makes each pass cost a prisoner, makes White move last, and
	// leaves every stone on the board after four passes.
	PassStones bool
	// SekiPoints counts every point that one colour surrounds, even eyes in seki and false eyes.
	SekiPoints bool
	// AllAlive counts the board as it stands, with no stone dead.
	AllAlive bool
	// Komi and HandicapKomi apply where a record gives none.
	Komi, HandicapKomi float64
	Compensation       Compensation
}

// The rule sets. PassStones is the default.
var (
	PassStones  = Ruleset{Name: "pass-stones", Ko: NaturalSituationalSuperko, PassStones: true, SekiPoints: true, Komi: 7.5}
	Chinese     = Ruleset{Name: "chinese", Ko: PositionalSuperko, Counting: Area, SekiPoints: true, Komi: 7.5, Compensation: PointPerStone}
	Japanese    = Ruleset{Name: "japanese", Ko: SimpleKo, Komi: 6.5}
	Korean      = Ruleset{Name: "korean", Ko: SimpleKo, Komi: 6.5}
	AGA         = Ruleset{Name: "aga", Ko: SituationalSuperko, PassStones: true, SekiPoints: true, Komi: 7.5, HandicapKomi: 0.5}
	NewZealand  = Ruleset{Name: "new-zealand", Ko: SituationalSuperko, SelfCapture: true, Counting: Area, SekiPoints: true, Komi: 7}
	TrompTaylor = Ruleset{Name: "tromp-taylor", Ko: PositionalSuperko, SelfCapture: true, Counting: Area, SekiPoints: true, AllAlive: true, Komi: 7.5}
	// Ing stands in for the Ing rules, without their own ko rule.
	Ing = Ruleset{Name: "ing", Ko: PositionalSuperko, SelfCapture: true, Counting: Area, SekiPoints: true, Komi: 7.5, HandicapKomi: 0.5}
)

// All returns the rule sets that have a name.
func All() []Ruleset {
	return []Ruleset{PassStones, Chinese, Japanese, Korean, AGA, NewZealand, TrompTaylor, Ing}
}

// KomiFor returns the rule set's own komi for a game with the given handicap.
func (r Ruleset) KomiFor(handicap int) float64 {
	if handicap > 0 {
		return r.HandicapKomi
	}
	return r.Komi
}

// spellings are matched against whole words, or pairs of words run together.
var spellings = []struct {
	rules Ruleset
	words []string
}{
	{Japanese, []string{"japanese", "japan", "jp", "jpn", "日本", "日本规则", "日本ルール", "日韩", "日韩规则"}},
	{Chinese, []string{"chinese", "china", "cn", "chn", "zh", "中国", "中国规则", "中国ルール"}},
	{PassStones, []string{"passstones", "bga", "british", "french"}},
	{Korean, []string{"korean", "korea", "ko", "kor", "kr", "한국", "韩国", "韩国规则"}},
	{AGA, []string{"aga", "american", "us"}},
	{NewZealand, []string{"newzealand", "nz"}},
	{TrompTaylor, []string{"tromptaylor", "tt"}},
	{Ing, []string{"ing", "goe", "应氏", "应氏规则"}},
}

// Lookup finds a rule set by its name or a usual spelling, such as "JP" or "AGA (Area)".
func Lookup(name string) (Ruleset, bool) {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	for i, word := range words {
		// A two-letter code inside a sentence is more likely a word, such as "ko".
		if len(word) <= 2 && i > 0 {
			continue
		}
		for _, s := range spellings {
			if slices.Contains(s.words, word) || i+1 < len(words) && slices.Contains(s.words, word+words[i+1]) {
				return s.rules, true
			}
		}
	}
	return Ruleset{}, false
}
