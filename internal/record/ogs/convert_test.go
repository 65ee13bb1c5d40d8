package ogs_test

import (
	"strings"
	"testing"

	"kifu/internal/record/builder"
	"kifu/internal/record/ogs"
	"kifu/rules"
)

// convert gives the SGF of a 9x9 game with some fields, which outrank the usual ones, or why it has none.
func convert(fields string) string {
	text, err := ogs.Convert([]byte(`{"width":9,"height":9,"rules":"japanese","moves":[],` + fields + `}`))
	if err != nil {
		return err.Error()
	}
	return string(text)
}

func TestFields(t *testing.T) {
	const finished = `"phase":"finished","outcome":"2.5 points","winner":"black","moves":"aabbcc",`
	for fields, want := range map[string]string{
		`"game_id":7,"game_name":"a]"`:     `PC[OGS: game 7]GN[a\]]RU[japanese]KM[6.5])`,
		`"rules":"","width":0,"height":0`:  "SZ[19:19]PC[OGS]RU[japanese]KM[6.5])",
		`"original_sgf":" (;SZ[5];B[aa])"`: "(;SZ[5];B[aa])",
		`"start_time":1700000000`:          "DT[2023-11-14]",
		`"start_time":1700000000000`:       "DT[2023-11-14]",

		`"players":{"black":{"username":"a","rank":29.5},"white":{"username":"b","rank":30}}`:               "PB[a]BR[1k]PW[b]WR[1d]",
		`"players":{"black":{"rank":37,"pro":1},"white":{"rank":1039}}`:                                     "BR[1p]WR[3p]",
		`"players":{"black":{"rank":36,"pro":true},"white":{"rank":0}}`:                                     "BR[7d]WR[30k]",
		`"rengo_teams":{"black":[{"id":4,"username":"a","rank":-1},{"username":"b","rank":20}]},"winner":4`: "PB[a & b]BR[? & 10k]RU[japanese]KM[6.5]RE[B+]",

		`"winner":"white","outcome":"Timeout"`:       "RE[W+T]",
		`"winner":"white","outcome":"Disconnection"`: "RE[W+F]",
		`"winner":"white","outcome":"r"`:             "RE[W+R]",
		`"winner":"white","outcome":"Cancellation"`:  "RE[Void]",
		`"outcome":"0 points"`:                       "RE[Draw]",
		`"annulled":true,"gamedata":{"moves":[]}`:    "RE[Void]",

		`"time_control":{"system":"byoyomi","main_time":600,"periods":5,"period_time":30}`:                                    "TM[600]OT[5x30 byo-yomi]",
		`"time_control":{"time_control":"simple","per_move":9}`:                                                               "KM[6.5]OT[9 simple]",
		`"time_control":"hourglass"`:                                                                                          "OT[hourglass]",
		`"moves":[[0,1,1500],[2,3,0]],"chat_log":[{"username":"a","body":"hi"},{"username":"b","body":"gg","move_number":9}]`: "C[a: hi];B[ab]KT[1.5];W[cd]C[b: gg])",

		`"handicap":1`:                 "KM[0.5]HA[1])",
		`"handicap":3,"moves":"ee"`:    "AB[cg][gc][gg];W[ee]",
		`"handicap":2,"ogs_import":{}`: "AB[cc][gg])",
		`"handicap":4`:                 "AB[cg][gc][cc][gg])",
		`"handicap":2,"rules":"chinese","moves":"aa..bbcc"`:                          "HA[2];B[aa];B[bb];W[cc]",
		`"handicap":2,"width":8,"moves":"aabbcc"`:                                    "HA[2];B[aa];B[bb];W[cc]",
		`"moves":"!2aabb!0aa"`:                                                       ";AW[aa];B[bb];AE[aa]",
		`"moves":[[0,0,0,2,{"edited":true}],[1,1,0,2,{}],[1,1,0,0,{"edited":true}]]`: ";AW[aa];B[bb];AE[bb]",

		`"allow_self_capture":false,"allow_superko":true,"score_stones":false`: "RU[japanese]",
		`"allow_self_capture":true`:                                  "(" + builder.SelfCapture + ")",
		`"score_stones":true,"score_territory_in_seki":true`:         "(" + builder.ByArea + "; " + builder.SekiCounts + ")",
		`"allow_superko":false`:                                      rules.PositionalSuperko.String(),
		`"rules":"chinese","superko_algorithm":"ssk"`:                rules.SituationalSuperko.String(),
		`"rules":"chinese","allow_superko":true`:                     rules.SimpleKo.String(),
		`"rules":"chinese","handicap":2,"score_handicap":false`:      builder.NoCompensation,
		`"rules":"chinese","score_handicap":false`:                   "RU[chinese]",
		`"rules":"chinese","handicap":2,"aga_handicap_scoring":true`: builder.AfterFirst,
		`"rules":"aga","handicap":2`:                                 "RU[aga]",
		`"rules":"aga","handicap":2,"start_time":1400000000`:         builder.PerStone,

		finished + `"removed":"aabbdd"`:               "TB[bb]TW[aa]KN[dd])",
		finished + `"removed":[{"x":2,"y":2}]`:        "TW[cc]KN[])",
		finished + `"ogs":{"white_dead_stones":"bb"}`: "TB[bb]KN[])",
		finished + `"removed":7`:                      "the removed stones of this JSON cannot be read",
		`"moves":[[0,0],[52,0]]`:                      "move 2 of this JSON is on no board",
		`"moves":[[0,-1]]`:                            "move 1 of this JSON is on no board",
		`"moves":[[0]]`:                               "are not each [x, y]",
		`"moves":[[null,1]]`:                          "are not each [x, y]",
		`"rules":7`:                                   `"rules" has the wrong type`,
		`"width":"x"`:                                 `"width" has the wrong type`,
		`"a":`:                                        "is damaged",
		`"moves":"` + strings.Repeat("a", 2_000_002) + `"`: "past the limits",
	} {
		if got := convert(fields); !strings.Contains(got, want) {
			t.Errorf("%.200s\ngot  %.200s\nwant %s", fields, got, want)
		}
	}
}
