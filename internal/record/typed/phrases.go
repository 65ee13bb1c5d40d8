package typed

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"kifu/internal/record/builder"
	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
	"kifu/rules"
)

// A wording is one way to state a fact.
// take gets the groups of its pattern, and reports false if it is not that after all.
type wording struct {
	// after is set if an amount follows the pattern. The amount is then a group, in points, and after follows it.
	pattern, after *regexp.Regexp
	take           func(f *facts, line int, groups []string) (bool, error)
	// isTerm says that the count depends on the fact.
	isTerm bool
}

// match returns the groups and the length of the wording at the start of a text, or 0.
func (w wording) match(text string) (groups []string, length int) {
	m := w.pattern.FindStringSubmatch(text)
	if m == nil {
		return nil, 0
	}
	if w.after == nil {
		return m[1:], len(m[0])
	}
	amount, size := phrase.LeadingAmount(text[len(m[0]):])
	rest := w.after.FindStringSubmatch(text[len(m[0])+size:])
	if size == 0 || rest == nil {
		return nil, 0
	}
	return slices.Concat(m[1:], []string{words.Number(amount.InPoints())}, rest[1:]), len(m[0]) + size + len(rest[0])
}

// The parts of the patterns, which stand in them as <name>.
var parts = strings.NewReplacer(
	"<is>", `(?:"? *[:=,;\t] *"?| +[-–—] +| +(?:is|was|of) +| *)`,
	"<label>", `"? *[:=,;\t] *"?`,

	"<color>", `(black|white|[bw]\b)`,
	"<word>", `(black|white)`,
	"<sign>", `\(?"?((?-i:[XOxoBW0])|[#@*●○⚫⚪])"?\)?`,
	"<points>", `((?:[ ,]*(?:and )?[a-z]\d\d?\b)+)`,
	"<stones>", `(?: (?:black |white )?(?:stones?|pieces?|prisoners?))?`,
)

func say(pattern string, take func(*facts, int, []string) (bool, error)) wording {
	compile := func(pattern string) *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(?:` + parts.Replace(pattern) + `)`)
	}
	before, after, hasAmount := strings.Cut(pattern, "<amount>")
	w := wording{pattern: compile(before), take: take}
	if hasAmount {
		w.after = compile(after)
	}
	return w
}

// stating makes a wording's take from what gives the value of a property. That is "" if it is not one.
func stating(property string, value func(groups []string) string) func(*facts, int, []string) (bool, error) {
	return func(f *facts, line int, groups []string) (bool, error) {
		if text := value(groups); text != "" {
			return true, f.set(line, property, text)
		}
		return false, nil
	}
}

func always(value string) func([]string) string { return func([]string) string { return value } }

// noting makes a take that cannot fail.
func noting(note func(f *facts, groups []string)) func(*facts, int, []string) (bool, error) {
	return func(f *facts, _ int, groups []string) (bool, error) {
		note(f, groups)
		return true, nil
	}
}

func colorOf(word string) rules.Color { return colorWords[strings.ToLower(word)] }

func joined(groups []string) string { return strings.Join(groups, "") }

// wordings lists them, the longer of two that start alike first.
var wordings = sync.OnceValue(func() []wording {
	terms := slices.Concat(termWordings(), prisonerWordings(), boardWordings())
	for i := range terms {
		terms[i].isTerm = true
	}
	return slices.Concat(terms, otherWordings())
})

func termWordings() []wording {
	square := func(groups []string) string { return groups[0] + ":" + groups[0] }
	return []wording{
		say(`(?:(?:board ?size|size|board)<is>)?(\d\d?) ?[x×*] ?(\d\d?)(?: board| game)?`,
			stating("SZ", func(groups []string) string { return strings.Join(groups, ":") })),
		// Any other number after "board" is the number of a table in a tournament.
		say(`(?:board ?size|size|sz)<is>(\d\d?)`, stating("SZ", square)), say(`board<is>(9|13|19)`, stating("SZ", square)),
		say(`(?:no|without|zero) komi|komi<is>(?:none|no|zero)`, stating("KM", always("0"))),
		say(`(reverse )?(?:komi|km)<is><amount>( reverse| \(reverse\)| (?:for|to) <word>)?`,
			stating("KM", func(g []string) string { return komiOf(g[1], g[0]+g[2], g[3]) })),
		say(`(?:<word> (?:gets|has|receives) )?<amount> (?:of )?(reverse )?komi(?: (?:for|to) <word>)?`,
			stating("KM", func(g []string) string { return komiOf(g[1], g[2], g[0]+g[3]) })),
		say(`no handicap|even game|handicap<is>(?:none|no)`, stating("HA", always("0"))),
		say(`(?:free )?handicap(?: stones)?<is>(?:at |on )?<points>`, takeHandicap),
		say(`(?:(?:free )?handicap(?: stones)?|(?-i:HA))<is>(\d\d?)(?: stones?)?(?:(?: at | on |: *| *\(| )<points>\)?)?`,
			takeHandicap),
		say(`(\d\d?)(?:[- ]stones? handicap| handicap(?: stones?)?)(?:(?: at | on |: *| *\()<points>\)?)?`, takeHandicap),
		say(`rules?(?:et)?<label>(\{.*\})`, takeKataGoRules),
		say(`(?:rules?(?:et)?|(?-i:RU)|scoring|counting)<is>([\pL\d.-]+(?: zealand| taylor)?)(?: rules)?`,
			stating("RU", knownRules)),
		say(`((?:new )?[\pL-]+) (?:rules?|scoring|counting)`, stating("RU", knownRules)),
		say(`(japanese|chinese|korean|aga)(?: *[,;)]|$)`, stating("RU", knownRules)),
	}
}

// komiOf gives it to Black if the words say so. With a minus too, they may mean either.
func komiOf(number, reverse, receiver string) string {
	points, _ := phrase.Number(number) // match has written it
	if strings.Contains(strings.ToLower(reverse), "reverse") || colorOf(receiver) == rules.Black {
		if points < 0 || colorOf(receiver) == rules.White {
			return ""
		}
		points = 0 - points
	}
	return words.Number(points)
}

func knownRules(groups []string) string {
	if _, isKnown := rules.Lookup(groups[0]); isKnown {
		return groups[0]
	}
	return ""
}

// takeKataGoRules reads the rules that KataGo prints beside its board, which have the komi in them.
func takeKataGoRules(f *facts, line int, groups []string) (bool, error) {
	set, isKnown := rules.Lookup(groups[0])
	if !isKnown {
		return false, nil
	}
	return true, cmp.Or(f.set(line, "RU", groups[0]), f.set(line, "KM", words.Number(set.Komi)))
}

func takeHandicap(f *facts, line int, groups []string) (bool, error) {
	points := slices.DeleteFunc(wordsOf(groups[len(groups)-1]), func(word string) bool { return word == "and" })
	number := strconv.Itoa(len(points))
	if len(groups) > 1 {
		number = strconv.Itoa(builder.Number(groups[0]))
	}
	if len(points) > 0 && number != strconv.Itoa(len(points)) {
		return true, f.fault(line, "has a handicap of %s, but %s", number, words.Plural(len(points), "point"))
	}
	if len(points) > 0 {
		f.handicapPoints = points
	}
	return true, f.set(line, "HA", number)
}

func prisonerWordings() []wording {
	takes := noting(func(f *facts, groups []string) {
		for pair := range slices.Chunk(groups, 2) {
			if pair[0] != "" {
				f.taken[colorOf(pair[0])] = new(builder.Number(pair[1]))
			}
		}
	})
	const other = `(?:[ ,;/]*(?:and )?(?:by )?<color>[ :=]*(\d{1,6})\b)?`
	return []wording{
		say(`no (?:prisoners|captures)|(?:prisoners|captures)<is>none`,
			noting(func(f *facts, _ []string) { f.taken = [3]*int{nil, new(0), new(0)} })),
		say(`(?:prisoners|captures|captured|caps)(?: after move \d+)?[: ]*(?:taken )?(?:by )?`+
			`<color>(?: has taken)?[ :=]*(\d{1,6})`+other, takes),
		// KataGo counts the stones that a player has lost.
		say(`<color>(?: stones captured| has lost| lost)<is>(\d{1,6})<stones>`, noting(func(f *facts, groups []string) {
			f.taken[colorOf(groups[0]).Opponent()] = new(builder.Number(groups[1]))
		})),
		say(`<color>(?: \([XO]\))?(?:'s|’s|:)? (?:has )?(?:captured|captures|taken|took|prisoners)`+
			`<is>(\d{1,6})<stones>`+other, takes),
		say(`<color>(?::| has)? (\d{1,6}) (?:prisoners?|captures?)`+other, takes),
	}
}

func boardWordings() []wording {
	means := func(sign, meaning int) func(*facts, int, []string) (bool, error) {
		return noting(func(f *facts, groups []string) { f.legend[[]rune(groups[sign])[0]] = colorOf(groups[meaning]) })
	}
	return []wording{
		say(`unsure<label><points>`, noting(func(f *facts, groups []string) { f.unsure = wordsOf(groups[0]) })),
		say(`(?:next player|to play|to move|turn)<is><word>|<word> to (?:play|move)|<word>(?:'s|’s) turn`,
			noting(func(f *facts, groups []string) { f.next = colorOf(joined(groups)) })),
		say(`last move<is><word>(?: [a-z]\d\d?| pass)?|<word> (?:played|moved) last`,
			noting(func(f *facts, groups []string) { f.next = colorOf(joined(groups)).Opponent() })),

		say(`<sign>(?:'?s)?(?: *[=:-] *| (?:is|are|for|means) | )(black|white|empty)(?: stones?)?`, means(0, 1)),
		say(`<word>(?: stones)?(?: *[=:-] *| (?:is|are|plays|has) | )<sign>`, means(1, 0)),
		say(`([-.+_,]) *(?:[=:]|is) *(empty)`, means(0, 1)),
	}
}

// otherWordings state facts on which the count does not depend.
func otherWordings() []wording {
	saysNothing := noting(func(*facts, []string) {})
	return []wording{
		say(`round (\d+)`, stating("RO", joined)),
		say(`(\d{4}-\d\d-\d\d)`, stating("DT", joined)),
		// These are kifu's own words for the board that it draws.
		say(`[xo] dead <word>|[bw] <word>'s territory|<word> plays the (?:odd|even) numbers|`+
			`black - white|\d+ moves?|after move \d+|no komi recorded`, saysNothing),
		say(`(?:pass-stones|chinese|japanese) (?:[bw]\+[\d.]+|draw)`, saysNothing),
		say(`(.+ - .+), (\d\d?)x(\d\d?)`, takeCaption),
	}
}

// takeCaption reads two names and a size, as kifu writes them above a board. People give the names in either order.
func takeCaption(f *facts, line int, groups []string) (bool, error) {
	if f.termLine == line || hidesTerm().MatchString(groups[0]) {
		return false, nil
	}
	f.termLine = line
	f.Say(builder.RootLine, groups[0])
	return true, f.set(line, "SZ", groups[1]+":"+groups[2])
}
