package charset_test

import (
	"fmt"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/record/charset"
	"kifu/sgf"
)

func TestEncodings(t *testing.T) {
	for _, c := range []struct{ encoding, black, white string }{
		{"shift_jis", "山田の表", "黒番江"}, {"gbk", "王小明", "白方乗"}, {"big5", "黑方許功", "白方也"}, {"euc-kr", "김민수", "박지영"},
		{"euc-jp", "たなか", "やまだ"}, {"iso-2022-jp", "黒番ぽ", "白番ぼ"}, {"windows-1252", "Müller", "Françoise Brûlé"},
		{"windows-1251", "Иванов", "Петрова"}, {"utf-16le", "黒番", "白番"}, {"utf-16be", "黒番", "白番"},
	} {
		game := "PB[" + c.black + "]PW[" + c.white + "]SZ[9];B[aa]C[" + c.black + "])\n"
		for _, ca := range []string{"", "CA[" + c.encoding + "]", "CA[UTF-8]"} {
			records := kifutest.ReadAll(
				t,
				kifutest.Encode(t, c.encoding, strings.Repeat("(;"+strings.Replace(game, "SZ", ca+"SZ", 1), 3)),
			)
			for _, r := range records {
				if r.Black != c.black || r.White != c.white || r.Width != 9 || len(records) != 3 ||
					kifutest.Faults(r.Replay(sgf.ReplayOptions{})) != "" {
					t.Errorf("%s with %q: %d games of %q and %q on %d", c.encoding, ca, len(records), r.Black, r.White, r.Width)
					break
				}
			}
		}
	}
}

func TestDamagedTextStaysReadable(t *testing.T) {
	for _, text := range []string{"(;PB[黑方\xe5?\x9b]PW[白\xe6]SZ[9];B[aa])", "(;CA[GBK]PB[\xba\xda\xb7]SZ[9];B[aa])"} {
		if r := kifutest.Replay(t, text); r.Record.Width != 9 || !strings.HasPrefix(r.Record.Black, "黑") || kifutest.Faults(r) != "" {
			t.Errorf("%q: %q on %d, %s", text, r.Record.Black, r.Record.Width, kifutest.Faults(r))
		}
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]string{
		"utf8": "UTF-8", "SJIS": "Shift_JIS", "cp_932": "Shift_JIS", "gb2312": "GB18030", "ISO 8859-1": "Windows-1252",
		"KOI8-R": "KOI8-R", "IBM437": "IBM437", "Latin-2": "Latin-2", "klingon": "none", "": "none",
	} {
		got := "none"
		if c := charset.Lookup(name); c != nil {
			got = c.Name
		}
		if got != want {
			t.Errorf("%q is %s, want %s", name, got, want)
		}
	}
}

func TestWhatOutranksADeclaration(t *testing.T) {
	for _, c := range []struct{ written, text, declared, want string }{
		{"utf-8", "王小明", "gbk", "UTF-8 false"}, {"utf-8", "plain", "iso-2022-jp", "ISO-2022-JP false"},
		{"utf-8", "~{MuP!Cw~}", "hz-gb-2312", "HZ-GB-2312 false"}, {"iso-2022-jp", "黒番", "", "ISO-2022-JP true"},
		{"gbk", "王小明", "gbk", "GB18030 false"}, {"gbk", "王小明", "utf-8", "GB18030 true"}, {"gbk", "王小明", "utf-16", "GB18030 true"},
		{"gbk", "黑棋中盘胜利的对局", "latin1", "GB18030 true"}, {"gbk", "王小明", "koi8-r", "koi8-r false"},
		{"euc-kr", "김민수 흑 불계승", "gbk", "EUC-KR true"}, {"big5", "黑方", "big5", "Big5 false"},
		{"windows-1252", "Ça va, Zoë?", "", "Windows-1252 true"}, {"windows-1251", "Чёрные сдались", "", "Windows-1251 true"},
		{"shift_jis", "ﾀﾅｶの黒番です", "", "Shift_JIS true"}, {"euc-jp", "黒番の中押し勝ち", "", "EUC-JP true"},
		{"big5", "第三屆應氏盃決賽", "", "Big5 true"}, {"gbk", "第三届应氏杯决赛", "", "GB18030 true"},
	} {
		chosen, guessed := charset.Choose([]byte("["+kifutest.Encode(t, c.written, c.text)+"]"), charset.Lookup(c.declared))
		if got := fmt.Sprint(chosen.Name, " ", guessed); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestBytesThatGoTogether(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       int
	}{
		{"utf-8", "é", 1}, {"gbk", "\x81\x40", 2}, {"gbk", "\x80\x40", 1}, {"gbk", "\x81\x3f", 1}, {"gbk", "\x81", 1},
		{"sjis", "\x9f\\", 2}, {"sjis", "\xa0\\", 1}, {"sjis", "\xdf\\", 1}, {"sjis", "\xe0\\", 2},
		{"hz-gb-2312", "~{]]~}x", 6}, {"hz-gb-2312", "~{]\n~}", 1}, {"hz-gb-2312", "~{]~{~}", 1}, {"hz-gb-2312", "~{]]", 1}, {"hz-gb-2312", "x~}", 1},
	} {
		if set := charset.Lookup(c.name); set.Width([]byte(c.text)) != c.want || set.HidesASCII() != (c.name != "utf-8") {
			t.Errorf("%+v: got %d", c, set.Width([]byte(c.text)))
		}
	}
	if charset.UTF8.Count([]byte("黒é")) != 2 || charset.Lookup("gbk").Count([]byte("\xba\xda.")) != 2 || charset.IsASCII([]byte{0x80}) {
		t.Error("characters are miscounted")
	}
}

func TestAFileIsWrappedAgainAsItCame(t *testing.T) {
	for _, c := range [][2]string{{"utf-8", ""}, {"utf-8", "\uFEFF"}, {"utf-16le", ""}, {"utf-16le", "\uFEFF"}, {"utf-16be", ""}, {"utf-16be", "\uFEFF"}} {
		text, wrap := charset.Unwrap([]byte(kifutest.Encode(t, c[0], c[1]+"(;)")), nil)
		if string(text) != "(;)" || string(wrap([]byte("(;黒)"))) != kifutest.Encode(t, c[0], c[1]+"(;黒)") {
			t.Errorf("%q gives %q", c, text)
		}
	}
	if _, wrap := charset.Unwrap([]byte("(\x00;\x00)\x00\x00\xd8"), nil); wrap != nil {
		t.Error("half a character is taken to survive")
	}
}
