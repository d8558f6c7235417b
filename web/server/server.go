// Package server carries the live page and its questions over HTTP, for this computer alone.
package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"time"

	"deathsdoor/scenarios"
	"deathsdoor/web/live"
)

// Serve listens on 127.0.0.1 until ctx is cancelled, and tells ready the address.
func Serve(ctx context.Context, s *scenarios.Scenario, port int, ready func(url string)) error {
	if port < 0 || port > 65535 {
		return fmt.Errorf("the port %d is out of range: use 1 to 65535, or 0 for any free one", port)
	}
	listener, err := net.Listen("tcp4", "127.0.0.1:"+strconv.Itoa(port))
	if err != nil {
		return fmt.Errorf("%w: choose another --port, or 0 for any free one", err)
	}
	server := &http.Server{
		Handler:           guard(listener.Addr().String(), routes(live.New(s))),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
	}
	// No request has anything to save, so none is waited for.
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if ready != nil {
		ready("http://" + listener.Addr().String() + "/")
	}
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
