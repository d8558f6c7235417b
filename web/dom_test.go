package web_test

import (
	"testing"

	"deathsdoor/internal/browsertest"
)

// TestDrawing tries dom.js alone. Each case draws into an empty element, and ends in what must then be true.
func TestDrawing(t *testing.T) {
	u := inChromium(t, browsertest.Start(t), served(t), 800, 600)
	u.visit(u.site + "dom.js")
	for name, steps := range map[string]string{
		"what is left out is taken away": `
			draw(el("input", {title: "a", disabled: true, "aria-busy": false, style: "color: red", value: "x", onclick() {}}));
			const had = first().outerHTML.includes('aria-busy="false"') && first().disabled;
			draw(el("input"));
			return had && first().outerHTML === '<input style="">' && !first().value && !first().onclick`,
		"text is never markup": `
			draw(el("p", {}, "<b>", false, null, ["", ["&"]]));
			return first().textContent === "<b>&" && !first().firstElementChild`,
		"keyed nodes follow their keys, and keep the focus": `
			const list = (keys) => [...keys].map((key) => el("button", {key}, key));
			draw(list("abcd"));
			const [a, , c, d] = root.children;
			d.focus();
			draw(list("dac"));
			return [d, a, c].every((node, i) => root.childNodes[i] === node) && root.textContent === "dac" &&
				document.activeElement === d`,
		"a box that was typed in takes a new value": `
			draw(el("input", {value: "Ann"}));
			first().value = "Bob";
			draw(el("input", {value: "Ann"}));
			return first().value === "Ann"`,
		"unfinished typing is left alone": `
			draw(el("input", {value: "Ann"}));
			first().focus();
			first().value = "Bo";
			draw(el("input", {value: "Cat"}));
			return first().value === "Bo"`,
		"a selected value stays selected": `
			draw(el("input", {value: "18"}));
			first().focus();
			first().select();
			draw(el("input", {value: "160"}));
			return first().value === "160" && first().selectionStart === 0 && first().selectionEnd === 3`,
		"a menu takes a value that is a new option": `
			const menu = (value) => el("select", {value}, ["a", value].map((key) => el("option", {key, value: key})));
			draw(menu("b"));
			draw(menu("c"));
			return first().value === "c"`,
	} {
		holds := valueOf[bool](u, `import("./dom.js").then(({el, render}) => {
			const root = document.body.appendChild(document.createElement("div"));
			const draw = (part) => render(root, part), first = () => root.firstChild;
			`+steps+`
		})`)
		if !holds {
			t.Errorf("it is not so that %s", name)
		}
	}
}
