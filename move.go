package hanoi

import "strconv"

// A Move takes the top disk of one peg to another. Disk 1 is the smallest.
//
// Its JSON form is {"disk":1,"from":"A","to":"C"}. To store a Move with other
// data, give it a named field: a struct that embeds it can be written, but gets
// [Move.UnmarshalJSON], which refuses the other fields.
type Move struct {
	Disk int `json:"disk,omitzero"` // 0: not named, whichever disk is on top of From
	From Peg `json:"from"`
	To   Peg `json:"to"`
}

// String returns a text like "disk 1: A->C", or "A->C" if no disk is named.
// It is meant for people, and is not a form to store.
func (m Move) String() string {
	if m.Disk == 0 {
		return m.From.String() + "->" + m.To.String()
	}
	return "disk " + strconv.Itoa(m.Disk) + ": " + m.From.String() + "->" + m.To.String()
}

// Reverse returns the move that undoes m.
func (m Move) Reverse() Move {
	return Move{m.Disk, m.To, m.From}
}
