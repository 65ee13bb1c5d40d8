package rules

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
	switch k {
	case SimpleKo:
		return "simple ko"
	case NaturalSituationalSuperko:
		return "natural situational superko"
	case SituationalSuperko:
		return "situational superko"
	case PositionalSuperko:
		return "positional superko"
	}
	return "unknown ko rule"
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
	// LoneSelfCapture allows the self-capture of a single stone too.
	LoneSelfCapture bool
	Counting        Counting
	// PassStones makes each pass cost a prisoner, makes White move last, and
	// leaves every stone on the board after four passes.
	PassStones bool
	// SekiPoints counts every point that one colour surrounds, even eyes in seki and false eyes.
	SekiPoints bool
	// SekiKeepsDead makes a dead stone inside a seki a prisoner only if it is captured in play.
	SekiKeepsDead bool
	// LoneEyeIsSeki takes any living group with one eye for a seki, and NoPrisoners leaves prisoners out of a count
	// by territory. Only servers count so.
	LoneEyeIsSeki, NoPrisoners bool
	// AllAlive counts the board as it stands, with no stone dead.
	AllAlive bool
	// Komi and HandicapKomi apply where a record gives none.
	Komi, HandicapKomi float64
	Compensation       Compensation
	// FixedKomi makes Komi and HandicapKomi apply whatever the record gives.
	FixedKomi bool
	// GroupTax takes two points for each group that lives on its own.
	GroupTax bool
	// Button gives half a point to the first player to pass.
	Button bool
	// BlackWinsTies leaves no draws.
	BlackWinsTies bool
	// PlayedOut is KataGo's way to end a game. Nothing is agreed: a stone is dead only in
	// the opponent's pass-alive territory, and counting by territory has two phases of clean-up.
	PlayedOut bool
	// FriendlyPass lets the players of such a game pass with dead stones on the board, which are then removed.
	FriendlyPass bool
}

// The rule sets. PassStones is the default.
var (
	PassStones = Ruleset{
		Name:       "pass-stones",
		Ko:         NaturalSituationalSuperko,
		PassStones: true,
		SekiPoints: true,
		Komi:       7.5,
	}
	Chinese = Ruleset{
		Name:         "chinese",
		Ko:           PositionalSuperko,
		Counting:     Area,
		SekiPoints:   true,
		Komi:         7.5,
		Compensation: PointPerStone,
	}
	Japanese = Ruleset{Name: "japanese", Ko: SimpleKo, SekiKeepsDead: true, Komi: 6.5}
	Korean   = Ruleset{Name: "korean", Ko: SimpleKo, SekiKeepsDead: true, Komi: 6.5}
	AGA      = Ruleset{
		Name:         "aga",
		Ko:           SituationalSuperko,
		PassStones:   true,
		SekiPoints:   true,
		Komi:         7.5,
		HandicapKomi: 0.5,
	}
	NewZealand = Ruleset{
		Name:            "new-zealand",
		Ko:              SituationalSuperko,
		SelfCapture:     true,
		LoneSelfCapture: true,
		Counting:        Area,
		SekiPoints:      true,
		Komi:            7,
	}
	TrompTaylor = Ruleset{
		Name:        "tromp-taylor",
		Ko:          PositionalSuperko,
		SelfCapture: true,
		Counting:    Area,
		SekiPoints:  true,
		AllAlive:    true,
		Komi:        7.5,
	}
	// Ing stands in for the Ing rules, without their own ko rule.
	Ing = Ruleset{
		Name:          "ing",
		Ko:            PositionalSuperko,
		SelfCapture:   true,
		Counting:      Area,
		SekiPoints:    true,
		Komi:          8,
		HandicapKomi:  0.5,
		BlackWinsTies: true,
	}

	british = Ruleset{
		Name:         "british",
		Ko:           NaturalSituationalSuperko,
		PassStones:   true,
		SekiPoints:   true,
		Komi:         7.5,
		HandicapKomi: 0.5,
	}
	french = Ruleset{
		Name:         "french",
		Ko:           NaturalSituationalSuperko,
		Counting:     Area,
		SekiPoints:   true,
		Komi:         7.5,
		HandicapKomi: 0.5,
		Compensation: PointPerStoneAfterFirst,
	}
	stoneScoring = Ruleset{Name: "stone-scoring", Ko: SimpleKo, Counting: Area, GroupTax: true, Komi: 7.5}
	agaButton    = Ruleset{
		Name:         "aga-button",
		Ko:           SituationalSuperko,
		Counting:     Area,
		SekiPoints:   true,
		Button:       true,
		Komi:         7,
		HandicapKomi: 0.5,
		Compensation: PointPerStoneAfterFirst,
	}
)

// KomiFor returns the rule set's own komi for a game with the given handicap.
func (r Ruleset) KomiFor(handicap int) float64 {
	if handicap > 0 {
		return r.HandicapKomi
	}
	return r.Komi
}
