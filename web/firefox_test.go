package web_test

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

// firefox is driven through Marionette, which is built into it: WebDriver's commands as JSON over TCP.
type firefox struct {
	testing.TB
	connection *bufio.ReadWriter
}

// startFirefox returns a connection to a headless Firefox that lasts as long as the test.
func startFirefox(t *testing.T) *bufio.ReadWriter {
	t.Helper()
	esr, _ := exec.LookPath("firefox-esr")
	usual, _ := exec.LookPath("firefox")
	path := cmp.Or(esr, usual)
	if path == "" && os.Getenv("CI") != "" {
		t.Fatal("CI needs Firefox on PATH, to test the static site")
	}
	if path == "" {
		t.Skip("no Firefox on PATH: install it to test the static site there")
	}
	profile := t.TempDir()
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("marionette.port", 0);`), 0o600))
	process := exec.Command(path, "--headless", "--marionette", "--no-remote", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+profile, "MOZ_HEADLESS_WIDTH=1400", "MOZ_HEADLESS_HEIGHT=1000")
	must(t, process.Start())
	t.Cleanup(func() {
		stuck := time.AfterFunc(30*time.Second, func() { _ = process.Process.Kill() })
		_ = process.Wait()
		stuck.Stop()
	})

	var socket net.Conn
	for deadline := time.Now().Add(2 * time.Minute); socket == nil; time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("Firefox did not start")
		}
		port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if len(port) > 0 {
			socket, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
	}
	must(t, socket.SetDeadline(time.Now().Add(10*time.Minute)))
	f := firefox{t, bufio.NewReadWriter(bufio.NewReader(socket), bufio.NewWriter(socket))}
	f.receive() // its greeting
	f.command("WebDriver:NewSession", `{}`)
	t.Cleanup(func() {
		f.command("Marionette:Quit", `{}`)
		_ = socket.Close()
	})
	return f.connection
}

// receive reads a message, which is its length, a colon and JSON.
func (f firefox) receive() []byte {
	var length int
	_, err := fmt.Fscanf(f.connection, "%d:", &length)
	must(f, err)
	message := make([]byte, length)
	_, err = io.ReadFull(f.connection, message)
	must(f, err)
	return message
}

func (f firefox) command(name, parameters string) json.RawMessage {
	f.Helper()
	message := fmt.Sprintf(`[0, 1, %q, %s]`, name, parameters)
	fmt.Fprintf(f.connection, "%d:%s", len(message), message)
	must(f, f.connection.Flush())
	var reply [4]json.RawMessage // its kind, its number, any error and the result
	must(f, json.Unmarshal(f.receive(), &reply))
	if string(reply[2]) != "null" {
		f.Fatalf("%s: %s", name, reply[2])
	}
	return reply[3]
}

func quoted(text string) string {
	data, _ := json.Marshal(text)
	return string(data)
}

func (f firefox) visit(address string) {
	f.command("WebDriver:Navigate", `{"url": `+quoted(address)+`}`)
}

func (f firefox) evaluate(expression string) []byte {
	f.Helper()
	var result struct{ Value json.RawMessage }
	must(f, json.Unmarshal(f.command("WebDriver:ExecuteScript", `{"script": `+quoted("return "+expression)+`}`), &result))
	return result.Value
}

func (f firefox) act(device, actions string) {
	f.command("WebDriver:PerformActions",
		fmt.Sprintf(`{"actions": [{"type": %q, "id": %[1]q, "actions": [%s]}]}`, device, actions))
}

func (f firefox) clickAt(x, y float64) {
	f.act("pointer", fmt.Sprintf(`{"type": "pointerMove", "x": %.0f, "y": %.0f}, `, x, y)+
		`{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}`)
}

var webDriverKeys = strings.NewReplacer(
	kb.Tab, "\ue004", kb.Enter, "\ue007", kb.Escape, "\ue00c", kb.ArrowRight, "\ue014",
)

func (f firefox) press(keys string) {
	for _, key := range webDriverKeys.Replace(keys) {
		f.act("key", fmt.Sprintf(`{"type": "keyDown", "value": %s}, {"type": "keyUp", "value": %[1]s}`, quoted(string(key))))
	}
}
