package sgf

import (
	"math"
	"strings"

	"golang.org/x/text/width"

	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
	"kifu/rules"
)

type wording struct {
	kind  ResultKind
	words []string
}

var (
	withoutWinner = []wording{
		{Void, []string{"void", "no result", "both lost", "无胜负", "無勝負", "무효"}},
		{Draw, []string{"draw", "jigo", "d+j", "和棋", "和局", "持碁", "ジゴ", "무승부"}},
		{NoResult, []string{"unfinished", "unknown", "adjourn", "打ち掛け", "打掛", "打挂"}},
	}
	withoutMargin = []wording{
		{ByResignation, []string{"resign", "中盘", "中盤", "中押", "投了", "认输", "불계"}},
		{ByTime, []string{"time", "時間", "时间", "超时", "超時", "시간"}},
		{ByForfeit, []string{"forfeit", "illegal", "offline", "default", "犯规", "犯規", "反則", "不戦", "弃权", "반칙", "기권"}},
	}
)

func match(text string, wordings []wording) (ResultKind, bool) {
	for _, w := range wordings {
		for _, word := range w.words {
			if strings.Contains(text, word) {
				return w.kind, true
			}
		}
	}
	return NoResult, false
}

var (
	colorPattern  = words.Pattern(`^([bw])\s*(?:\+|$)|(black|white|黑|黒|白|흑|백)`)
	loserPattern  = words.Pattern(`\b(loses|lost|resigns|resigned|forfeits)\b|负|負|败|敗|패|投了|认输`)
	winnerPattern = words.Pattern(`\b(wins?|won)\b|胜|勝|승`)
	// A move count, or a remark in brackets, is not the margin.
	asidePattern  = words.Pattern(`\d+\s*(手|수|moves)|\(.*|>>.*`)
	amountPattern = words.Pattern(`(?:(\d+(?:[.,]\d+)?)\s*(?:又|と|\s)\s*)?(\d+)/([1-9]\d*)|(\d+(?:[.,]\d+)?)`)
	numerals      = strings.NewReplacer("四分之一", "1/4", "四分之三", "3/4", "二分之一", "1/2", "¼", " 1/4", "¾", " 3/4", "½", " 1/2")
	hanPattern    = words.Pattern(`[一二两三四五六七八九]?十[一二三四五六七八九]?|[一二两三四五六七八九]`)
)

// wordedResult reads a result in English, Chinese, Japanese or Korean words.
// inPoints says that the text names the margin's unit.
func wordedResult(text string) (result Result, inPoints, ok bool) {
	text = strings.ToLower(width.Fold.String(text[:min(len(text), 400)]))
	color := colorPattern().FindStringSubmatch(text)
	if kind, ok := match(text, withoutWinner); ok && (color == nil || color[1] == "") {
		return Result{Kind: kind}, false, true
	}
	if color == nil {
		return Result{}, false, false
	}
	result.Winner = rules.White
	if name := color[1] + color[2]; name[0] == 'b' || strings.ContainsAny(name, "黑黒흑") {
		result.Winner = rules.Black
	}
	_, rest, _ := strings.Cut(text, color[0])
	rest = strings.TrimSpace(asidePattern().ReplaceAllString(rest, ""))
	if loses := loserPattern().FindStringIndex(rest); loses != nil && color[1] == "" {
		if wins := winnerPattern().FindStringIndex(rest); wins == nil || loses[0] < wins[0] {
			result.Winner = result.Winner.Opponent()
		}
	}
	result.Kind, ok = match(rest, withoutMargin)
	if ok {
		return result, false, true
	}
	result.Margin, inPoints, ok = parseAmount(rest)
	if ok {
		result.Kind = ByPoints
		return result, inPoints, true
	}
	short := map[string]ResultKind{"r": ByResignation, "res": ByResignation, "t": ByTime, "f": ByForfeit}
	result.Kind, ok = short[strings.TrimSuffix(rest, ".")]
	if !ok {
		result.Kind = Won
	}
	return result, false, true
}

// parseAmount reads a quantity such as 2目半, 6집반 or 3又3/4子, in points.
func parseAmount(text string) (points float64, hasUnit, ok bool) {
	text = hanPattern().ReplaceAllStringFunc(numerals.Replace(text[:min(len(text), 400)]), hanNumber)
	if m := amountPattern().FindStringSubmatch(text); m != nil {
		points, ok = phrase.Number(m[1] + m[4])
		if m[2] != "" {
			above, _ := phrase.Number(m[2])
			below, valid := phrase.Number(m[3])
			points = points + math.Round(100*above/max(below, 1))/100
			ok = valid
		}
	}
	if strings.ContainsAny(text, "半반") {
		points = points + 0.5
		ok = true
	}
	if strings.Contains(text, "子") || strings.Contains(text, "zi") {
		return 2 * points, true, ok
	}
	return points, strings.ContainsAny(text, "目点點집") || strings.Contains(text, "point"), ok
}

// hanNumber turns a Chinese numeral below 100 into digits.
func hanNumber(text string) string {
	total, digit := 0, 0
	for _, r := range strings.ReplaceAll(text, "两", "二") {
		if r == '十' {
			total = 10 * max(digit, 1)
			digit = 0
		} else {
			digit = strings.IndexRune("一二三四五六七八九", r)/len("一") + 1
		}
	}
	return words.Number(float64(total + digit))
}
