package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
)

// interruptible returns a context that Ctrl+C ends. A second Ctrl+C ends the
// program, in case it is stuck writing.
func interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, release := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, release)
	return ctx, release
}

// readUntilDone passes a source on, and fails once ctx has ended, even in the
// middle of a wait for input.
func readUntilDone(ctx context.Context, source io.Reader) io.ReadCloser {
	reader, writer := io.Pipe()
	release := context.AfterFunc(ctx, func() { writer.CloseWithError(errors.New("stopped before a board was read")) })
	go func() {
		defer release()
		_, err := io.Copy(writer, source)
		writer.CloseWithError(err)
	}()
	return reader
}
