package browsertest

import (
	"bytes"
	"os"
	"os/exec"
	"strings"

	"github.com/chromedp/chromedp"
)

// Print prints the tab on A4 through the browser's PDF, and returns the text of each sheet. That holds
// only what lies on the paper, in the order in which it was drawn.
func (p Tab) Print() []string {
	p.Helper()
	path, err := exec.LookPath("pdftotext")
	if err != nil && os.Getenv("CI") != "" {
		p.Fatal("CI needs pdftotext on PATH, to test printing")
	} else if err != nil {
		p.Skip("no pdftotext on PATH: install Poppler to test printing")
	}
	pdf, err := chromedp.Run(p.Ctx, chromedp.PrintToPDF(chromedp.PDFPaper(chromedp.PaperA4)))
	if err != nil {
		p.Fatal(err)
	}
	convert := exec.CommandContext(p.Ctx, path, "-raw", "-", "-")
	convert.Stdin = bytes.NewReader(pdf)
	text, err := convert.Output()
	if err != nil {
		p.Fatalf("pdftotext: %v", err)
	}
	return strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
}

// Texts returns the text of each element that a CSS selector matches, whether or not it is shown.
func (p Tab) Texts(selector string) []string {
	p.Helper()
	script := "[...document.querySelectorAll(`" + selector + "`)].map((element) => element.textContent)"
	texts, err := chromedp.Run(p.Ctx, chromedp.Evaluate[[]string](script))
	if err != nil {
		p.Fatal(err)
	}
	return texts
}
