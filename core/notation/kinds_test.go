package notation

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slidewise/core"
)

const (
	eight   = "4 1 3/7 0 5/8 2 6"
	gapLast = "4 1 3/7 2 5/8 6 0"
	five    = "4 1 3/2 0 5"
	fifteen = "5 1 2 4/9 6 3 8/13 0 7 11/14 10 15 12"
)

// typedBoards holds a text of each kind, what it means, and part of the note
// that it must bring, if any.
var typedBoards = []struct{ text, want, note string }{
	{"413705826", eight, "Each character"},
	{"4137_5826", eight, "Each character"},
	{"4137x5826", eight, "Each character"},
	{"4137-5826", eight, "Each character"},
	{"4137.5826", eight, "Each character"},
	{"413/705/826", eight, "Each character"},
	{"413 705 826", eight, "Each character"},
	{"413-705-826", eight, "Each character"},
	{"413\n7 5\n826", eight, "empty cell"},
	{"2x3\n145\n678", "2 0 3/1 4 5/6 7 8", "Each character"},
	{"12\n30", "1 2/3 0", "Each character"},
	{`state = "413705826"`, eight, "Each character"},
	{"0x51249638D07BEAFC", fifteen, "a to f"},
	{"5124\n9638\nd07b\neafc", fifteen, "a to f"},
	{"5 1 2 4\n9 6 3 8\nD _ 7 B\nE A F C", fifteen, "a to f"},
	{"05010204090603081300071114101512", fifteen, "two digits"},
	{"4 1 3 7 9 5 8 2 6", eight, "highest number, 9"},
	{"3 0 2 6 _ 4 7 1 5", eight, "count from 0"},
	{"3,0,2\n6,,4\n7,1,5", eight, "count from 0"},
	{"4 1 3\n7 b 5\n8 2 6", eight, ""},
	{"4 1 3\n7 # 5\n8 2 6", eight, ""},
	{"# 7 8\n1 2 3\n4 5 6", "0 7 8/1 2 3/4 5 6", ""},
	{"4 1 3\n7 □ 5\n8 2 6", eight, ""},
	{"2 x 3\n1 4 5\n6 7 8", "2 0 3/1 4 5/6 7 8", ""},
	{"4.1.3\n7.0.5\n8.2.6", eight, ""},
	{"4 - 1 - 3\n7 - 0 - 5\n8 - 2 - 6", eight, ""},
	{"4–1–3–7–0–5–8–2–6", eight, ""},
	{"4/1/3/7/0/5/8/2/6", eight, ""},
	{"4 1 3, 2 0 5", five, ""},
	{"4,1,3 2,0,5", five, ""},
	{"4 1 3 | 2 0 5", five, ""},
	{"٤ ١ ٣ ٧ ٠ ٥ ٨ ٢ ٦", eight, ""},
	{"4\u200b 1 3\u202f7 0 5 8 2 ６.", eight, ""},
	{"Caf\xe9\n4\xa01\xa03\n2 0 5", five, "Café"},

	{"4,1,3,7,2,5,8,6,", gapLast, "empty cell (row 3, column 3)"},
	{"4,1,3,7,0,5,8,2,6,", eight, ""},
	{"4\t1\t3\n7\t2\t5\n8\t6", gapLast, "empty cell"},
	{"\t1\t3\n4\t2\t5", "0 1 3/4 2 5", "empty cell"},
	{"4 1 3\n7 2 5\n8 6", gapLast, "empty cell"},
	{"4 1  \n3 2 5", "4 1 0/3 2 5", "empty cell"},
	{"  1 3\n4 2 5", "0 1 3/4 2 5", "empty cell"},
	{"5 1 2 4\n9 6 3 8\n13   7 11\n14 10 15 12", fifteen, "empty cell"},
	{"4 1 3 7   5 8 2 6", eight, "empty cell"},
	{"4 1 3 / 7  5 / 8 2 6", eight, "empty cell"},
	{",,,,\n,4,1,3,\n,7,,5,\n,8,2,6,\n,,,,", eight, "empty cell"},
	{"sep=;\n\"4\";\"1\";\"3\"\n\"2\";\"\";\"5\"", five, "empty cell"},
	{"4.0,1E+00,3.0\n2.0,0.0,5.0", five, ""},
	{"A,B,C\n4,1,3\n7,9,5\n8,2,6", eight, "A,B,C"},
	{"A,B,C,D\n5,1,2,4\n9,6,3,8\n13,0,7,11\n14,10,15,12", fifteen, "A,B,C,D"},
	{",0,1,2\n0,4,1,3\n1,7,0,5\n2,8,2,6", eight, "numbering"},
	{"   0  1  2\n0  4  1  3\n1  2  0  5", five, "numbering"},
	{"| | | |\n|:-:|--|--|\n|4|1|3|\n|2| |5|", five, "empty cell"},
	{"┌─┬─┬─┐\n│4│1│3│\n├─┼─┼─┤\n│2│ │5│\n└─┴─┴─┘", five, "empty cell"},
	{"+-------+\n| 4 1   |\n| 2 3 5 |\n+-------+", "4 1 0/2 3 5", "empty cell"},
	{"[4][1][3]\n[2][ ][5]", five, "empty cell"},

	{"np.array([[4, 1, 3],\n          [2, 0, 5]], dtype=int8)", five, ""},
	{"[[4. 1. 3.]\n [2. 0. 5.]]", five, ""},
	{"int start[2][3] = {\n  {4, 1, 3}, // top\n  {2, 0, 5},\n};", five, ""},
	{"[\n [\n  4,\n  1,\n  3\n ],\n [\n  2,\n  null,\n  5\n ]\n]", five, ""},
	{"[['4','1','3'],['2',' ','5']]", five, "empty cell"},
	{"A = [4 1 3; 2 0 5];", five, ""},
	{`{"board": [[4,1,3],[2,0,5]], "level": 7}`, five, ""},
	{`{"tiles": [4,1,3,7,0,5,8,2,6]}`, eight, ""},
	{"```text\n4 1 3\n2 0 5\n```", five, ""},
	{"Row 1: 4 1 3\nRow 2: 2 0 5", five, ""},
	{"Can you solve this? 4 1 3/2 0 5", five, ""},
	{"Board: 4 1 3/2 0 5", five, ""},
	{"Puzzle 3 of 10\nSaved 2024-03-05 10:30\n4 1 3\n2 0 5\nMoves: 12", five, "Puzzle 3 of 10"},
	{"15 puzzle\n" + fifteen, fifteen, "15 puzzle"},
	{"8-puzzle\n=====\n" + eight, eight, "8-puzzle"},
	{"Level 4\n1 2\n3 0", "1 2/3 0", "Level 4"},
	{"Goal: standard\n" + five, five, "Goal"},

	{"3,,\n4,1,3\n7,0,5\n8,2,6", eight, ""},
	{"3x2 puzzle\n4 1 3 2 0 5", five, "2 rows of 3"},
	{"3 4 1 3 7 0 5 8 2 6", eight, "first number"},
	{"3 3\n4 1 3 7 0 5 8 2 6", eight, ""},
	{"3\n413705826", eight, "Each character"},
	{"3\n413\n705\n826", eight, "Each character"},
	{"2 3\n4 1 3\n2 0 5", five, ""},
	{"2 2\n1 2\n3 0", "1 2/3 0", ""},
	{"2x3\n4 1 3\n2 0 5", five, ""},
	{"3 × 2\n4 1 3 2 0 5", five, "2 rows of 3"},
	{"Size: 3x2\n4 1 3 2 0 5", five, "2 rows of 3"},
	{"3x2:4,1,3,2,0,5", five, "2 rows of 3"},
	{"3x3\n4 1 3 7 0\n5 8 2 6", eight, "one list"},
	{"4\n1\n3\n7\n-\n5\n8\n2\n6", eight, ""},
	{"[3x2]\n4 1 3 2 0 5", five, "2 rows of 3"},
	{"2 rows, 3 columns\n4 1 3 2 0 5", five, "2 rows of 3"},
	{"width: 3\nheight: 2\n4 1 3 2 0 5", five, "2 rows of 3"},
	{`{"rows":2,"cols":3,"tiles":[4,1,3,2,0,5]}`, five, "2 rows of 3"},
	{"15\n" + fifteen, fifteen, "number of tiles"},
	{"5 1 2 4 9 6 3 8 13 0 7\n11 14 10 15 12", fifteen, "one list"},

	{"4,1,3,7, ,5,8,2,6", eight, "empty cell"},
	{`["4","1","3","7"," ","5","8","2","6"]`, eight, "empty cell"},
	{"[[4,1,3],[7,nan,5],[8,2,6]]", eight, `"nan" was read as the gap`},
	{"4 1 3\n7 O 5\n8 2 6", eight, `"O" was read as the gap`},
	{"【4，1，3】【2，0，5】", five, ""},
	{"4️⃣1️⃣3️⃣\n2️⃣⬜5️⃣", five, "Each character"},
	{"4·1·3·7·0·5·8·2·6", eight, ""},
	{`4 1 3\2 0 5`, five, ""},
	{"05 01 02 04 09 06 03 08 0D 00 07 0B 0E 0A 0F 0C", fifteen, "a to f"},
	{"[2][3]int{{4,1,3},{2,0,5}}", five, ""},
	{`\begin{matrix}4&1&3\\2&0&5\end{matrix}`, five, ""},
	{"<table>\n<tr><td>4</td><td>1</td><td>3</td></tr>\n<tr><td>2</td><td></td><td>5</td></tr>\n</table>", five, "empty cell"},
	{"- [4, 1, 3]\n- [2, 0, 5]", five, "first column"},
	{",A,B,C\n1,4,1,3\n2,2,,5", five, "first column"},
	{"r1,4,1,3\nr2,2,0,5", five, "first column"},
	{"0,1,2\n4,1,3\n2,0,5", five, "first row"},
	{"0 = blank\n4 1 3\n2 0 5", five, "0 = blank"},
	{"4 1 3 (top row)\n2 0 5 <- gap here", five, "words after"},
	{"|_4_|_1_|_3_|\n|_2_|___|_5_|", five, "marks around"},
	{"4,0;1,0;3,0\n2,0;0,0;5,0", five, "decimal commas"},
	{"#######\n#4 1 3#\n#2 0 5#\n#######", five, "frame"},
}

func TestReadBoard(t *testing.T) {
	for _, c := range typedBoards {
		got, err := ReadBoard([]byte(c.text), Options{})
		notes := strings.Join(got.Notes, " ")
		if err != nil || got.Board.String() != c.want || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%q: got %v with notes %q and error %v, want %s with note %q", c.text, got.Board, notes, err, c.want, c.note)
		}
	}
}

var refusedBoards = []struct{ text, cause string }{
	{" \n", "empty"},
	{"hello", "no numbers"},
	{"# only a comment", "no numbers"},
	{"\x89PNG\r\n\x1a\n\x00\x00", "not text"},
	{"4 1 3 2 0 5", "3x2 or 2x3"},
	{"3 2\n4 1 3 2 0 5", "2 rows of 3 or 3 rows of 2"},
	{"4137 5826", "space could be the gap"},
	{"4\n" + eight, "size as 4x4"},
	{"4x4\n4 1 3\n7 0 5\n8 2 6", "size as 4x4"},
	{"4 1 3\n7 5\n8 2 6", "row 2 has 2 values"},
	{"4 1 3\n7 0 5\n2 6", "8 is missing"},
	{"4,1,3\n7,0,5\n2,6", "8 is missing"},
	{"4,1,3,7,0,5,2,6,", "4x2 or 2x4"},
	{"4 1 3\n7 0 5 9\n8 2 6", "row 2 has 4 values"},
	{"6 7 ate\n1 2 3\n4 5 0", `"ate" is not a tile number (row 1, column 3)`},
	{"1 2 3\n4 5 0\nsix 7 8", `"six" is not a tile number (row 3, column 1)`},
	{"#DIV/0!,7,8\n1,2,3\n4,5,0", "(row 1, column 1)"},
	{"1,2,3\n4,5,0\n6,7,#REF!", "(row 3, column 3)"},
	{"n/a,7,8\n1,2,3\n4,5,0", `"n/a" is not a tile number (row 1, column 1)`},
	{"4 1 3\n7 0 5\nNaN 2 6", `"NaN" is not a tile number`},
	{"1 2 3 0 five 6 7 8 4", `"five"`},
	{"1 2 3 4 5\n6 7 8 0", "9 is missing"},
	{"4 1 3\n2 0 5.5", `"5.5"`},
	{"4 1 3\n2 0 -5", "-5 is out of range"},
	{"4 1 3\n2 0 99999999999999999999", "out of range"},
	{"3 0 2 6 _ 4 7 1 1", "5 is missing"},
	{"4 1 3 7 7 5 8 2 6", "the gap (0 or _) is missing"},
	{eight + "\n\n" + gapLast, "2 boards"},
	{"413705826\n413725860", "2 boards"},
	{strings.Repeat("1 ", 300), "largest board is 16x16"},
	{"17x17:1,2,3", "from 2 to 16"},
	{strings.Repeat("1 ", 20000), "far too long"},
	{`{"error":"8 is missing"}`, "holds an error"},
	{`{"board":"1 2/3 0","goal":"1 2/0 0"}`, "in the goal"},
	{`{"board":"1 2/3 0","goal":"` + five + `"}`, "the goal is 3x2"},
}

func TestReadBoardNamesTheCause(t *testing.T) {
	for _, c := range refusedBoards {
		if got, err := ReadBoard([]byte(c.text), Options{}); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.60q: got %v and error %v, want an error with %q", c.text, got.Board, err, c.cause)
		}
	}
}

// spelling is one way to write a board's rows.
type spelling struct{ open, rowOpen, between, rowClose, betweenRows, end, format string }

func (s spelling) write(b core.Board, gap string, fromZero bool) string {
	var rows []string
	for labels := range slices.Chunk(b.Labels(), b.Size().Cols) {
		var cells []string
		for _, label := range labels {
			text := strconv.Itoa(Number(label, fromZero))
			if label == core.Gap {
				text = gap
			}
			cells = append(cells, fmt.Sprintf(s.format, text))
		}
		rows = append(rows, s.rowOpen+strings.Join(cells, s.between)+s.rowClose)
	}
	return s.open + strings.Join(rows, s.betweenRows) + s.end
}

var spellings = []spelling{
	{"", "", " ", "", "\n", "", "%s"},
	{"", "", " ", "", "/", "", "%s"},
	{"", "", " ", "", "; ", ";", "%s"},
	{"", "", ", ", "", " / ", "", "%s"},
	{"", "", " ", "", "\r\n", "\r\n", "%3s"},
	{"", "", " ", "", "\n", "", "%-3s"},
	{"", "", ",", "", "\r", "", "%s"},
	{"", "", ",", ",", "\n", "", "%s"},
	{"", "", ";", "", "\n", "\n", "%q"},
	{"Level 2\n", "", "\t", "", "\n", "\n", "%s"},
	{"[", "[", ", ", "]", ", ", "]", "%s"},
	{"x = (", "(", ",", ")", ",\n", ")", "'%s'"},
	{"+---+\n", "| ", " | ", " |", "\n+---+\n", "\n+---+", "%3s"},
}

func TestEverySpellingWithEveryGapMark(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, s := range spellings {
		for _, gap := range []string{"0", "_", "x", ".", "*", "-", "--", "-1", "None", "", "highest"} {
			if gap == "" && s.between == " " && s.format == "%s" {
				continue // nothing would show where the gap is
			}
			for round := range 12 {
				sides := min(2+round*round/8, core.MaxSide-1) // mostly small boards, which have more ways to be misread
				size := core.Size{Cols: 2 + rng.IntN(sides), Rows: 2 + rng.IntN(sides)}
				want := core.Shuffle(core.Standard.Goal(size), rng).Start()
				fromZero := gap != "0" && gap != "highest" && gap != "" && rng.IntN(2) == 0
				text := s.write(want, strings.Replace(gap, "highest", strconv.Itoa(size.Cells()), 1), fromZero)
				if got, err := ReadBoard([]byte(text), Options{}); got.Board != want || got.FromZero != fromZero {
					t.Errorf("%q: got %v and error %v", text, got.Board, err)
					break
				}
			}
		}
	}
}

func TestFlatListWithTheGapInEveryCell(t *testing.T) {
	for _, between := range []string{",", ", ", ";", "|", "\t"} {
		for _, format := range []string{"%s", "%q"} {
			for _, gap := range []string{"0", "_", "-", "", " "} {
				for cell := range 9 {
					want, _ := core.NewBoard(core.Square(3), slices.Insert([]int{4, 1, 3, 7, 5, 8, 2, 6}, cell, core.Gap))
					text := spelling{"[", "", between, "", between, "]", format}.write(want, gap, false)
					if got, err := ReadBoard([]byte(text), Options{}); got.Board != want {
						t.Errorf("%q: got %v and error %v", text, got.Board, err)
					}
				}
			}
		}
	}
}

func TestOneSlipIsNeverReadAsAnotherBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for _, s := range spellings {
		for range 40 {
			size := core.Size{Cols: 3 + rng.IntN(2), Rows: 3 + rng.IntN(2)}
			want := core.Shuffle(core.Standard.Goal(size), rng).Start()
			// The highest tile is spared: without it, a board may rightly count from 0.
			tile := strconv.Itoa(1 + rng.IntN(size.Cells()-2))
			slip := []string{"", "0", "_", "oops", "NaN", "#REF!", tile + "7", tile + " " + tile, tile + ".5", "-" + tile + "0"}[rng.IntN(10)]
			text := regexp.MustCompile(`\b`+tile+`\b`).ReplaceAllString(s.write(want, "0", false), slip)
			if got, err := ReadBoard([]byte(text), Options{}); err == nil && got.Board != want {
				t.Errorf("%q: got %v", text, got.Board)
			}
		}
	}
}
