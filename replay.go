package hanoi

import "sync"

// Replay glues the smallest few disks into one block, and lets the frame
// stack solve the shorter tower that has the block as its top disk. A move of
// the block stands for a whole run of real moves, which is read from a table.
//
// Why it is right: the recursion moves the smallest disks only as a whole
// tower, and in the same way wherever the larger disks are. There are just six
// such runs, one for each pair of pegs.

// blockDisks is the number of disks in the block. With 8, only one move in 256
// is worked out, and the three runs that a solution uses take 12 KiB, which
// leaves most of the fastest cache to the caller.
const blockDisks = 8

var (
	blockRuns     [3][3][1 << blockDisks]Move // by from and to; one slot is left over
	blockRunsOnce sync.Once
)

func fillBlockRuns() {
	for from := A; from <= C; from++ {
		for to := A; to <= C; to++ {
			if from != to {
				var s frameStack
				s.start(frame{blockDisks, from, to})
				s.next(blockRuns[from][to][:])
			}
		}
	}
}

// A replay is a cursor over the moves of the Replay algorithm.
type replay struct {
	block   int        // disks in the block: all of them, in a small tower
	tower   frameStack // the shorter tower
	pair    [2]Move    // from that tower: a move of the block, then of a larger disk
	pending bool       // pair[1] is still to be handed out
}

// start readies the cursor to carry out task.
func (r *replay) start(task frame) {
	blockRunsOnce.Do(fillBlockRuns)
	r.block = min(int(task.disks), blockDisks)
	if r.block > 0 {
		task.disks -= uint8(r.block - 1)
	}
	r.tower.start(task)
	r.pending = false
}

// next returns the next moves, which the caller must not change.
// It returns none once the tower has arrived.
func (r *replay) next() []Move {
	if r.pending {
		r.pending = false
		r.pair[1].Disk += r.block - 1
		return r.pair[1:]
	}
	moves := r.tower.next(r.pair[:])
	if len(moves) == 0 {
		return nil
	}
	r.pending = len(moves) == 2

	// A run begins by moving each smaller tower in turn, to the target and to
	// the spare by turns, so the table holds the runs of smaller blocks too.
	from, to := moves[0].From, moves[0].To
	if (blockDisks-r.block)%2 == 1 {
		to = spare(from, to)
	}
	return blockRuns[from][to][:1<<r.block-1]
}
