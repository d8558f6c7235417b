package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"io"
	"slices"
	"sync"

	"github.com/golang/freetype/raster"
)

// encoder holds what is worth keeping from one PNG to the next.
type encoder struct {
	scanner
	zip  *zlib.Writer
	data bytes.Buffer
}

var encoders = sync.Pool{New: func() any {
	zip, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only for a bad level
	return &encoder{scanner: scanner{outline: raster.NewRasterizer(0, 0)}, zip: zip}
}}

// PNG writes the picture, painting and compressing one row at a time. Package image/png would need
// the whole image, and spends most of its time choosing among filters.
func (p *Picture) PNG(w io.Writer) error {
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	e.scan(p)
	if err := e.compress(p); err != nil {
		return err
	}
	const bitDepth, trueColour = 8, 2
	header := binary.BigEndian.AppendUint32(nil, uint32(p.Width))
	header = append(binary.BigEndian.AppendUint32(header, uint32(p.Height)), bitDepth, trueColour, 0, 0, 0)
	file := append(make([]byte, 0, e.data.Len()+64), "\x89PNG\r\n\x1a\n"...)
	file = chunk(chunk(chunk(file, "IHDR", header), "IDAT", e.data.Bytes()), "IEND", nil)
	_, err := w.Write(file)
	return err
}

func chunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

func (e *encoder) compress(p *Picture) error {
	const noFilter, upFilter = 0, 2
	e.data.Reset()
	e.zip.Reset(&e.data)
	blank := append([]byte{noFilter}, bytes.Repeat([]byte{p.Paper.R, p.Paper.G, p.Paper.B}, p.Width)...)
	row, same := make([]byte, len(blank)), make([]byte, len(blank))
	same[0] = upFilter
	for y, spans := range e.rows[:p.Height] {
		next := same
		if y == 0 || !slices.Equal(spans, e.rows[y-1]) {
			next = row
			copy(row, blank)
			paint(row[1:], spans)
		}
		if _, err := e.zip.Write(next); err != nil {
			return err
		}
	}
	return e.zip.Close()
}

func paint(row []byte, spans []span) {
	for _, s := range spans {
		c, run := s.colour, row[3*int(s.from):3*int(s.to)]
		a := uint32(c.A)
		r, g, b := uint32(c.R)*a+127, uint32(c.G)*a+127, uint32(c.B)*a+127
		for ; len(run) >= 3; run = run[3:] {
			run[0] = uint8((r + uint32(run[0])*(255-a)) / 255)
			run[1] = uint8((g + uint32(run[1])*(255-a)) / 255)
			run[2] = uint8((b + uint32(run[2])*(255-a)) / 255)
		}
	}
}
