package phrase

import (
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"kifu/internal/record/words"
)

var (
	rankDigits = strings.NewReplacer("初", "1", "초", "1", "十段", "",
		"一", "1", "二", "2", "三", "3", "四", "4", "五", "5", "六", "6", "七", "7", "八", "8", "九", "9")
	rankWords = words.Pattern(`^(p|pro |职业|職業|프로)?\D*?(\d\d?)[ -]?(?:(k|kyu|级|級|급)|(d|dan|段|단)|(p|pro))(?:[^a-z]|$)`)
)

// highestAmateur is the dan above which the professional ranks are numbered.
const highestAmateur = 9

// Rank puts ranks on one scale: 5 kyu is -5, 3 dan is 3, and the professional ranks are 10 to 18. A title is no rank.
func Rank(text string) (int, bool) {
	const professional, number, kyu, professionalAfter = 1, 2, 3, 5
	m := rankWords().FindStringSubmatch(rankDigits.Replace(strings.ToLower(width.Fold.String(text))))
	if m == nil {
		return 0, false
	}
	rank, _ := strconv.Atoi(m[number]) // it is digits
	if m[kyu] != "" {
		return -rank, true
	}
	if m[professional] != "" || m[professionalAfter] != "" {
		return highestAmateur + rank, true
	}
	return rank, true
}

var titles = words.Pattern(`(?i)meijin|honinbo|kisei|judan|tengen|\boza\b|gosei|名人|本因坊|棋聖|棋圣|十段|天元|王座|碁聖|국수|명인`)

// IsProfessional reports whether a rank is professional, or is a professional's title.
func IsProfessional(text string) bool {
	if len(text) <= len("9p") {
		return len(text) == len("9p") && '1' <= text[0] && text[0] <= '9' && text[1]|0x20 == 'p'
	}
	if rank, _ := Rank(text); rank > highestAmateur {
		return true
	}
	return titles().MatchString(text) && !strings.Contains(strings.ToLower(text), "ama")
}

// RankName is the inverse of Rank.
func RankName(rank int) string {
	if rank < 0 {
		return strconv.Itoa(-rank) + "k"
	}
	if rank > highestAmateur {
		return strconv.Itoa(rank-highestAmateur) + "p"
	}
	return strconv.Itoa(rank) + "d"
}
