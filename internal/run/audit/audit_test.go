package audit

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/run/entry"
	"kifu/internal/run/fixes"
	"kifu/internal/run/query"
	"kifu/internal/run/results"
	"kifu/internal/run/row"
	"kifu/scoring"
)

// run audits some records. A game of the table is "black,white,result", in rounds from 1.
type run struct {
	verbose, boards bool
	table           string
	known           fixes.Baseline
	require, where  string
	ignore          []string
	// secondPath is the number of the first game that comes from another.
	secondPath int
}

func (r run) list(t *testing.T, games ...string) *List {
	t.Helper()
	counting := func(int) scoring.Options { return scoring.Options{} }
	e := &Examiner{Referee: row.Referee{Options: counting}, Verbose: r.verbose, Boards: r.boards}
	if r.require != "" {
		catalog := row.NewCatalog(nil)
		where, err := query.Compile(r.require, catalog)
		if err != nil {
			t.Fatal(err)
		}
		where.Split(catalog)
		e.Require = query.All{where}
	}
	if e.Replay.Ignore = r.ignore; r.where != "" {
		where, err := query.Compile(r.where, row.NewCatalog(nil))
		if err != nil {
			t.Fatal(err)
		}
		e.Where = where
	}
	list, err := NewList(e)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(list.Close)
	if list.Known = r.known; r.table != "" {
		path := filepath.Join(t.TempDir(), "table.csv")
		kifutest.Save(t, path, r.table)
		list.Table, err = results.Read(path)
	}
	for i, record := range kifutest.ReadAll(t, strings.Join(games, "\n")) {
		game := entry.Game{Name: "games.sgf", Number: i + 1, Record: record}
		if r.secondPath > 0 && game.Number >= r.secondPath {
			game.Path = 1
		}
		err = errors.Join(err, list.Add(e.Examine(0, game)))
	}
	if err := errors.Join(err, list.Compare(t.Context())); err != nil {
		t.Fatal(err)
	}
	return list
}

// expect takes the game, the code and any fix of each problem, and then after a colon words of their messages.
func (r run) expect(t *testing.T, want string, games ...string) {
	t.Helper()
	var got, messages []string
	for _, p := range r.list(t, games...).Ranked() {
		got = append(got, strings.TrimSpace(fmt.Sprint(p.Game, " ", p.Code, " ", p.Property, " ", p.Value)))
		messages = append(messages, p.Message)
	}
	want, says, _ := strings.Cut(want, ": ")
	if strings.Join(got, "; ") != want || !strings.Contains(strings.Join(messages, "; "), says) {
		t.Errorf("got  %s: %q\nwant %s: %s", strings.Join(got, "; "), messages, want, says)
	}
}

// board has Black five points ahead before the komi.
const board = "SZ[5]RU[Chinese]AB[ca:ce]AW[da:de]TB[aa:be]TW[ea:ee]"

// played is a resigned game. Those of one seed have the same moves.
func played(seed int, header string) string {
	text := "(;" + header
	if !strings.Contains(header, "RE[") {
		text += "RE[B+T]"
	}
	// Each player keeps to every fourth line, so that nothing is captured.
	order := rand.New(rand.NewPCG(uint64(seed), 0)).Perm(19 * 4)
	for _, n := range order[:35] {
		text += fmt.Sprintf(";B[%c%c];W[%[1]c%[3]c]", 'a'+n%19, 'a'+n/19*4, 'c'+n/19*4)
	}
	return text + ")"
}

// some makes games that differ in nothing but their moves.
func some(n int, header string) string {
	var games []string
	for i := range n {
		games = append(games, played(100*len(header)+i, header))
	}
	return strings.Join(games, "")
}

func TestTheOrderAndTheFixes(t *testing.T) {
	games := []string{
		"(;BR[9p]RE[B+R];B[pd];W[dd])",
		"(;PB[a]KM[0.5]RE[B+6.5]" + board + ")",
		"(;PB[b]KM[0.5]RE[W+4.5]" + board + ")",
		"(;PB[c]KM[55]RE[W+0.5]" + board + ")",
		"(;SZ[9];B[cc];W[gg];W[gg];B[gc])",
		"(;SZ[9]PC[KGS];B[dd];W[ff];W[ff];B[gc])",
		"(;SZ[0])",
		"(;C[a] b];B[qq])",
		"(;DT[?]RE[X+];B[qa])",
		"(;DT[soon];B[qb])",
		"(;KM[6.5]RE[B+2.5];B[qc])",
		"(;SZ[9];B[aa];W[cc];W[bb])",
		"(;SZ[9]PC[KGS];B[ab];W[bb];W[cc])",
	}
	const want = "7 limit; 5 occupied 3 remove; 6 occupied; 4 bad-komi KM 5.5; 10 bad-date; 3 contradicts; 2 contradicts; 12 turn 3 B B8"
	run{}.expect(t, want+": (line 7)", games...)
	run{verbose: true}.expect(t, want+"; 1 doubtful; 8 bare-bracket; 9 bad-date; 9 bad-result; 11 unfinished; 13 turn", games...)
}

func TestAMoveThatWasReallyPlayed(t *testing.T) {
	const ko = "SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb]"
	run{}.expect(t, "1 ko: really played, as a server", "(;PC[KGS]"+ko+")")
	for _, game := range []string{"(;RE[B+F]" + ko + ";B[ee])", "(;RE[B+R]" + ko + ")"} {
		run{}.expect(t, "", game)
		run{verbose: true, ignore: []string{"no-liberties"}}.expect(t, "1 ko: really played, and lost the game", game)
	}
	for _, game := range []string{"(;RE[W+R]" + ko + ")", "(;RE[B+R]" + ko + ";B[ee])", "(;RE[B+R];B[aa];W[aa])"} {
		if p := (run{}).list(t, game).Ranked()[0]; strings.Contains(p.Message, "really") {
			t.Error(p.Message)
		}
	}
}

func TestARowTellsOfItsGame(t *testing.T) {
	long := strings.Repeat("é", 201)
	list := run{boards: true, require: `komi == 6.5`}.list(t, "(;PB[a]PW[b]DT[2020]GC[Odd.]KM[0.5]RE[W+4.5]"+board+")",
		played(1, "KM[6.5]C["+long+"]"), played(1, "KM[6.5]RE[W+T]C["+long+"]"))
	problems := list.Ranked()
	want := "[{file games.sgf} {game 1} {code requirement} {message komi is 0.5, but the requirement is komi == 6.5} {property <nil>} " +
		"{value <nil>} {move <nil>} {record_chance <nil>} {fingerprint " + problems[0].Fingerprint + "} {fault_chance <nil>} {black a} {white b} {date 2020} {comment Odd.}]"
	if got := fmt.Sprint(Facts.Of(problems[0])); got != want {
		t.Error(got)
	}
	if fault, _ := Facts.Of(problems[1])[9].Value.(float64); fault < 0.9 || problems[2].Comment != long[2:]+"…" {
		t.Errorf("%v in %+v", fault, problems)
	}
	for _, p := range problems {
		if p.Row == nil || p.Row.Steps == nil || p.Row.Game != p.Game {
			t.Errorf("no board for %+v", p)
		}
	}
	if got := fmt.Sprint(list.Totals()); !strings.HasPrefix(got, "[{games Games 3 0} {problems Problems 3 0} {conflict Problems: conflict 1 0} {contradicts") {
		t.Error(got)
	}
}

func TestABaseline(t *testing.T) {
	path := filepath.Join(t.TempDir(), "known.csv")
	kifutest.Save(t, path, "file,game,code\ngames.sgf,1,limit\n")
	known, _ := fixes.ReadBaseline(path)
	list := run{known: known}.list(t, "(;SZ[0])(;DT[soon])(;SZ[0])(;SZ[0])")
	if n := len(list.Ranked()); n != 3 || !strings.HasSuffix(fmt.Sprint(list.Totals()), "limit 2 0} {bad-date Problems: bad-date 1 0} {known Known from the baseline 1 0}]") {
		t.Error(n, list.Totals())
	}
}

func TestNames(t *testing.T) {
	const usual, slip = "PB[Qiu Junya]", "PB[Qiu Jnuya]C[]"
	for header, want := range map[string]string{
		"PW[Qiu Jnuya]C[]":           "1 odd-name: is in 1 game, and is spelt much like Qiu Junya, who is in 3",
		"PW[junya qiu]C[]":           "",
		"PB[Qi uJunya]C[]":           "1 odd-name",
		"PB[Qiu Junya (b)]":          "",
		"PB[Liu Junya]PW[Qiu Junya]": "",
		"PB[Qiu Jnuya]BR[9d]PC[KGS]": "",
	} {
		run{}.expect(t, want, played(0, header), some(3, usual))
	}
	run{}.expect(t, "", played(0, slip), some(2, usual))
	run{}.expect(t, "", some(2, slip), some(19, usual))
	run{}.expect(t, "1 odd-name; 2 odd-name", some(2, slip), some(20, usual))
	run{}.expect(t, "1 odd-name: like Liu Junya", played(0, "PB[Niu Junya]"), some(3, usual), some(4, "PB[Liu Junya]C[]"))
	run{verbose: true}.expect(t, "1 odd-name", played(0, "PW[junya qiu]"), some(3, usual))
	run{}.expect(t, "1 odd-name PB Eva Abel: in the copy games.sgf #2", played(0, "PB[Eva Able]"), played(0, "PB[Eva Abel]"), some(2, "PB[Eva Abel]"))
	run{}.expect(t, "", played(0, "PB[Eva Able]"), played(0, "PB[Eva Abel]"), some(1, "PB[Eva Abel]"))
}

func TestAFixLeavesNoNewProblem(t *testing.T) {
	run{}.expect(t, "1 bad-komi KM 6.5", "(;KM[65]RE[B+R];B[aa])")
	run{}.expect(t, "1 bad-komi", "(;KM[65]RE[B+6];B[aa])")
	run{require: "komi > 7"}.expect(t, "1 bad-komi", "(;KM[65]RE[B+R];B[aa])")
}

func TestWhereAndIgnoreChooseOnlyWhatIsListed(t *testing.T) {
	const usual, odd = "EV[Cup]KM[6.5]", "EV[Cup]KM[5.5]PB[a]"
	run{where: `black == "a"`}.expect(t, "1 odd-komi", some(1, odd), some(7, usual), "(;DT[soon])")
	run{where: `black != "a"`}.expect(t, "", some(1, odd), some(7, usual))
	run{where: `black == "a"`}.expect(t, "", some(7, odd), some(1, usual+"PB[a]C[]"), some(20, usual))
	run{ignore: []string{OddKomi}}.expect(t, "", some(1, odd), some(7, usual))
}

func TestEvents(t *testing.T) {
	dated := func(n, year int) string { return some(n, fmt.Sprintf("EV[Cup]DT[%d]C[%*s]", year, year%50, "")) }
	run{}.expect(t, "1 odd-date: dated 2005, but 5 of the 6 dated games of its event are from 2010 to 2012", dated(1, 2005), dated(4, 2010), dated(1, 2012))
	run{}.expect(t, "9 odd-date; 10 odd-date: are from 2010", dated(8, 2010), dated(2, 2015))
	run{}.expect(t, "", dated(1, 2006), dated(5, 2010))
	run{}.expect(t, "", dated(1, 1990), dated(4, 2010))
	run{}.expect(t, "", dated(2, 1990), dated(7, 2010))
	run{}.expect(t, "", played(0, "DT[1990]"), some(9, "DT[2010]"))

	const usual, odd = "EV[Cup]KM[6.5]", "EV[Cup]KM[5.5]C[]"
	run{}.expect(t, "1 odd-komi: its komi is 5.5, but 7 of the 8 even games", some(1, odd), some(7, usual))
	run{}.expect(t, "", some(1, odd), some(6, usual))
	run{}.expect(t, "", some(2, odd), some(27, usual))
	run{}.expect(t, "1 odd-komi; 2 odd-komi", some(2, odd), some(28, usual))
	run{}.expect(t, "", "(;EV[Cup]KM[0.5]HA[2]AB[dd][pp])(;EV[Cup])", some(7, usual))
	run{}.expect(t, "", "(;"+odd+"RE[W+0.5]"+board+")", some(7, usual))
	run{}.expect(t, "1 contradicts; 1 odd-komi", "(;"+odd+"RE[W+6.5]"+board+")", some(7, usual))
	run{verbose: true}.expect(t, "1 odd-komi: bears out its own", "(;"+odd+"RE[W+0.5]"+board+")", some(7, usual))
	run{}.expect(t, "1 contradicts KM 6.5: 2 of the 3 even games", "(;EV[Cup]KM[0.5]RE[W+1.5]"+board+")", some(2, usual))
	run{}.expect(t, "1 contradicts", "(;EV[Cup]KM[0.5]RE[W+1.5]"+board+")", some(1, usual))
}

func TestCopies(t *testing.T) {
	const first = "PB[Eva Abel]PW[Ivo Brandt]EV[Cup]RO[2]DT[2010-05-01]KM[6.5]"
	for change, want := range map[[2]string]string{
		{"RO[2]", "RO[2]RE[W+T]"}:            "2 conflict: this copy has result W+T, but games.sgf has result B+T",
		{"KM[6.5]", "KM[5.5]"}:               "2 conflict: this copy has komi 5.5, but games.sgf has komi 6.5",
		{"KM[6.5]", "C[]"}:                   "",
		{"05-01", "05-05"}:                   "2 conflict: this copy has date 2010-05-05",
		{"05-01", "05-04"}:                   "",
		{"-05-01", ""}:                       "",
		{"2010-05-01", "2011"}:               "2 conflict",
		{"RO[2]", "RO[Round 02]"}:            "",
		{"RO[2]", "RO[Final]"}:               "",
		{"RO[2]", "RO[3]"}:                   "2 two-pairings: this is round 3, but games.sgf has the same moves as round 2",
		{"RO[2]", "RO[1st stage]"}:           "",
		{"RO[2]", "RO[1st stage, round 2]"}:  "",
		{"Ivo Brandt", "Iwo Brant"}:          "",
		{"Ivo Brandt", "Johann Brandt, 3d"}:  "",
		{"Cup]RO[2]", "Open]RO[3]"}:          "",
		{"Eva Abel", "Abel Eva"}:             "",
		{"Eva Abel", "李世石"}:                  "",
		{"Eva Abel", ""}:                     "",
		{"Ivo Brandt", "Lia Costa"}:          "2 two-pairings: as the game of Eva Abel and Ivo Brandt",
		{"PB[Eva Abel]PW", "PW[Eva Abel]PB"}: "2 conflict: this copy has Ivo Brandt as Black",
	} {
		run{}.expect(t, want, played(0, first+"GN[x]"), played(0, strings.Replace(first, change[0], change[1], 1)))
	}
	run{secondPath: 2}.expect(t, "", played(0, "PB[Lee Sedol]"), played(0, "PB[Yi Se-tol]"))
	run{secondPath: 2}.expect(t, "2 two-pairings", played(0, "PB[Lee Sedol]EV[Cup]"), played(0, "PB[Cho Chikun]EV[Cup]"))
	run{}.expect(t, "3 conflict: games.sgf #2 has result B+T", played(0, "RE[B+]"), played(0, "RE[B+T]"), played(0, "RE[B+R]"))
}

func TestAResultNeedsASecondSign(t *testing.T) {
	// Each player fills three lines, and has a fourth as territory.
	moves := ""
	for _, columns := range []string{"df", "bh", "ai"} {
		for y := 'a'; y <= 'i'; y++ {
			moves += fmt.Sprintf(";B[%c%c];W[%c%[2]c]", columns[0], y, columns[1])
		}
	}
	game := func(result string) string {
		return "(;SZ[9]RU[Chinese]KM[0.5]RE[" + result + "]" + moves + "TB[ca:ci]TW[ga:gi])"
	}
	right, wrong := game("W+0.5"), game("W+9.5")
	run{}.expect(t, "1 contradicts", wrong)
	run{}.expect(t, "1 contradicts RE W+0.5: the copy games.sgf #2 has W+0.5", wrong, right)
	run{}.expect(t, "2 contradicts RE W+0.5", right, wrong)
	run{}.expect(t, "2 contradicts; 1 contradicts; 2 conflict", wrong, game("W+8.5"))

	const ab, ba = "]PB[Eva Abel]PW[Ivo Brandt", "]PW[Eva Abel]PB[Ivo Brandt"
	run{}.expect(t, "1 contradicts: the winner may be swapped, or the names exchanged", game("B+0.5"+ab))
	run{}.expect(t, "1 contradicts RE W+0.5", game("B+0.5"+ab), game("W+0.5"+ab))
	const exchange = "1 contradicts RE W+0.5; 1 contradicts PB Ivo Brandt; 1 contradicts PW Eva Abel: together"
	run{}.expect(t, exchange, game("B+0.5"+ab), game("W+0.5"+ba))
	for table, want := range map[string]string{
		"black,white,result\nEva Abel,Ivo Brandt,0-1":         "1 contradicts RE W+0.5: line 2 of the table has W+",
		"black,white,result\nIvo Brandt,Eva Abel,0-1":         exchange,
		"black,white,result\nEva Abel,Ivo Brandt,1-0":         "1 contradicts",
		"black,white,result\nEva Abel,Ivo Brandt,B+2.5":       "1 against-table; 1 contradicts: has B+2.5, but",
		"1 Brandt Ivo 1d XX 2+\n2 Abel Eva 1d XX 1-":          "1 contradicts RE W+0.5",
		"1 Brandt Ivo 1d XX 2-\n2 Abel Eva 1d XX 1+":          "1 contradicts",
		"black,white,result,komi\nEva Abel,Ivo Brandt,b,-0.5": "1 contradicts KM -0.5: line 2 of the table has a komi of -0.5",
	} {
		run{table: table}.expect(t, want, game("B+0.5"+ab))
	}
}

func TestATableOfResults(t *testing.T) {
	const table = "round,black,white,result,komi,handicap\n1,Abel Eva,Brändt Ivo,B+,6.5,0\n2,Costa Lia,Abel Eva,B+\n" +
		"3,Brändt Ivo,Costa Lia,W+F\n4,Abel Eva,Costa Lia,B+\n"
	const first = "RO[1]PB[Eva Abel]PW[IVO BRANDT]KM[6.5]"
	rest := played(2, "PB[Eva Abel]PW[Lia Costa]") + played(3, "PB[Lia Costa]PW[Eva Abel]")
	for change, want := range map[[2]string]string{
		{"", ""}: "", {"RO[1]", ""}: "", {"KM[6.5]", ""}: "", {"RO", "RE[?]RO"}: "", {"RO", "HA[1]RO"}: "",
		{"RO", "RE[W+T]RO"}:                         "1 against-table: line 2 of the table has a win for Abel Eva, but the record says W+T",
		{"KM[6.5]", "RE[Void]"}:                     "1 against-table",
		{"IVO BRANDT", "Somebody"}:                  "1 odd-name",
		{"KM[6.5]", "RE[Draw]"}:                     "1 against-table",
		{"PB[Eva Abel]PW", "RE[W+T]PW[Eva Abel]PB"}: "1 against-table: Abel Eva as Black, but the record has IVO BRANDT",
		{"6.5", "7.5"}:                              "1 against-table: a komi of 6.5, but the record has 7.5",
		{"KM[6.5]", "KM[0.5]HA[2]AB[sr][qr]PL[B]"}:  "1 against-table: a handicap of 0, but the record has 2",
		{"RO[1]", "RO[5]"}:                          "1 against-table: round 1, but the record has round 5",
		{"Eva Abel", "Eva Abele"}:                   "1 odd-name PB Eva Abel: the record has Eva Abele, but this is the game of Abel Eva and Brändt Ivo in round 1",
		{"IVO BRANDT", "Ivo B."}:                    "1 odd-name PW Brändt Ivo",
		{"RO[1]PB[Eva Abel]", "PB[Somebody]"}:       "1 no-pairing; 0 no-record: on line 2, has no record",
	} {
		run{table: table}.expect(t, want, played(1, strings.Replace(first, change[0], change[1], 1)), rest)
	}
	run{table: table}.expect(t, "2 two-records: is in games.sgf too", played(1, first), played(1, first), rest)
	run{table: table}.expect(t, "2 no-pairing: no game of Eva Abel and X", played(1, first), played(4, "RO[1]PB[Eva Abel]PW[X]"), rest)
	run{table: "black,white,result\nLiu Junya,A,B+\nQiu Junya,A,B+\n"}.expect(t, "2 no-pairing; 0 no-record",
		played(1, "PB[Liu Junya]PW[A]"), played(2, "PB[Niu Junya]PW[A]"))
}

func TestRecordsArePairedByAllThatIsKnown(t *testing.T) {
	const table = "round,black,white,result\n1,A,B,1-0\n2,A,B,0-1\n3,B,A,1-0\n"
	first, second, third := played(1, "PB[A]PW[B]DT[2020-01-01]"), played(2, "PB[A]PW[B]DT[2020-01-02]RE[W+T]"), played(3, "PB[B]PW[A]")
	run{table: table}.expect(t, "", third, second, first)
	run{table: table}.expect(t, "3 against-table: line 2", third, second, strings.Replace(first, "B+T", "W+T", 1))
	run{table: table}.expect(t, "", third, second, first, "(;PB[A]PW[Bye]RE[B+F])")
	run{table: table, verbose: true}.expect(t, "4 no-pairing: bye", third, second, first, "(;PB[A]PW[Bye]RE[B+F])")

	const dated = "date,black,white,result,handicap\n2020-01-01,A,B,1-0,1\n2020-02-01,A,B,1-0,0\n"
	run{table: dated}.expect(t, "", played(1, "PB[A]PW[B]DT[2020-02-01]KM[6.5]"), played(2, "PB[A]PW[B]KM[0.5]"))
	run{table: dated}.expect(t, "1 against-table; 2 against-table: the date 2020-02-01, but",
		played(1, "PB[A]PW[B]DT[2020-01-01]KM[4]"), played(2, "PB[A]PW[B]DT[2021]"))
}
