package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"slidewise/core/notation"
	"slidewise/imagemap"
)

// boardInput is the input of a command that answers boards.
type boardInput struct {
	goalFlags
	batch bool
}

func (in *boardInput) addTo(cmd *cobra.Command) {
	in.goalFlags.addTo(cmd)
	cmd.Flags().BoolVar(&in.batch, "batch", false, "take one board a line, and give one answer a line")
}

// each calls handle for the board in the input, or for each one of a batch,
// until the command's context ends.
func (in *boardInput) each(out *output, cmd *cobra.Command, args []string, handle func(entry) error) error {
	source, err := openInput(out.Stdin, cmd, args)
	if err != nil {
		return err
	}
	defer source.Close()
	reader := readUntilDone(cmd.Context(), source)
	defer reader.Close()
	if in.batch {
		return in.eachLine(cmd.Context(), out, reader, handle)
	}
	return in.single(reader, handle)
}

func (in *boardInput) single(source io.Reader, handle func(entry) error) error {
	text, err := readText(source)
	if err != nil {
		return err
	}
	reader, err := in.reader(text)
	if err != nil {
		return err
	}
	e, err := reader.read(text)
	if errors.Is(err, notation.ErrEmpty) {
		return fmt.Errorf(`%w: give a board, such as "1 2 3/4 0 5/7 8 6"`, err)
	}
	if err != nil {
		return err
	}
	return handle(e)
}

func (in *boardInput) eachLine(ctx context.Context, out *output, source io.Reader, handle func(entry) error) error {
	reader, err := in.reader(nil)
	if err != nil {
		return err
	}
	for line, err := range notation.Lines(source) {
		if ctx.Err() != nil {
			break
		}
		var e entry
		if err == nil {
			e, err = reader.read(line)
		}
		if err == nil {
			err = handle(e)
		} else {
			out.raise(statusBadInput)
			err = out.print(errorAnswer{err.Error()})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// openInput opens BOARD, FILE or -. Several arguments are one unquoted board.
func openInput(stdin io.Reader, cmd *cobra.Command, args []string) (io.ReadCloser, error) {
	if file, ok := stdin.(*os.File); len(args) == 0 && ok && isTerminal(file) {
		return nil, usageError(cmd, errors.New("give a board, a file, or - for standard input"))
	}
	if namesStdin(args) {
		return io.NopCloser(stdin), nil
	}
	if len(args) > 1 && extension.MatchString(args[len(args)-1]) {
		return nil, usageError(cmd, errors.New("give one board or one file; --batch takes a file of many boards"))
	}
	return openBoardOrFile(strings.Join(args, " "))
}

func namesStdin(args []string) bool { return len(args) == 0 || len(args) == 1 && args[0] == "-" }

var (
	// extension matches what is meant as a file, even though there is none.
	extension = regexp.MustCompile(`(?i)^\S+\.[a-z]{2,}$`)
	// fileName matches more: also one word with a letter that no board has.
	fileName = regexp.MustCompile(`(?i)\.[a-z]{2,}$|^[^\s,;:=]*[g-wyz][^\s,;:=]*$`)
)

func openBoardOrFile(arg string) (io.ReadCloser, error) {
	return openTextOrFile(arg, "a board", fileName)
}

// openTextOrFile opens the file that an argument names. If there is none, the
// argument is the text itself, unless it looks like a file's name.
func openTextOrFile(arg, wanted string, likeFile *regexp.Regexp) (io.ReadCloser, error) {
	info, err := os.Stat(arg)
	switch {
	case err == nil && info.IsDir():
		return nil, fmt.Errorf("%s is a folder, not a file", arg)
	case err == nil:
		return os.Open(arg)
	case !likeFile.MatchString(arg):
		return io.NopCloser(strings.NewReader(arg)), nil
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%q is not %s, and there is no file of that name", arg, wanted)
	}
	return nil, err
}

// readText reads the text of one board.
func readText(source io.Reader) ([]byte, error) {
	const headerBytes = 64
	buffered := bufio.NewReader(source)
	// A failure to read shows again in ReadAll.
	switch header, _ := buffered.Peek(headerBytes); {
	case imagemap.IsImage(header):
		return nil, errors.New("this is a picture: slidewise read finds the board in one")
	case bytes.Contains(header, []byte(`"slidewise-puzzle"`)):
		return nil, errors.New("this is a saved puzzle: slidewise FILE opens it in the window")
	}
	return notation.ReadAll(buffered)
}
