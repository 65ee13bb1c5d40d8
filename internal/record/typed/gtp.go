package typed

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/phrase"
	"kifu/internal/record/spoken"
	"kifu/internal/record/words"
	"kifu/rules"
)

// exchange is a command of GTP, and its reply if the log has that.
type exchange struct {
	line      int
	name      string
	arguments []string
	// reply holds the words of a success. isRefused says that the command failed, and so did nothing.
	reply                 []string
	isAnswered, isRefused bool
}

var (
	commandLine = words.Pattern(`^(?:[<>]+ *)?(?:\d+ +)?([a-z][a-z_-]+)(?:\s+(.*))?$`)
	replyLine   = words.Pattern(`^(?:[<>]+ *)?([=?])\d*(.*)$`)
	moveCommand = words.Pattern(`(?im)(?:^|\r)[ \t]*(?:[<>]+ *)?(?:\d+ +)?` +
		`(?:play|[a-z-]*genmove[a-z_]*) +(?:[bw]|black|white)\b`)
)

// isCommand tells one from a title, whose first word could be any command's name.
func (e exchange) isCommand() bool {
	return e.isAnswered || strings.ContainsAny(e.name, "_") ||
		slices.Contains([]string{"play", "genmove", "boardsize", "name", "version", "kata-set-rules", "kgs-rules"}, e.name)
}

// IsGTP reports whether a text is the log of an engine. A list may borrow a command or two,
// so no line may start with a bare move.
func IsGTP(head []byte) bool {
	isBareMove := func(line string) bool {
		list := strings.Fields(strings.ToLower(line))
		return slices.ContainsFunc(list[:min(len(list), 2)], spoken.IsName) &&
			!commandLine().MatchString(strings.ToLower(line)) &&
			!replyLine().MatchString(line)
	}
	return !sgfPattern().Match(head) && moveCommand().Match(head) &&
		!slices.ContainsFunc(builder.Lines(string(head)), isBareMove)
}

// exchanges reads a log. The later lines of a reply, such as a board, are neither.
func exchanges(lines []string) (list []exchange) {
	for i, text := range lines {
		text, _, _ = strings.Cut(strings.ToLower(text), "#")
		text = strings.TrimSpace(text)
		if m := replyLine().FindStringSubmatch(text); m != nil && list != nil {
			last := &list[len(list)-1]
			last.reply, last.isAnswered, last.isRefused = strings.Fields(m[2]), true, m[1] == "?"
		} else if m := commandLine().FindStringSubmatch(text); m != nil {
			e := exchange{line: i, name: m[1], arguments: strings.Fields(m[2])}
			// An engine that analyses as it thinks gives its move last, as "play Q16".
			if n := len(list) - 1; n >= 0 && strings.HasSuffix(list[n].name, "genmove_analyze") && e.name == "play" &&
				len(e.arguments) == 1 {
				list[n].reply = e.arguments
				continue
			}
			list = append(list, e)
		}
	}
	return list
}

// engine is what its commands have left. Its terms outlast a game.
type engine struct {
	lines []string
	// start is the line on which the present game does.
	start int
	// head counts the lines before the first command. They are read as those above a list are.
	head     int
	terms    map[string]string
	handicap string
	moves    []listedMove
	result   string
	games    []builder.Result
	// err is why the present game cannot be read.
	err error
}

// ConvertGTP takes decoded text, and gives a result for each game.
func ConvertGTP(text string) []builder.Result {
	s := &engine{lines: builder.Lines(text), terms: map[string]string{}}
	all := exchanges(s.lines)
	all = all[max(slices.IndexFunc(all, exchange.isCommand), 0):]
	for i, e := range all {
		if i == 0 {
			s.head = e.line
		}
		if e.isRefused {
			continue
		}
		if why := s.obey(e); why != "" && s.err == nil {
			s.err = builder.LineError{Line: e.line + 1,
				Message: fmt.Sprintf("line %d of the log has %.40q, %s", e.line+1, s.lines[e.line], why)}
		}
	}
	s.endGame(len(s.lines))
	if s.games == nil {
		return []builder.Result{{Err: builder.LineError{Line: 1, Message: "the log has no move"}}}
	}
	return s.games
}

// obey says why it cannot, or gives "". A command that changes no stone is passed over.
func (s *engine) obey(e exchange) (why string) {
	first := append(slices.Clone(e.arguments), "")[0]
	switch e.name {
	case "boardsize", "rectangular_boardsize":
		s.endGame(e.line)
		s.terms["SZ"] = first + ":" + append([]string{""}, e.arguments...)[len(e.arguments)]
	case "clear_board":
		s.endGame(e.line)
	case "komi":
		if _, isNumber := phrase.Number(first); !isNumber || len(e.arguments) > 1 {
			return "which is no komi"
		}
		s.terms["KM"] = first
	case "kata-set-rules", "kgs-rules":
		s.terms["RU"] = strings.Join(e.arguments, " ")
	case "fixed_handicap", "place_free_handicap", "set_free_handicap":
		return s.placeHandicap(e, first)
	case "undo", "gg-undo":
		s.moves = s.moves[:max(len(s.moves)-max(builder.Number(first), 1), 0)]
	case "final_score":
		s.result = strings.ToUpper(strings.Join(e.reply, " "))
	case "loadsgf", "set_position":
		return "whose stones cannot be read"
	default:
		return s.move(e, first)
	}
	return ""
}

func (s *engine) placeHandicap(e exchange, number string) (why string) {
	points := e.reply
	if e.name == "set_free_handicap" {
		points, number = e.arguments, strconv.Itoa(len(e.arguments))
	}
	isNoPoint := func(word string) bool { return !spoken.IsName(word) }
	if len(points) == 0 && e.name != "fixed_handicap" || slices.ContainsFunc(points, isNoPoint) {
		return "but not the points of its stones"
	}
	s.handicap = number
	for _, word := range points {
		s.moves = append(s.moves, listedMove{e.line - s.start, rules.Black, word})
	}
	return ""
}

func (s *engine) move(e exchange, color string) (why string) {
	isGenerated := strings.Contains(e.name, "genmove") && e.name != "reg_genmove"
	point := e.arguments[min(1, len(e.arguments)):]
	if isGenerated {
		point = e.reply
	}
	isMove := colorWords[color] != rules.Empty && len(point) == 1 && isMoveWord(point[0])
	if !isGenerated && e.name != "play" {
		if isMove && e.name != "is_legal" && !e.isAnswered {
			return "which looks like a move, but is no command"
		}
		return ""
	}
	if !isMove {
		return "but no colour and point"
	}
	s.moves = append(s.moves, listedMove{e.line - s.start, colorWords[color], point[0]})
	return ""
}

// endGame ends the game before a line, if it has begun.
func (s *engine) endGame(end int) {
	if len(s.moves) == 0 && s.err == nil {
		s.handicap = ""
		return
	}
	text := strings.Join(s.lines[s.start:end], "\n")
	l, _ := newList(text)
	l.what, l.firstLine = "log", s.start
	for i, line := range s.lines[:s.head] {
		s.err = cmp.Or(l.read(i, builder.RootLine, line), s.err)
	}
	for _, property := range []string{"SZ", "KM", "RU"} {
		s.terms[property] = cmp.Or(s.terms[property], l.values[property])
	}
	maps.Copy(l.values, s.terms)
	l.values["HA"], l.values["RE"] = cmp.Or(s.handicap, l.values["HA"]), cmp.Or(s.result, l.values["RE"])
	game := builder.Result{Err: s.err}
	if game.Err == nil {
		game.Err = l.play(s.moves)
	}
	if game.Err == nil {
		game = l.Finish()
	}
	game.Line, game.Text = s.start, text
	*s = engine{lines: s.lines, start: end, terms: s.terms, games: append(s.games, game)}
}
