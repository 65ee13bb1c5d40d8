package cmd

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/rules"
)

// exported returns the text of all that export writes.
func exported(t *testing.T, args ...string) (text string) {
	t.Helper()
	out := t.TempDir()
	kifu(t, append([]string{"export", "--output", out}, args...)...)
	paths, _ := filepath.Glob(filepath.Join(out, "*.sgf"))
	copies, _ := filepath.Glob(filepath.Join(out, "copies", "*.sgf"))
	for _, path := range append(paths, copies...) {
		text += read(t, path)
	}
	return text
}

// reviewed is a copy of a game that is mirrored, cut or miswritten, with words of its own.
func reviewed(chance *rand.Rand, moves []rules.Move, word func() string) string {
	moves = slices.Clone(moves[:len(moves)-chance.IntN(20)])
	if chance.IntN(3) == 0 {
		moves[40+chance.IntN(40)].Point.X = chance.IntN(19)
	}
	text, variations := "(;PB[one]PW[two]", ""
	for name := range strings.FieldsSeq("EV RO GC C XY") {
		if chance.IntN(2) == 0 {
			text += name + "[" + word() + "]"
		}
	}
	mirrored := chance.IntN(2) == 0
	for _, m := range moves {
		if mirrored {
			m.Point.X = 18 - m.Point.X
		}
		color := m.Color.String()[:1]
		if chance.IntN(40) == 0 {
			text += "("
			variations = fmt.Sprintf(")(;%s[a%c]C[%s];N[%s])", color, 'a'+chance.IntN(2), word(), word()) + variations
		}
		text += fmt.Sprintf(";%s[%c%c]", color, 'a'+m.Point.X, 'a'+m.Point.Y)
		if chance.IntN(20) == 0 {
			text += "C[" + word() + "]LB[aa:" + word() + "]"
		}
	}
	return text + variations + ")"
}

func TestUniqueKeepsEveryWord(t *testing.T) {
	moves := kifutest.Replay(t, read(t, "../testdata/games/even-19x19.sgf")).Record.Moves[:200]
	for seed := range uint64(40) {
		chance, dir := rand.New(rand.NewPCG(seed, 2)), t.TempDir()
		var words, games []string
		word := func() string {
			words = append(words, fmt.Sprint("word", len(words), "x"))
			return words[len(words)-1]
		}
		for i := range 2 + chance.IntN(3) {
			games = append(games, reviewed(chance, moves, word))
			kifutest.Save(t, filepath.Join(dir, fmt.Sprint(i, ".sgf")), games[i])
		}
		text := exported(t, dir, "--unique")
		for _, word := range words {
			if !strings.Contains(text, word) {
				t.Fatalf("seed %d: %s is lost", seed, word)
			}
		}
		for i := range games {
			text = strings.Replace(text, exported(t, filepath.Join(dir, fmt.Sprint(i, ".sgf"))), "", 1)
		}
		if text != "" {
			t.Fatalf("seed %d: this is no copy as it stands:\n%s", seed, text)
		}
	}
}

func TestGamesThatPartStayApart(t *testing.T) {
	moves := kifutest.Replay(t, read(t, "../testdata/games/even-19x19.sgf")).Record.Moves[:160]
	other := slices.Clone(moves)
	copy(other[150:], slices.Concat(moves[156:], moves[150:156]))
	for _, header := range []string{"PB[bot]PW[bot]", "PC[(CGOS)]"} {
		path := filepath.Join(t.TempDir(), "games.sgf")
		kifutest.Save(t, path, kifutest.Game{Width: 19, Height: 19, Moves: moves}.SGF(header)+
			kifutest.Game{Width: 19, Height: 19, Moves: other}.SGF(header))
		if got := len(kifutest.ReadAll(t, exported(t, path, "--unique"))); got != 2 {
			t.Errorf("%s: %d games", header, got)
		}
	}
}

var sources = []string{
	"",
	"RU[Japanese]",
	"BR[9p]",
	"PC[KGS]RU[AGA]",
	"PC[OGS]RU[Japanese]DT[2016-01-01]",
	"PC[OGS]RU[Ing]",
	"AP[foxwq]KM[0]",
	"AP[foxwq]KM[375]RU[Chinese]",
	"PC[IGS]",
	"PC[Dragon Go Server]",
	"PC[(CGOS)]",
	"AP[Minigo_sgfgenerator]",
	"US[GoGoD95]",
	"PB[Leela Zero]PW[Leela Zero]",
	"KO[6.5]",
	"AP[Tygem GIB]",
	"AP[WBaduk NGF]",
	"AP[Pandanet UGF]",
	"RU[koPOSITIONALscoreAREAtaxNONEsui1]KM[7]",
	"RU[koSIMPLEscoreTERRITORYtaxSEKIsui0]KM[6]",
}

func TestExportChangesNoCount(t *testing.T) {
	var text strings.Builder
	for _, name := range []string{"seki-decides", "even-19x19"} {
		record := kifutest.Replay(t, read(t, "../testdata/games/"+name+".sgf")).Record
		plays := slices.DeleteFunc(slices.Clone(record.Moves), func(m rules.Move) bool { return m.Pass })
		for i, source := range sources {
			for _, ending := range [][2]int{{0, 0}, {0, 2}, {0, 4}, {4, 0}, {12, 2}} {
				game := kifutest.Game{Width: record.Width, Height: record.Height, Moves: slices.Clone(plays[:len(plays)-ending[0]])}
				for range ending[1] {
					game.Moves = append(game.Moves, rules.Move{Color: game.Moves[len(game.Moves)-1].Color.Opponent(), Pass: true})
				}
				text.WriteString(game.SGF(source + []string{"RE[B+0.5]", "RE[W+3.5]", "RE[B+]"}[i%3]))
			}
		}
	}
	t.Chdir(t.TempDir())
	kifutest.Save(t, "in.sgf", text.String())
	counts := func(path string) (rows []string) {
		out, _ := kifu(t, "score", path, "--rules", "record,pass-stones,japanese", "--format", "jsonl")
		for line := range strings.Lines(out) {
			f := facts(t, line)
			rows = append(
				rows,
				fmt.Sprintln(f["rules"], f["komi"], f["recorded"], f["margins"], f["verdict"], f["verdict_rules"]),
			)
		}
		return rows
	}
	before := counts("in.sgf")
	for _, flags := range [][]string{nil, {"--mark"}} {
		kifutest.Save(t, "out.sgf", exported(t, append(flags, "in.sgf")...))
		if again := exported(t, append(flags, "out.sgf")...); again != read(t, "out.sgf") {
			t.Errorf("%v: a second export changes the first", flags)
		}
		for i, after := range counts("out.sgf") {
			if after != before[i] {
				t.Errorf("%v: game %d, %s: %swas %s", flags, i+1, sources[i/5%len(sources)], after, before[i])
			}
		}
	}
}

func TestExportNamesAGuessedEncoding(t *testing.T) {
	var complaints strings.Builder
	args := []string{"export", "../testdata/cases/enc-gbk-no-ca.sgf", "../testdata/cases/enc-utf8-no-ca.sgf", "-o", t.TempDir()}
	execute(t.Context(), args, streams{nil, &complaints, &complaints})
	if got := complaints.String(); !strings.Contains(got, "gbk-no-ca.sgf as GB18030") || strings.Contains(got, "utf8") {
		t.Error(got)
	}
}
