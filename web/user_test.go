package web_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"
)

// driver is one browser's tab, with its real mouse and keys.
type driver interface {
	visit(address string)
	// evaluate returns the value of a JavaScript expression, as JSON.
	evaluate(expression string) []byte
	clickAt(x, y float64)
	press(keys string)
}

// user does what a person at the page can do, and finds things by the words that they see or hear.
type user struct {
	testing.TB
	driver
	site string
}

// patience is how long a test waits for the page before it fails.
const patience = time.Minute

// words gives the tests' scripts a few short ones. A dialog hides all that is behind it.
const words = `
const $ = (selector) => document.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter((n) => n.checkVisibility());
const controls = () => all("a, button, input, select, textarea, summary", $("dialog[open]") ?? document);
const textsOf = (n) => [...(n.labels?.[0] ?? n).childNodes].filter((part) => part !== n).map((p) => p.textContent);
const nameOf = (n) => (n.getAttribute("aria-label") ?? textsOf(n).join(" ")).trim();
const control = (name) =>
  controls().find((n) => nameOf(n) === name) ?? controls().find((n) => nameOf(n).startsWith(name));
const card = (name) => all(".card").find((n) => n.getAttribute("aria-label") === name);
const settled = () => $("#results")?.getAttribute("aria-busy") === "false";
const finished = () => settled() && !$(".ticker [aria-busy=true], #charts[aria-busy=true]");
const charted = (text) => [...document.images].some((image) => atob(image.src.split(",")[1]).includes(text));
const drawn = () => document.images.length > 0 && [...document.images].every((i) => i.complete && i.naturalWidth > 0);
const values = (selector) => all(selector).map((n) => n.value).join();
const beside = (name) => control(name)?.closest(".field, .tick, .member, li, [role=group]").innerText ?? "";
const searched = () => $("#editor [role=status]")?.getAttribute("aria-busy") === "false";
const answered = () => $("dialog[open]") ? !$("dialog[open] [aria-busy=true]")
  : settled() && !$("#editor [aria-busy=true]");
const fits = () => document.documentElement.scrollWidth <= innerWidth;
`

func valueOf[T any](u user, expression string) (value T) {
	u.Helper()
	answer := u.evaluate("(() => {" + words + "return (" + expression + ") ?? null})()")
	if err := json.Unmarshal(answer, &value); err != nil {
		u.Fatalf("%s gave %s: %v", expression, answer, err)
	}
	return value
}

func (u user) run(expression string) {
	u.Helper()
	valueOf[bool](u, expression+", true")
}

func (u user) until(format string, texts ...any) {
	u.Helper()
	condition := fmt.Sprintf(format, texts...)
	for deadline := time.Now().Add(patience); !valueOf[bool](u, "Boolean("+condition+")"); {
		if time.Now().After(deadline) {
			u.Fatalf("waiting for %s, the page says:\n%.4000s", condition,
				valueOf[string](u, `($("dialog[open]") ?? document.body).innerText`))
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// open goes afresh to an address, given from its # on.
func (u user) open(address string) {
	u.Helper()
	u.visit("about:blank")
	u.visit(u.site + address)
	u.until("settled()")
}

func (u user) sees(text string) {
	u.Helper()
	u.until(`document.body.innerText.includes(%q)`, text)
}

// reads waits until a ruleset's card has some texts.
func (u user) reads(ruleset string, texts ...string) {
	u.Helper()
	for _, text := range texts {
		u.until(`card(%q)?.innerText.includes(%q)`, ruleset, text)
	}
}

// aim brings a control into view, and notes in window.hit whether the next press lands on it.
const aim = `control(%[1]q).scrollIntoView({block: "center"}),
	window.aimed = control(%[1]q),
	window.hit = false,
	addEventListener("click", (event) => { window.hit = aimed.contains(event.target) }, {capture: true, once: true})`

// click waits for what was asked, such as a search, whose answer replaces the controls. Then it fails if it misses:
// a control that moves under the pointer is the page's fault.
func (u user) click(name string) {
	u.Helper()
	u.until(`answered() && control(%[1]q) && !control(%[1]q).disabled`, name)
	u.clickNow(name)
}

// clickNow does not wait for the answers to the last change.
func (u user) clickNow(name string) {
	u.Helper()
	u.clickAt(u.find(name))
	if !valueOf[bool](u, `window.hit`) {
		u.Fatalf("%q moved from under the click", name)
	}
}

// find returns the middle of a control on the screen.
func (u user) find(name string) (x, y float64) {
	u.Helper()
	type rectangle struct{ X, Y, Width, Height float64 }
	box := valueOf[rectangle](u, fmt.Sprintf(aim, name)+`, aimed.getBoundingClientRect().toJSON()`)
	return box.X + box.Width/2, box.Y + box.Height/2
}

// fill types over what is in a box.
func (u user) fill(name, text string) {
	u.Helper()
	u.click(name)
	u.run(`document.activeElement.select()`)
	u.press(text)
}

// choose picks from a menu, whose open list is the system's and out of a driver's reach.
func (u user) choose(name, option string) {
	u.Helper()
	find := fmt.Sprintf(`[...control(%q)?.options ?? []].find((o) => o.text.startsWith(%q))`, name, option)
	u.until("%s", find)
	u.run(fmt.Sprintf(`%s.selected = true, control(%q).dispatchEvent(new Event("change"))`, find, name))
}

// tabTo presses Tab until the control of that name has the focus.
func (u user) tabTo(name string) {
	u.Helper()
	for range 200 {
		if valueOf[bool](u, fmt.Sprintf(`control(%q) === document.activeElement`, name)) {
			return
		}
		u.press("\t")
	}
	u.Fatalf("Tab never reaches %q", name)
}

func (u user) address() string {
	u.Helper()
	return valueOf[string](u, "location.hash")
}
