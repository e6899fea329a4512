package notation

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestEncodings(t *testing.T) {
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		data, err := e.NewEncoder().Bytes([]byte("# née\r\n4 1 3\r\n\r\n2 0 5\r7 8 6"))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := ReadBoard(data, Options{}); got.Board.String() != "4 1 3/2 0 5/7 8 6" {
			t.Errorf("%v: got %v and error %v", e, got.Board, err)
		}
		if got := collect(iotest.OneByteReader(bytes.NewReader(data))); !slices.Equal(got, []string{"4 1 3", "2 0 5", "7 8 6"}) {
			t.Errorf("%v: got lines %q", e, got)
		}
	}
}

// collect returns each line of a batch, or its error's message.
func collect(r io.Reader) (lines []string) {
	for line, err := range Lines(r) {
		if err != nil {
			line = []byte(err.Error())
		}
		lines = append(lines, string(line))
	}
	return lines
}

func TestBatchGoesOnAfterALongLineAndReportsAReadError(t *testing.T) {
	text := "a\n" + strings.Repeat("1", 2*maxText) + "\nb\n"
	got := collect(io.MultiReader(strings.NewReader(text), iotest.ErrReader(io.ErrClosedPipe)))
	if want := []string{"a", ErrTooLarge.Error(), "b", io.ErrClosedPipe.Error()}; !slices.Equal(got, want) {
		t.Errorf("got %.40q", got)
	}
}

func TestSizeLimit(t *testing.T) {
	data := []byte(five + strings.Repeat(" ", 2*maxText))
	if _, err := ReadBoard(data, Options{}); !errors.Is(err, ErrTooLarge) {
		t.Errorf("ReadBoard: got error %v", err)
	}
	source := bytes.NewReader(data)
	if _, err := ReadAll(source); !errors.Is(err, ErrTooLarge) || source.Len() < maxText {
		t.Errorf("ReadAll: got error %v with %d bytes unread", err, source.Len())
	}
	if got, err := ReadAll(bytes.NewReader(data[:maxText])); err != nil || len(got) != maxText {
		t.Errorf("ReadAll at the limit: got %d bytes and error %v", len(got), err)
	}
}
