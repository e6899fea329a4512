//go:build e2e

// Package e2e runs the real program on an X server of its own.
package e2e

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// patience is generous: this test is about what happens, not how fast.
const patience = 2 * time.Minute

func TestRealWindow(t *testing.T) {
	home := t.TempDir()
	binary := filepath.Join(home, "slidewise")
	if out, err := exec.Command("go", "build", "-tags", "nodynamic", "-o", binary, "slidewise").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	d := startDesktop(t, home)
	if out, err := d.command(binary, "check", "1 2/3 0").CombinedOutput(); err != nil || bytes.Contains(out, []byte("Fyne")) {
		t.Errorf("the command line: %v: %s", err, out)
	}
	d.start(d.command(binary))
	window := d.xdotool("search", "--sync", "--onlyvisible", "--name", "^Slidewise$")
	d.xdotool("windowmove", window, "0", "0", "windowfocus", "--sync", window)
	solved := d.steadyBoard(func(pixels []byte) bool { return !bytes.Equal(pixels[4:], pixels[:len(pixels)-4]) })

	saved := func(text string) func() bool {
		return func() bool {
			session, _ := os.ReadFile(filepath.Join(home, ".config", "slidewise", "session.json")) // not there at first
			return bytes.Contains(session, []byte(text))
		}
	}
	d.xdotool("type", "1 2 3 4 5 6 7 8 9 0 10 11 13 14 15 12")
	d.xdotool("key", "Return")
	d.await("the board to be entered", saved("9 0 10 11"))
	d.xdotool("key", "Return")
	d.await("the route", saved(`"moves": "LLU"`))
	d.steadyBoard(func(pixels []byte) bool { return !bytes.Equal(pixels, solved) })
	d.xdotool("key", "space")
	d.await("the end of the route", saved(`"position": 3`))
	d.steadyBoard(func(pixels []byte) bool { return bytes.Equal(pixels, solved) })
}

type desktop struct {
	t    *testing.T
	env  []string
	conn *xgb.Conn
}

func startDesktop(t *testing.T, home string) *desktop {
	d := &desktop{t: t}
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24")
	out, err := server.StdoutPipe()
	d.check(err)
	d.start(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	d.check(err)
	display := ":" + strings.TrimSpace(number)
	d.env = []string{"DISPLAY=" + display, "HOME=" + home, "LANG=C.UTF-8", "LIBGL_ALWAYS_SOFTWARE=1", "MESA_SHADER_CACHE_DISABLE=true"}
	d.conn, err = xgb.NewConnDisplay(display)
	d.check(err)
	t.Cleanup(d.conn.Close)
	d.xdotool("mousemove", "1270", "790") // off the window, where it shows no tip
	return d
}

func (d *desktop) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = d.env
	return cmd
}

// start runs a program until the test ends.
func (d *desktop) start(cmd *exec.Cmd) {
	d.t.Helper()
	cmd.Stderr = d.t.Output()
	d.check(cmd.Start())
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(os.Interrupt) // it may have ended already
		defer time.AfterFunc(10*time.Second, func() { _ = cmd.Process.Kill() }).Stop()
		_ = cmd.Wait()
	})
}

func (d *desktop) xdotool(args ...string) string {
	d.t.Helper()
	out, err := d.command("timeout", append([]string{"120", "xdotool"}, args...)...).Output()
	d.check(err)
	return strings.TrimSpace(string(out))
}

func (d *desktop) await(what string, holds func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(200 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// steadyBoard waits until the pixels within the board are as wanted and have
// stopped changing, and returns them.
func (d *desktop) steadyBoard(wanted func(pixels []byte) bool) (pixels []byte) {
	d.t.Helper()
	const left, top, side, steadyLooks = 80, 110, 500, 5
	root, unchanged := xproto.Setup(d.conn).DefaultScreen(d.conn).Root, 0
	d.await("the board to be drawn", func() bool {
		image, err := xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(root), left, top, side, side, ^uint32(0)).Reply()
		d.check(err)
		if unchanged++; !bytes.Equal(image.Data, pixels) {
			pixels, unchanged = image.Data, 0
		}
		return unchanged >= steadyLooks && wanted(pixels)
	})
	return pixels
}
