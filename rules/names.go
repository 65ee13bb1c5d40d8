package rules

import (
	"cmp"
	"strings"
	"unicode"
)

// named lists the rule sets with their other spellings, which are whole words, or pairs of words run together.
var named = []struct {
	rules     *Ruleset
	spellings []string
}{
	{&PassStones, nil},
	{&Chinese, []string{"china", "chineseogs", "chinesekgs", "cn", "chn", "zh", "中国", "中國", "중국", "数子", "數子"}},
	{&Japanese, []string{"japan", "jp", "jpn", "日本", "일본", "日韩", "日韓", "数目", "數目"}},
	{&Korean, []string{"korea", "ko", "kor", "kr", "한국", "韩国", "韓國", "韓国"}},
	{&AGA, []string{"american", "us"}},
	{&NewZealand, []string{"nz"}},
	{&TrompTaylor, []string{"tt"}},
	{&Ing, []string{"goe", "应氏", "應氏", "応氏", "응씨"}},
	{&british, []string{"bga"}},
	{&french, []string{"ffg", "française", "francaise"}},
	{&stoneScoring, []string{"ancientarea", "还棋头", "還棋頭"}},
	{&agaButton, nil},
}

// All returns the rule sets that have a name.
func All() []Ruleset {
	sets := make([]Ruleset, len(named))
	for i, entry := range named {
		sets[i] = *entry.rules
	}
	return sets
}

var bySpelling = func() map[string]*Ruleset {
	sets := map[string]*Ruleset{}
	for _, entry := range named {
		sets[strings.ReplaceAll(entry.rules.Name, "-", "")] = entry.rules
		for _, spelling := range entry.spellings {
			sets[spelling] = entry.rules
		}
	}
	return sets
}()

// endings are the words for Go and for rules, which Chinese, Japanese and Korean join to a name.
var endings = []string{"规则", "規則", "ルール", "룰", "규칙", "规约", "規約", "棋规", "棋規", "围棋", "圍棋", "囲碁", "式", "식", "法"}

func wordsOf(name string) []string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	for i := range words {
		for _, ending := range endings {
			words[i] = strings.TrimSuffix(words[i], ending)
		}
	}
	return words
}

// Lookup finds a rule set by its name or a usual spelling, such as "JP" or "AGA (Area)".
// It also reads KataGo's strings, such as koSIMPLEscoreAREAtaxNONEsui0, which become the set's name,
// and the same rules in KataGo's JSON.
func Lookup(name string) (Ruleset, bool) {
	if set := bySpelling[strings.ToLower(name)]; set != nil {
		return *set, true
	}
	if set, ok := fromKataGo(name); ok {
		return set, true
	}
	if strings.HasPrefix(name, "{") {
		return Ruleset{}, false // its keys are no names
	}
	words := wordsOf(name)
	for i, word := range words {
		// A two-letter code inside a sentence is more likely a word, such as "ko".
		if len(word) <= 2 && i > 0 {
			continue
		}
		pair := strings.Join(words[i:min(i+2, len(words))], "")
		if set := cmp.Or(bySpelling[pair], bySpelling[word]); set != nil {
			return *set, true
		}
	}
	return Ruleset{}, false
}
