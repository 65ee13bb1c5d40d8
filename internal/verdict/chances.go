package verdict

import "kifu/rules"

// These are all the chances that are not fitted, each with its source.
const (
	// slip is the chance of each fault in a record that a person typed: a wrong winner, margin or komi, or exchanged
	// names. It is a round figure for collections of professional games, in which copies disagree about that often.
	slip = 0.001
	// slipOnServer is chosen. A server works its result out itself, so only a fault of its own can spoil it.
	slipOnServer = slip / 10
	// slipInResignation is the chance of a wrong winner in a resigned game.
	// Of 55 knockout games in which the loser moved last, 54 had the recorded winner in the next round, and this gives
	// that share.
	slipInResignation = 0.00012
	// marginSpread says how far a wrong margin lies from the true one. It is chosen: half are within five points.
	marginSpread = 4

	// contradicting is how likely a slip must be beside the recorded result, on any terms that the record leaves open.
	// It was set on professional games, so that a swapped winner is found four times in five.
	contradicting = 0.09
	// worthNaming is the chance that an explanation needs for a message. It is chosen.
	worthNaming = 0.05

	// The chances of kifu's own way to count are chosen, since a record that names no terms does not say which were used.
	likelierWayOfSource         = 0.7
	guessedRules                = 0.6
	guessedRulesOfProfessionals = 0.98
	guessedKomi                 = 0.5
	// highestKomi bounds those that a record without one may have had.
	highestKomi = 9.5
	// evenPasses is chosen: that the players of a diagram passed equally often. Otherwise one passed once more.
	evenPasses = 0.5
	// otherRules is the chance of each usual rule set, where the record names another. It is chosen.
	otherRules = 0.0003

	// The chances that the board is not the one that was counted are chosen: if its borders are open,
	// and if the record says so. Any result near the count is then about as likely as anyResult.
	lacksMovesIfOpen, lacksMovesIfSaid, anyResult = 0.3, 0.9, 1.0 / 30
	// unforeseen is the chance of a result that no count gives, such as a margin of the wrong fraction. It is chosen.
	unforeseen = 0.00001

	// loserMovesLast is the share of 2,000 professional resignations that follow the loser's own move.
	loserMovesLast = 0.0065
	// resignsWonGame is about how often KataGo has the winner of those games behind, and leastLead the least that tells.
	resignsWonGame, leastLead = 0.01, 2
)

// rulesInUse and komiInUse give the year from which games were played under each, by the histories of the rule books.
var (
	rulesInUse = map[string]int{rules.Japanese.Name: 0, rules.Chinese.Name: 1975, rules.AGA.Name: 1991,
		rules.NewZealand.Name: 1975}
	komiInUse = []struct {
		komi  float64
		since int
	}{{0, 0}, {0.5, 1934}, {4.5, 1934}, {5.5, 1955}, {6.5, 1974}, {7, 1975}, {7.5, 1977}}
)

// UsualRules lists the rule sets that a record may have been counted by, although it names others.
var UsualRules = []rules.Ruleset{rules.Japanese, rules.Chinese, rules.AGA, rules.NewZealand}
