package code_test

import (
	"fmt"
	"log"
	"strings"

	"kifu/sgf"
	"kifu/sgf/code"
)

func Example() {
	reader, err := sgf.NewReader(strings.NewReader("(;SZ[9];B[ee];B[cc];W[ee])"), sgf.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	record, err := reader.Read()
	if err != nil {
		log.Fatal(err)
	}
	for _, finding := range record.Replay(sgf.ReplayOptions{Ignore: []string{code.Turn}}).Findings {
		if finding.Code == code.Occupied {
			fmt.Println("move", finding.Move, "is on a stone")
		}
	}
	// Output: move 3 is on a stone
}
