package phrase

// role is the part that a word plays in a phrase.
type role uint8

const (
	filler role = iota
	black
	white
	wins
	loses
	// by makes a winner of the player before it, unless a verb says otherwise.
	by
	// The ways to end a game. A player named with one of the first three, and no verb, has lost.
	resigns
	timesOut
	forfeits
	midGame
	decision
	draw
	void
	unfinished
	number
	fraction
	points
	zi
	moves
	komi
	reverseKomi
	noKomi
	minus
	unknown
)

// vocabulary holds the words of English, Chinese in both scripts, Japanese and Korean, separated by commas.
var vocabulary = map[role]string{
	black: "b,black,黑,黒,흑,先番",
	white: "w,white,白,백",
	wins:  "+,win,wins,won,winner,victory,beats,beat,defeats,胜,勝,赢,贏,获胜,獲勝,胜出,勝出,胜利,勝利,勝ち,かち,승,승리,이김",
	loses: "lose,loses,lost,loss,loser,defeated,负,負,败,敗,输,輸,負け,敗れ,判负,判負,告负,告負,패,패배,짐",
	by:    "by",
	resigns: "r,res,resign,resigns,resigned,resignation,gives up,gave up,concedes,conceded," +
		"投了,认输,認輸,认负,認負,投子,투료,항복",
	timesOut: "t,time,timeout,time out,time over,time up,timed out,times out," +
		"overtime,out of time,ran out of time,runs out of time," +
		"時間,时间,超时,超時,時間切れ,時間切,시간,시간초과",
	forfeits: "f,forfeit,forfeits,forfeited,forfeiture,default,defaults,defaulted,walkover,no show,no-show," +
		"withdraws,withdrew,withdrawn,withdrawal," +
		"illegal,illegal move,foul,disqualified,disqualification,offline,disconnect,disconnected,disconnection," +
		"犯规,犯規,违例,違例,弃权,棄權,棄権,不战,不戰,不戦,断线,斷線,掉线,掉線,反則,반칙,기권,부전,몰수,접속끊김",
	midGame:  "中盘,中盤,中押,中押し,不计,不計,불계",
	decision: "j,v,aw,decision,adjudication,judge,jury,score,count,counting,判定,판정",
	draw:     "d,d+j,draw,drawn,tie,tied,jigo,和,和棋,和局,平局,持碁,ジゴ,引き分け,引分,引分け,무승부,빅,화국",
	void:     "void,no result,no contest,annulled,both lost,both lose,无胜负,無勝負,无效,無效,無効,双负,雙負,両負け,무효",
	unfinished: "?,unfinished,not finished,incomplete,unknown,adjourned,suspended," +
		"打ち掛け,打掛,打掛け,打挂,暂无结果,暫無結果,无结果,未结束,进行中,未完,不明,不详,不詳,미완",
	points:      "point,points,pt,pts,moku,目,点,點,집,호",
	zi:          "zi,子",
	moves:       "move,moves,手,수",
	komi:        "komi,贴,貼,贴还,貼還,贴目,貼目,コミ,込,込み,덤,공제",
	reverseKomi: "reverse komi,白贴,白貼,倒贴,倒貼,逆贴,逆貼,逆コミ,逆込,역덤",
	noKomi:      "no komi,without komi,不贴,不貼,不贴目,不貼目,无贴目,無貼目,コミなし,コミ無し,込なし,덤 없음,덤없음",
	minus:       "-,−,minus",
	filler: "a,an,and,the,of,on,in,to,for,with,after,due,via,through,game,result,has,is,was,'s,’s,player," +
		"in overtime,during overtime,in byoyomi,in byo-yomi,in byo yomi,total,totals,总计,總計,合计,合計," +
		"棋,方,番,共,完,止,以,于,於,因,执,執,又,了,结果,結果,の,が,で,と,を,は,まで,にて,により,以下略,出し," +
		"이,가,은,는,의,으로,로,끝,완,이하줄임",
}

// spelledNumbers are words with a value. Those below 1 are fractions.
var spelledNumbers = map[string]float64{
	"half":   0.5,
	"半":      0.5,
	"반":      0.5,
	"½":      0.5,
	"二分之一":   0.5,
	"¼":      0.25,
	"四分之一":   0.25,
	"¾":      0.75,
	"四分之三":   0.75,
	"one":    1,
	"two":    2,
	"three":  3,
	"four":   4,
	"five":   5,
	"six":    6,
	"seven":  7,
	"eight":  8,
	"nine":   9,
	"ten":    10,
	"eleven": 11,
	"twelve": 12,
}
