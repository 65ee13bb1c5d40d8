package odds

import (
	_ "embed"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"kifu/internal/model"
)

// The inputs of a weight. The first three are of the way, and the others of the game.
const (
	bias = iota
	cost
	stones
	small
	area
	open
	dame
	loose
	unsure
	inputs
)

var inputNames = [inputs]string{"bias", "cost", "stones", "small", "area", "open", "dame", "loose", "unsure"}

type row [inputs]float64

// Weights turn evidence into odds: the logarithm of each way's odds is a weighted sum of its inputs.
type Weights [kinds][causes]row

func (r *row) odds(in *row) float64 {
	const most = 6 // keeps a board unlike any that was fitted on within reason
	sum := 0.0
	for i := range r {
		sum += float64(r[i] * in[i]) // the conversion stops a fused multiply, which only some machines have
	}
	return math.Exp(min(sum, most))
}

// Of lists the weights of one kind, for fitting, and says which are biases.
func (w *Weights) Of(kind Kind) (weights []*float64, isBias []bool) {
	for c := range w[kind] {
		for i := range w[kind][c] {
			weights = append(weights, &w[kind][c][i])
			isBias = append(isBias, i == bias)
		}
	}
	return weights, isBias
}

// Features names those that a model must have been fitted on.
func Features() []string {
	return []string{strings.Join(kindNames[:], ", "), strings.Join(causeNames[:], ", "), strings.Join(inputNames[:], ", ")}
}

// Encode writes a line for each kind and cause.
func (w *Weights) Encode() string {
	var text strings.Builder
	for k := range w {
		for c := range w[k] {
			fmt.Fprintf(&text, "%-28s", kindNames[k]+", "+causeNames[c]+":")
			for _, weight := range w[k][c] {
				fmt.Fprintf(&text, " %6.2f", weight)
			}
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// Decode reads what Encode wrote.
func Decode(text string) *Weights {
	w := new(Weights)
	for n, line := range strings.Split(strings.TrimSpace(text), "\n") {
		_, numbers, _ := strings.Cut(line, ":")
		for i, number := range strings.Fields(numbers) {
			w[n/int(causes)][n%int(causes)][i], _ = strconv.ParseFloat(number, 64) // Encode wrote it
		}
	}
	return w
}

//go:embed model.txt
var modelFile string

// Model returns the built-in model. tools/fit writes it.
func Model() model.File { return model.MustDecode(modelFile, Features()) }

// Fitted returns the weights of the built-in model.
var Fitted = sync.OnceValue(func() *Weights { return Decode(Model().Parameters) })
