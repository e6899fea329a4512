package notation

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// maxText is the most bytes that one board or route may take.
const maxText = 1 << 20

// Errors about a text as a whole.
var (
	ErrTooLarge = errors.New("the text is over 1 MB, far more than a board or a route needs")
	ErrEmpty    = errors.New("the text is empty")
	errNotText  = errors.New("this is not text: it holds binary data")
)

// ReadAll returns the text of one board or route. It stops with ErrTooLarge as
// soon as it has passed maxText.
func ReadAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxText+1))
	if len(data) > maxText {
		return nil, ErrTooLarge
	}
	return data, err
}

// Lines streams the lines of a batch in constant memory, leaving out empty
// lines and comments. A line over maxText yields ErrTooLarge, and the rest
// follow; any other error is the last thing yielded.
func Lines(r io.Reader) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		source := bufio.NewReader(fromUTF16(r))
		for {
			line, err := readLine(source)
			content := bytes.Trim(line, " \t\ufeff")
			switch {
			case len(line) > maxText:
				if !yield(nil, ErrTooLarge) {
					return
				}
			case len(content) == 0, content[0] == '#', bytes.HasPrefix(content, []byte("//")):
			case !yield(line, nil):
				return
			}
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield(nil, err)
				}
				return
			}
		}
	}
}

// readLine reads up to a line end of any system, keeping at most maxText+1 bytes.
func readLine(source io.ByteReader) (line []byte, err error) {
	for {
		b, err := source.ReadByte()
		if err != nil || b == '\n' || b == '\r' {
			return line, err
		}
		if len(line) <= maxText {
			line = append(line, b)
		}
	}
}

// fromUTF16 converts UTF-16, known by its byte order mark or by the zero half
// of its first character. Anything else passes through.
func fromUTF16(r io.Reader) io.Reader {
	head := make([]byte, 2)
	n, err := io.ReadFull(r, head)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return bytes.NewReader(head[:n])
	}
	whole := io.MultiReader(bytes.NewReader(head[:n]), r)
	switch {
	case err != nil:
		return whole
	case string(head) == "\xff\xfe", head[0] != 0 && head[1] == 0:
		return transform.NewReader(whole, utf.UTF16(utf.LittleEndian, utf.UseBOM).NewDecoder())
	case string(head) == "\xfe\xff", head[0] == 0 && head[1] != 0:
		return transform.NewReader(whole, utf.UTF16(utf.BigEndian, utf.UseBOM).NewDecoder())
	}
	return whole
}

// decode turns bytes into text with "\n" line ends, and with ASCII in place of
// the many look-alike digits, spaces, dashes and grid lines.
func decode(data []byte) (string, error) {
	if len(data) > maxText {
		return "", ErrTooLarge
	}
	data, err := io.ReadAll(fromUTF16(bytes.NewReader(data)))
	if err == nil && !utf8.Valid(data) {
		data, err = charmap.Windows1252.NewDecoder().Bytes(data) // what older spreadsheets save
	}
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", errNotText
	}
	text := strings.Map(plain, norm.NFKC.String(strings.ReplaceAll(string(data), "\r\n", "\n")))
	if strings.TrimSpace(text) == "" {
		return "", ErrEmpty
	}
	return text, nil
}

// plain maps a character to the ASCII that means the same on a board, or to -1
// if it is invisible.
func plain(r rune) rune {
	switch {
	case strings.ContainsRune("\r\v\f\u0085\u2028\u2029", r):
		return '\n'
	case r == '\x1a': // the end of a DOS file
		return -1
	case r < utf8.RuneSelf:
		return r
	case unicode.In(r, unicode.Cf, unicode.Me, unicode.Variation_Selector):
		return -1
	case unicode.IsDigit(r):
		return '0' + digitValue(r)
	case unicode.Is(unicode.Pd, r), strings.ContainsRune("−─━═", r):
		return '-'
	case strings.ContainsRune("│┃║¦", r):
		return '|'
	case r >= '─' && r <= '╿': // the corners and crossings of a drawn grid
		return '+'
	case strings.ContainsRune("□■▢▪▫◻◼⬜⬛█░▒▓·•∅␣", r):
		return '_'
	case r == '×':
		return 'x'
	case r == '、', r == '،':
		return ','
	case unicode.Is(unicode.Quotation_Mark, r):
		return '\''
	case unicode.Is(unicode.Ps, r):
		return '('
	case unicode.Is(unicode.Pe, r):
		return ')'
	}
	return r
}

// digitValue relies on Unicode keeping each script's digits in order from zero.
func digitValue(digit rune) rune {
	zero := digit
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return (digit - zero) % 10
}
