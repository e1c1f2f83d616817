package hanoi

import "math/bits"

// A diskSet is a set of disks, in which disk d is bit d-1.
type diskSet uint64

// only returns the set of one disk.
func only(disk uint8) diskSet {
	return 1 << (disk - 1)
}

// upTo returns the set of disks 1 to n.
func upTo(n uint8) diskSet {
	return 1<<n - 1
}

// top returns the smallest disk, or 0 if there is none.
func (s diskSet) top() int {
	if s == 0 {
		return 0
	}
	return bits.TrailingZeros64(uint64(s)) + 1
}

// bottom returns the largest disk, or 0 if there is none.
func (s diskSet) bottom() uint8 {
	return uint8(bits.Len64(uint64(s)))
}

// topSet returns the set of the smallest disk.
func (s diskSet) topSet() diskSet {
	return s & -s
}

// fitsOn reports whether s has a top disk, and t has none as small.
func (s diskSet) fitsOn(t diskSet) bool {
	return s != 0 && t&(2*s.topSet()-1) == 0
}
