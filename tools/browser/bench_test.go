package browser

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"
)

// stopwatch notes when the page last came to rest, and how long it had been busy.
const stopwatch = `new MutationObserver(() => {
	const { body } = document;
	if (body.getAttribute("aria-busy") === "true") body.dataset.since = performance.now();
	else body.dataset.took = performance.now() - body.dataset.since;
}).observe(document.body, { attributeFilter: ["aria-busy"] })`

// BenchmarkPage opens the page and counts the games of the folder KIFU_PRO, each beside the command line.
// KIFU_RELEASE_PAGE may name another build of the page, which then gets the same games.
func BenchmarkPage(b *testing.B) {
	files, _ := filepath.Glob(filepath.Join(os.Getenv("KIFU_PRO"), "*.sgf"))
	if len(files) == 0 {
		b.Skip("KIFU_PRO names no folder of games")
	}
	b.Run("today", func(b *testing.B) { benchmarkPage(b, counter, files) })
	if other := os.Getenv("KIFU_RELEASE_PAGE"); other != "" {
		b.Run("release", func(b *testing.B) { benchmarkPage(b, other, files) })
	}
}

func benchmarkPage(b *testing.B, path string, files []string) {
	p := openCounter(b, 1100)
	var ready, page, program []float64
	since := func(start time.Time) float64 { return float64(time.Since(start).Microseconds()) / 1000 }
	for b.Loop() {
		start := time.Now()
		p.visit("file://" + path)
		p.rest()
		ready = append(ready, since(start))
		p.eval(stopwatch)
		for _, file := range files[:min(len(files), 50)] {
			text, err := os.ReadFile(file)
			check(b, err)
			p.drop("game.sgf", text)
			took, err := strconv.ParseFloat(p.eval("document.body.dataset.took"), 64)
			check(b, err)
			start = time.Now()
			run(string(text), "score", "-")
			page, program = append(page, took), append(program, since(start))
		}
	}
	for name, times := range map[string][]float64{"ready": ready, "page": page, "command": program} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2], name+"-median-ms")
		b.ReportMetric(times[len(times)-1], name+"-most-ms")
	}
}
