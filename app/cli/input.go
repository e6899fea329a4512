package cli

import (
	"bufio"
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

// errStop ends a batch early without being a failure.
var errStop = errors.New("stopped")

// boardInput is the input of a command that answers boards.
type boardInput struct {
	goalFlags
	batch bool
}

func (in *boardInput) addTo(cmd *cobra.Command) {
	in.goalFlags.addTo(cmd)
	cmd.Flags().BoolVar(&in.batch, "batch", false, "take one board a line, and give one answer a line")
}

// each calls handle for the board in the input, or for each one of a batch.
func (in *boardInput) each(out *output, cmd *cobra.Command, args []string, handle func(entry) error) error {
	source, err := openInput(out.Stdin, cmd, args)
	if err != nil {
		return err
	}
	defer source.Close()
	if in.batch {
		err = in.eachLine(out, source, handle)
	} else {
		err = in.single(source, handle)
	}
	if errors.Is(err, errStop) {
		return nil
	}
	return err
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
	if err != nil {
		return err
	}
	return handle(e)
}

func (in *boardInput) eachLine(out *output, source io.Reader, handle func(entry) error) error {
	reader, err := in.reader(nil)
	if err != nil {
		return err
	}
	for line, err := range notation.Lines(source) {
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
	if len(args) == 0 || len(args) == 1 && args[0] == "-" {
		return io.NopCloser(stdin), nil
	}
	if len(args) > 1 && fileName.MatchString(args[len(args)-1]) {
		return nil, usageError(cmd, errors.New("give one board or one file; --batch takes a file of many boards"))
	}
	return openBoardOrFile(strings.Join(args, " "))
}

// fileName matches what ends in an extension, or is one word with a letter that
// no board has.
var fileName = regexp.MustCompile(`(?i)\.[a-z]{2,}$|^[^\s,;:=]*[g-wyz][^\s,;:=]*$`)

func openBoardOrFile(arg string) (io.ReadCloser, error) {
	info, err := os.Stat(arg)
	switch {
	case err == nil && info.IsDir():
		return nil, fmt.Errorf("%s is a folder, not a file", arg)
	case err == nil:
		return os.Open(arg)
	case !fileName.MatchString(arg):
		return io.NopCloser(strings.NewReader(arg)), nil
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%q is not a board, and there is no file of that name", arg)
	}
	return nil, err
}

// readText reads the text of one board.
func readText(source io.Reader) ([]byte, error) {
	const headerBytes = 64
	buffered := bufio.NewReader(source)
	// A failure to read shows again in ReadAll.
	if header, _ := buffered.Peek(headerBytes); imagemap.IsImage(header) {
		return nil, errors.New("this is a picture: slidewise read finds the board in one")
	}
	return notation.ReadAll(buffered)
}
