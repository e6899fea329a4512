package learn

import (
	"sync"

	"slidewise/core"
)

const up, down, left, right = core.Up, core.Down, core.Left, core.Right

// Lessons returns the lessons in the order to take them. Callers share the
// slice and must not change it.
func Lessons() []Lesson { return lessons() }

var lessons = sync.OnceValue(func() []Lesson {
	return []Lesson{
		inLayers(), walkingTheGap(), endOfRow(), endOfColumn(), trappedTile(), lastBlock(), impossibleHalf(), wholePuzzle(),
	}
})

func inLayers() Lesson {
	s := newScript("Work in layers", "2 6 8 3/1 0 11 7/10 14 15 4/5 9 13 12")
	s.show("Nobody solves a whole board at once. You finish one edge, and what is left is a smaller puzzle.", nil)
	s.layer("First the top row. Once it is done, it never moves again.")
	s.layer("Then the left column, which leaves a 3×3.")
	s.layer("Then the top row of that.")
	s.layer("Then its left column.")
	s.layer("The last three tiles only need turning round.")
	s.show("A row, a column, a row, a column: the same steps solve a board of any size.", nil)
	return s.Lesson
}

func walkingTheGap() Lesson {
	s := newScript("Walk the gap round a tile", "5 3 8 12/9 6 14 2/13 7 0 1/10 4 11 15")
	one := []int{1}
	s.show("A tile can only move into the gap. The gap is in front of 1, so 1 can take a step.", one, left)
	s.show("Now the gap is behind it, and going straight back would undo the step. Walk the gap round instead.",
		one, down, right, right, up)
	s.show("The gap is in front again, and 1 takes another step. That was five moves for one cell.", one, left)
	s.show("Turning a corner is cheaper: two moves for the gap, and one for the tile.", one, down, right, up)
	s.show("So zigzag when you can. Left…", one, right, down, left)
	s.show("…and up. Watch only your tile and the gap: the others just make way.", one, down, right, up)
	return s.Lesson
}

func endOfRow() Lesson {
	s := newScript("The last two of a row", "1 2 3 9/7 12 0 4/5 10 15 8/13 6 11 14")
	pair := []int{3, 4}
	s.show("1, 2 and 3 are home, and 4 is one step away. But the gap can only get above 4 by passing through 3's cell.", pair)
	s.show("Force it, and 4 goes in while 3 falls out.", pair, down, left, up)
	s.show("Put 3 back, and 4 falls out. One at a time never works: they must go in together.", pair, down, right, up)
	s.aim("So park 3 in the corner, where 4 belongs.")
	s.aim("Put 4 just below it.")
	s.aim("Bring the gap beside the corner, without moving either.")
	s.aim("Slide 3 left and 4 up. Both are home.")
	return s.Lesson
}

func endOfColumn() Lesson {
	s := newScript("The last two of a column", "1 2 3 4/5 12 7 15/9 0 6 8/11 13 14 10")
	pair := []int{9, 13}
	s.show("A column ends like a row turned on its side. 9 is home, and 13 is one step away.", pair)
	s.show("Force 13 in, and 9 falls out.", pair, right, up, left)
	s.show("Put 9 back, and 13 falls out. These two must go in together as well.", pair, right, down, left)
	s.aim("Park 9 in the bottom corner, where 13 belongs.")
	s.aim("Put 13 just to the right of it.")
	s.aim("Bring the gap above the corner, without moving either.")
	s.aim("Slide 9 up and 13 left. The column is done.")
	return s.Lesson
}

func trappedTile() Lesson {
	s := newScript("When the last tile is trapped", "1 2 4 3/7 12 0 9/5 10 15 8/13 6 11 14")
	pair := []int{3, 4}
	s.show("3 is parked, but 4 sits in 3's cell, which is a dead end.", pair)
	s.show("4 can step out, but then the gap is shut in, and 4 has to step back.", pair, down, up)
	s.aim("Give up the corner for a moment, and take 4 two rows down, well out of the way.")
	s.aim("Park 3 again, keeping 4 out of the dead end.")
	s.aim("From here it goes the usual way. Put 4 just below 3.")
	s.aim("Bring the gap beside the corner.")
	s.aim("Rotate both in.")
	return s.Lesson
}

func lastBlock() Lesson {
	s := newScript("Rotate three tiles", "1 2 3/4 6 8/7 5 0")
	three := []int{5, 6, 8}
	s.show("In a 2×2 block, three tiles can only chase each other round. They never change their order.", three)
	s.show("One lap of the gap takes four moves, and puts each tile in the place of the next.", three, right, down, left, up)
	s.show("A second lap turns them once more. A third would bring back the start, so two are always enough.",
		three, right, down, left, up)
	s.show("Solved. If the layers are done and the board can be solved at all, turning is all it takes.", nil)
	return s.Lesson
}

func impossibleHalf() Lesson {
	s := newScript("Why half are impossible", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0")
	pair := []int{14, 15}
	s.show("Here only 14 and 15 have changed places. It looks easy, and it cannot be done.", pair)
	s.show("Each move swaps the gap with one tile. To get back to its corner, the gap must undo every step up "+
		"with one down, and every step left with one right.", pair, down, right, up, left)
	s.show("So however far it roams, it makes an even number of swaps.", pair, down, right, up, left)
	s.show("This board is one swap from solved, and an even number of swaps never adds up to a single one.",
		pair, down, right, up, left)
	s.show("Exchanging two tiles turns any solvable board into an impossible one, and back. "+
		"So exactly half of all boards are impossible.", pair)
	return s.Lesson
}

func wholePuzzle() Lesson {
	s := newScript("A whole 15-puzzle", "6 13 2 8/10 1 15 3/5 0 4 12/9 14 7 11")
	s.show("Now all of it, from a real shuffle. Pause before each step and try to say what comes next.", nil)
	s.rest()
	s.show("Solved, with nothing but the steps you know. Now practise with the coach.", nil)
	return s.Lesson
}
