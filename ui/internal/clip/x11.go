//go:build !windows && !darwin

package clip

import (
	"errors"
	"io"
	"slices"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// The library that serves the other systems needs X11's development files at run
// time, and cannot take a picture in instalments, which is how large ones come.

const (
	patience = 5 * time.Second // for each answer of the clipboard's owner
	maxBytes = 1 << 30
)

var (
	formats     = []string{"image/png", "image/jpeg", "image/webp", "image/bmp", "image/tiff", "image/gif", "image/avif", "image/heic"}
	errNoAnswer = errors.New("the clipboard's owner does not answer")
)

func init() { xgb.Logger.SetOutput(io.Discard) }

func image() []byte {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil
	}
	defer conn.Close()
	r := &requester{conn: conn}
	targets := r.request("TARGETS")
	for _, format := range formats {
		wanted := r.atom(format)
		for target := range slices.Chunk(targets, 4) {
			if len(target) == 4 && xproto.Atom(xgb.Get32(target)) == wanted {
				return r.request(format)
			}
		}
	}
	return nil
}

// requester asks the clipboard's owner for its content. After an error, every
// request gives nil.
type requester struct {
	conn   *xgb.Conn
	window xproto.Window // unseen; the owner writes its answers to a property of it
	err    error
}

func (r *requester) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(r.conn, false, uint16(len(name)), name).Reply()
	if err != nil {
		r.err = err
		return xproto.AtomNone
	}
	return reply.Atom
}

func (r *requester) request(target string) []byte {
	if r.window == 0 {
		r.window, r.err = xproto.NewWindowId(r.conn)
		xproto.CreateWindow(r.conn, 0, r.window, xproto.Setup(r.conn).DefaultScreen(r.conn).Root, 0, 0, 1, 1, 0,
			xproto.WindowClassInputOnly, 0, xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange})
	}
	property := r.atom("SLIDEWISE_PASTE")
	xproto.ConvertSelection(r.conn, r.window, r.atom("CLIPBOARD"), r.atom(target), property, xproto.TimeCurrentTime)
	r.await(func(event xgb.Event) bool {
		_, answered := event.(xproto.SelectionNotifyEvent)
		return answered
	})
	data, kind := r.take(property)
	if kind != r.atom("INCR") {
		return data
	}
	// Taking each instalment asks for the next, and an empty one is the last.
	for data = nil; r.err == nil && len(data) < maxBytes; {
		r.await(func(event xgb.Event) bool {
			change, ok := event.(xproto.PropertyNotifyEvent)
			return ok && change.State == xproto.PropertyNewValue
		})
		part, _ := r.take(property)
		if len(part) == 0 && r.err == nil {
			return data
		}
		data = append(data, part...)
	}
	return nil
}

func (r *requester) await(wanted func(xgb.Event) bool) {
	for deadline := time.Now().Add(patience); r.err == nil; {
		switch event, err := r.conn.PollForEvent(); {
		case err != nil:
			r.err = err
		case event != nil && wanted(event):
			return
		case time.Now().After(deadline):
			r.err = errNoAnswer
		case event == nil:
			time.Sleep(time.Millisecond)
		}
	}
}

// take reads a property and deletes it.
func (r *requester) take(property xproto.Atom) (data []byte, kind xproto.Atom) {
	reply, err := xproto.GetProperty(r.conn, true, r.window, property, xproto.GetPropertyTypeAny, 0, maxBytes/4).Reply()
	if r.err = errors.Join(r.err, err); r.err != nil {
		return nil, xproto.AtomNone
	}
	return reply.Value, reply.Type
}
