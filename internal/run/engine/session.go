package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"time"
)

// session is one process of KataGo's, which answers many queries in any order.
type session struct {
	*process
	limit time.Duration
	// silence runs while queries wait, and starts again at each answer.
	silence *time.Timer
	writing sync.Mutex
	// ended is closed once failure is set.
	ended chan struct{}
	once  sync.Once

	mutex    sync.Mutex
	waiting  map[string]chan *reply
	asked    int
	answered bool
	failure  error
}

// shared is a failure that any of several queries may have caused.
type shared struct{ error }

func newSession(p *process, limit time.Duration) *session {
	s := &session{process: p, limit: limit, ended: make(chan struct{}), waiting: map[string]chan *reply{}}
	s.silence = time.AfterFunc(time.Hour, func() { s.fail(fmt.Errorf("no answer within %s", limit)) })
	go s.listen()
	return s
}

func (s *session) state() (answered bool, failure error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.answered, s.failure
}

// fail ends the process, and with it every query that waits.
func (s *session) fail(why error) {
	s.once.Do(func() {
		s.silence.Stop()
		s.stop()
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.failure = s.explain(why)
		if len(s.waiting) != 1 {
			s.failure = shared{s.failure}
		}
		close(s.ended)
	})
}

func (s *session) listen() {
	for s.lines.Scan() {
		r := new(reply)
		err := json.Unmarshal(s.lines.Bytes(), r)
		if err != nil || r.Warning != "" || r.IsDuringSearch { // none of these ends a query
			continue
		}
		if r.ID == "" && r.Error != "" {
			s.fail(fmt.Errorf("it refused: %.200s", r.Error))
		} else {
			s.deliver(r)
		}
	}
	s.fail(errDied)
}

func (s *session) deliver(r *reply) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	waiter := s.waiting[r.ID]
	if waiter == nil {
		return
	}
	waiter <- r
	delete(s.waiting, r.ID)
	s.answered = true
	s.silence.Stop()
	if len(s.waiting) > 0 {
		s.silence.Reset(s.limit)
	}
}

func (s *session) ask(ctx context.Context, q *query) (*reply, error) {
	answer := make(chan *reply, 1)
	s.mutex.Lock()
	if s.failure != nil {
		s.mutex.Unlock()
		return nil, shared{errors.New("it had just ended")}
	}
	s.asked++
	q.ID = strconv.Itoa(s.asked)
	if s.waiting[q.ID] = answer; len(s.waiting) == 1 {
		s.silence.Reset(s.limit)
	}
	s.mutex.Unlock()

	defer context.AfterFunc(ctx, func() { s.fail(ctx.Err()) })()
	s.writing.Lock()
	err := json.NewEncoder(s.in).Encode(q)
	s.writing.Unlock()
	if err != nil {
		s.fail(errDied)
	}
	select {
	case r := <-answer:
		return r, nil
	case <-s.ended:
		if len(answer) > 0 {
			return <-answer, nil
		}
		return nil, s.failure
	}
}
