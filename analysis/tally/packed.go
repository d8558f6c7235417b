package tally

import (
	"bytes"
	"encoding/binary"
)

// Packed is a finished count in a quarter of the memory. It is saved with results, so its JSON is a format.
type Packed struct {
	Count
	Varints []byte `json:"batches,omitempty"` // in place of Batch
}

// Pack returns the count for keeping.
func (c Count) Pack() Packed {
	var varints []byte
	for _, sum := range c.Batch {
		varints = binary.AppendUvarint(varints, uint64(sum))
	}
	c.Batch = nil
	return Packed{c, bytes.Clone(varints)}
}

// Unpack returns the count with its batches.
func (p Packed) Unpack() Count {
	for rest := bytes.NewReader(p.Varints); rest.Len() > 0; {
		sum, err := binary.ReadUvarint(rest)
		if err != nil {
			break
		}
		p.Batch = append(p.Batch, int64(sum))
	}
	return p.Count
}

// Valid reports whether a count that was read from a file is safe to work with.
func (p Packed) Valid() bool {
	batches := len(p.Unpack().Batch)
	return p.N > 0 && p.OutOf > 0 && p.Sum >= 0 && (batches == 0 || batches == Batches)
}

// Equal reports whether two counts agree in every batch.
func (p Packed) Equal(other Packed) bool {
	return p.N == other.N && p.OutOf == other.OutOf && p.Sum == other.Sum && bytes.Equal(p.Varints, other.Varints)
}
