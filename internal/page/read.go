package page

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kifu/internal/output/prose"
	"kifu/internal/record/phrase"
	"kifu/internal/record/picture"
	"kifu/internal/record/safe"
	"kifu/internal/record/words"
	"kifu/internal/run/entry"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/sgf"
)

// read gives a sitting its record. A board that is tapped goes the way of one that is typed.
func (s *sitting) read() error {
	options, err := s.readOptions()
	if err = cmp.Or(err, s.readTerms()); err != nil {
		return err
	}
	text := s.File
	if s.Size != 0 {
		if text, err = s.diagram(); err != nil {
			return err
		}
	}
	s.opened, s.choices, err = readGame(s.Name, text, max(s.Game-1, 0), options)
	if first := slices.IndexFunc(s.choices, isReadable); err != nil && s.Game == 0 && first > 0 {
		s.Game = first + 1
		return s.read()
	}
	s.record = s.opened
	return err
}

// readTerms reads the rules and the komi as --rules and --komi do. A term that is blank changes nothing.
func (s *sitting) readTerms() error {
	if set, isKnown := rules.Lookup(s.Terms["rules"]); isKnown {
		s.options.Rules = []rules.Ruleset{set}
	}
	if typed := strings.TrimSpace(s.Terms["komi"]); typed != "" {
		komi, isNumber := phrase.Number(typed)
		if s.options.Komi = &komi; !isNumber {
			return fmt.Errorf("%.20q is no komi; write one such as 6.5", typed)
		}
	}
	return nil
}

// number gives nil for a term that is left blank.
func (s *sitting) number(term string, most int) (*int, error) {
	text := strings.TrimSpace(s.Terms[term])
	if text == "" {
		return nil, nil
	}
	n, isWhole := phrase.Whole(text)
	if !isWhole || n < 0 || n > most {
		return nil, fmt.Errorf("%.20q is no number of stones from 0 to %d", text, most)
	}
	return &n, nil
}

func (s *sitting) readOptions() (options sgf.ReadOptions, err error) {
	const mostPrisoners = 10_000
	options.Next = stoneSteps[s.Terms["next"]]
	if options.BlackPrisoners, err = s.number("black", mostPrisoners); err == nil {
		options.WhitePrisoners, err = s.number("white", mostPrisoners)
	}
	// Only their difference counts, so one player's prisoners say nothing yet.
	if (options.BlackPrisoners == nil) != (options.WhitePrisoners == nil) {
		s.lacksPrisoners = map[bool]rules.Color{true: rules.Black, false: rules.White}[options.BlackPrisoners == nil]
		options.BlackPrisoners, options.WhitePrisoners = nil, nil
	}
	return options, err
}

func (s *sitting) diagram() ([]byte, error) {
	const smallest, largest = 5, 25
	if s.Size < smallest || s.Size > largest {
		return nil, fmt.Errorf("a board has from %d to %d lines", smallest, largest)
	}
	var text []byte
	handicap, err := s.number("handicap", s.Size*s.Size)
	if handicap != nil {
		text = fmt.Appendf(text, "Handicap: %d\n", *handicap)
	}
	board := picture.Reading{Size: s.Size}
	for at := range s.Size * s.Size {
		if board.Stones = append(board.Stones, s.stones[at]); slices.Contains(s.unsure, at) {
			board.Unsure = append(board.Unsure, at)
		}
	}
	return append(text, board.Text()...), err
}

// archiveStart matches zip, gzip, 7z, xz, bzip2 and tar, whose decoders would make the page too large.
var archiveStart = words.Pattern(`(?s)^(?:PK\x03\x04|\x1f|7z..'\x1c|.7zXZ\x00|BZh\d1AY|.{257}ustar)`)

// readGame returns a game of a file, and names them all if there are several.
func readGame(name string, text []byte, index int, options sgf.ReadOptions) (*sgf.Record, []string, error) {
	if archiveStart().Match(text) {
		return nil, nil, fmt.Errorf("the file %s is an archive, which the page does not open; unpack it first", name)
	}
	// A file goes into the link and the browser's history, and a picture never must.
	if picture.Is(text) {
		return nil, nil, fmt.Errorf("this browser cannot open the picture %s; save it as JPEG or PNG", name)
	}
	reader, err := sgf.NewReader(bytes.NewReader(text), options)
	if err != nil {
		return nil, nil, err
	}
	var chosen *sgf.Record
	var choices []string
	for record := new(sgf.Record); reader.ReadInto(record) == nil; {
		choices = append(choices, describe(len(choices)+1, record))
		if len(choices) == index+1 {
			chosen, record = record, new(sgf.Record)
		}
	}
	if chosen == nil {
		return nil, nil, fmt.Errorf("the file %s has no game %d", name, index+1)
	}
	if len(choices) == 1 {
		choices = nil
	}
	if !chosen.Readable() {
		game := new(row.Referee).Row(0, entry.Game{Name: name, Number: index + 1, Record: chosen})
		fault, _ := game.First(sgf.Error)
		return nil, choices, fmt.Errorf("the file %s cannot be read: %s", game.Label(), prose.Placed(fault))
	}
	return chosen, choices, nil
}

const unreadable = " (unreadable)"

func isReadable(choice string) bool { return !strings.HasSuffix(choice, unreadable) }

func describe(number int, record *sgf.Record) string {
	if !record.Readable() {
		return fmt.Sprint(number, unreadable)
	}
	players := prose.Players(&row.Row{Black: record.Black, White: record.White})
	return safe.Text(strings.TrimSpace(fmt.Sprintf("%d. %s %s %s", number, players, record.Date, record.Result)))
}
