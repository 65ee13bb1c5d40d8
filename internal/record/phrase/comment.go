package phrase

import "kifu/internal/record/words"

var (
	missingMoves = words.Pattern(`(?i)\bno (further|more|later|other) moves\b|\bincomplete (game|record)|` +
		`record is incomplete|` +
		`\b(moves?|rest of the game|endgame|ko fight)\b[^.;!?]{0,40}` +
		`\b(unknown|missing|omitted|lost|unrecorded|not (known|given|recorded|available))|` +
		`以下(省?略|不明|不詳|不详)|下略|手順不明|이하\s?(생략|줄임)`)
	penalty = words.Pattern(`(?i)\bpenal(ty|ties|i[sz]ed)\b|\bfined\b|[罚罰][点點目]|被[罚罰]|ペナルティ|벌점`)
)

// SaysMovesAreMissing reports whether a comment says that the game went on beyond its record.
func SaysMovesAreMissing(comment string) bool {
	return comment != "" && missingMoves().MatchString(comment)
}

// SpeaksOfPenalty reports whether a comment does, as when a player pays points for more time.
func SpeaksOfPenalty(comment string) bool { return comment != "" && penalty().MatchString(comment) }
