package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"kifu/scoring"
)

// InFlight is how many queries it takes to keep a GPU busy.
const InFlight = 16

// KataGo runs one process for all its callers: started when first needed, and replaced after any failure.
// It is safe for concurrent use. Call Close after use.
type KataGo struct {
	ctx     context.Context
	command []string
	// config is the file that kifu wrote, if it did.
	config string
	limit  time.Duration

	// turn is held by each query, and alone by one that was in flight when a process failed.
	turn sync.RWMutex

	mutex   sync.Mutex
	session *session
	// failedStarts counts the processes that have failed before any has answered. It is -1 once one has.
	failedStarts int
	failure      error
}

const cure = "install it with: micromamba install -c conda-forge katago"

// NewKataGo checks that the program and the network exist. commandLine may be empty, another
// program with any arguments, or a configuration file. The engine may be silent for no longer than limit.
func NewKataGo(ctx context.Context, network, commandLine string, limit time.Duration) (*KataGo, error) {
	command, err := split(cmp.Or(commandLine, "katago"))
	if _, missing := os.Stat(commandLine); missing == nil {
		command, err = []string{commandLine}, nil // its name may have spaces
	}
	if err != nil {
		return nil, err
	}
	if len(command) == 1 && strings.HasSuffix(command[0], ".cfg") {
		command = []string{"katago", "-config", command[0]}
	}
	if _, err := exec.LookPath(command[0]); err != nil {
		return nil, fmt.Errorf("the program %s was not found; name it with --engine, or %s", command[0], cure)
	}
	if info, err := os.Stat(network); err != nil || info.IsDir() {
		return nil, fmt.Errorf(
			"%s is no file; name a network, such as the one in var/katago/weights of conda-forge's katago",
			network,
		)
	}
	k := &KataGo{ctx: ctx, limit: limit}
	return k, k.complete(command, network)
}

// complete adds the arguments that a command lacks.
func (k *KataGo) complete(command []string, network string) (err error) {
	if !slices.Contains(command, "analysis") {
		options := slices.IndexFunc(command, func(word string) bool { return strings.HasPrefix(word, "-") })
		command = slices.Insert(command, int(min(uint(options), uint(len(command)))), "analysis")
	}
	if own := slices.Index(command[:len(command)-1], "-config"); own >= 0 {
		_, err = os.Stat(command[own+1])
	} else {
		err = k.writeConfig()
		command = append(command, "-config", k.config)
	}
	if !slices.Contains(command, "-model") {
		command = append(command, "-model", network)
	}
	k.command = command
	return err
}

func (k *KataGo) writeConfig() error {
	const config = `reportAnalysisWinratesAs = BLACK
maxVisits = 1
numAnalysisThreads = %[1]d
numSearchThreadsPerAnalysisThread = 1
nnMaxBatchSize = %[1]d
numEigenThreadsPerModel = %[2]d
nnCacheSizePowerOfTwo = 10
nnMutexPoolSizePowerOfTwo = 8
nnRandomize = false
`
	file, err := os.CreateTemp("", "kifu-katago-*.cfg")
	if err != nil {
		return err
	}
	k.config = file.Name()
	_, err = fmt.Fprintf(file, config, InFlight, min(runtime.GOMAXPROCS(0), InFlight))
	return errors.Join(err, file.Close())
}

// Close ends the process and removes the configuration.
func (k *KataGo) Close() {
	if k.session != nil {
		k.session.fail(errDied)
	}
	if k.config != "" {
		_ = os.Remove(k.config) // nothing more can be done about it
	}
}

// Opinion implements scoring.Analyst. A failure costs only the game that brings it about,
// since each that was in flight is asked about again by itself.
func (k *KataGo) Opinion(q *scoring.Question) (*scoring.Opinion, error) {
	k.turn.RLock()
	opinion, err := k.ask(q)
	k.turn.RUnlock()
	if errors.As(err, new(shared)) && k.ctx.Err() == nil {
		k.turn.Lock()
		defer k.turn.Unlock()
		return k.ask(q)
	}
	return opinion, err
}

func (k *KataGo) ask(q *scoring.Question) (*scoring.Opinion, error) {
	s, err := k.open()
	if err != nil {
		return nil, err
	}
	reply, err := s.ask(k.ctx, queryOf(q))
	if err != nil {
		return nil, err
	}
	return reply.opinion(q)
}

// open returns the running process. It gives up on an engine that never answers.
func (k *KataGo) open() (*session, error) {
	const mostFailedStarts = 4
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.session != nil {
		answered, failure := k.session.state()
		if failure == nil {
			return k.session, nil
		}
		if answered {
			k.failedStarts = -1
		} else if k.failedStarts >= 0 {
			k.failedStarts++
		}
		k.session, k.failure = nil, failure
	}
	if k.failedStarts >= mostFailedStarts {
		return nil, fmt.Errorf("it has not answered once: %w", k.failure)
	}
	p, err := start(k.command)
	if err != nil {
		return nil, err
	}
	k.session = newSession(p, k.limit)
	return k.session, nil
}
