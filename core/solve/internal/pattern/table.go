package pattern

// farthest is well beyond every distance. Only a table whose file changed under
// it leads a walk that far.
const farthest = 1 << 10

// A table tells how many steps a pattern of tiles needs to get home.
//
// Neighbouring entries differ by exactly one, so it keeps only the second bit
// of each distance: that tells a search which knows one distance whether the
// next is higher or lower.
type table struct {
	*space
	goal  stance
	store *memory
	bits  []byte // in store
}

// rise returns 1 if an entry with the given bit is further from home than its
// neighbour at a distance, and 0 if it is nearer.
func rise(bit, distance uint8) uint8 { return ^(bit ^ (distance+1)>>1) & 1 }

func (t *table) bit(entry int) uint8 { return t.bits[entry>>3] >> (entry & 7) & 1 }

// distance counts the steps of a walk downhill to the goal.
func (t *table) distance(st stance) int {
	entry, goal := t.locate(st), t.locate(t.goal)
	lowest := t.bit(entry)<<1 | uint8(t.colour(st)^t.colour(t.goal))
	distance := 0
	for ; entry != goal && distance < farthest; distance++ {
		for next := range t.neighbours(st) {
			if st, entry = next, t.locate(next); rise(t.bit(entry), lowest-uint8(distance)) == 0 {
				break
			}
		}
	}
	return distance
}
