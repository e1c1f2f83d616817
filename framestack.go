package hanoi

// The frame stack is the textbook recursion, with its calls kept in an array.
// To move a tower of k disks:
//
//  1. Move the tower of k-1 disks to the spare peg.
//  2. Move disk k to the target.
//  3. Move the tower of k-1 disks onto it.
//
// Why it is right: disk k can move only when all smaller disks are on the
// spare peg, so no solution can skip a task. The cursor goes straight on with
// task 1, and stacks one frame to stand for the other two. When that frame is
// on top again, task 1 is over. Each frame is for a smaller tower than the one
// below it, so n disks never need more than n slots.

// A frame is the task of moving disks 1 to disks from one peg to another.
type frame struct {
	disks    uint8
	from, to Peg
}

// A frameStack is a cursor over the moves of the recursion.
type frameStack struct {
	task    frame           // in hand; it has no disks when all is done
	waiting [MaxDisks]frame // towers with tasks 2 and 3 still to do
	depth   int
}

// start readies the cursor to carry out task.
func (s *frameStack) start(task frame) {
	s.task, s.depth = task, 0
}

// next writes the next moves into buf, whose length must be even, and returns
// them. It returns none once the tower has arrived.
func (s *frameStack) next(buf []Move) []Move {
	if s.task.disks == 0 {
		return nil
	}
	f, depth := s.task, s.depth
	for i := 0; i < len(buf)-1; i += 2 {
		// Task 1, again and again, until the tower is a single disk.
		for f.disks > 1 {
			s.waiting[depth] = f
			depth++
			f = frame{f.disks - 1, f.from, spare(f.from, f.to)}
		}
		buf[i] = Move{1, f.from, f.to}
		if depth == 0 {
			s.task = frame{}
			return buf[:i+1]
		}

		// Task 2 of the tower that waited for this; its task 3 comes next.
		depth--
		f = s.waiting[depth]
		buf[i+1] = Move{int(f.disks), f.from, f.to}
		f = frame{f.disks - 1, spare(f.from, f.to), f.to}
	}
	s.task, s.depth = f, depth
	return buf
}
