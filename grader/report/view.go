package report

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html"
	"html/template"
	"strings"
	"sync"

	"example.com/lab/grader"
)

//go:embed assets
var assets embed.FS

// Stylesheet returns the CSS of the fragments that [WriteResult] and [WriteCheck]
// write, with the colours and base styles that all of lab's pages share.
func Stylesheet() string { return concat("theme.css", "check.css") }

// view is the templates and words of one language.
type view struct {
	*template.Template
	words words
}

var views sync.Map // of *view, by language

func viewIn(lang string) *view {
	if lang != "de" && lang != "zh" {
		lang = "en"
	}
	v, ok := views.Load(lang)
	if !ok {
		v, _ = views.LoadOrStore(lang, newView(lang))
	}
	return v.(*view)
}

// newView panics on a fault in the embedded assets, which any test would meet.
func newView(lang string) *view {
	v := &view{words: wordsIn(lang)}
	style := Stylesheet() + concat("page.css")
	classStyle := style + concat("class.css")
	script := concat("class-data.js", "class-summary.js", "class-grid.js", "class-details.js", "class-main.js")
	v.Template = template.Must(template.New("").Funcs(template.FuncMap{
		"lang":        func() string { return lang },
		"t":           func(key any) string { return v.words.of(fmt.Sprint(key)) },
		"words":       func() words { return v.words },
		"number":      number,
		"points":      points,
		"printable":   printable,
		"crash":       crashText,
		"notes":       notes,
		"timeline":    v.timeline,
		"style":       func() template.CSS { return template.CSS(style) },
		"classStyle":  func() template.CSS { return template.CSS(classStyle) },
		"classScript": func() template.JS { return template.JS(script) },
		"policy":      constant("default-src 'none'; style-src " + digest(style)),
		"classPolicy": constant("default-src 'none'; style-src " + digest(classStyle) + "; script-src " + digest(script)),
	}).ParseFS(assets, "assets/*.html"))
	return v
}

// timeline draws the story of a case. It is not a template because it is most
// of a class report, and a template takes several times as long over it.
func (v *view) timeline(events []grader.Event) template.HTML {
	var b strings.Builder
	b.Grow(256 * len(events))
	write := func(pieces ...string) {
		for _, piece := range pieces {
			b.WriteString(piece)
		}
	}
	escape := html.EscapeString
	write(`<ol class="timeline">`)
	for _, event := range events {
		kind, marked, mark := string(event.Kind), "", ""
		if event.Mark != "" {
			marked, mark = " marked", `<strong class="mark">`+escape(v.words.of("mark."+string(event.Mark)))+"</strong>"
		}
		write(`<li class="event-`, escape(kind), marked, `"><span class="who">`, escape(v.words.of("event."+kind)), "</span>")
		write(`<div class="what"><samp>`, escape(printable(event.Text)), "</samp>", mark, "</div></li>")
	}
	write("</ol>")
	return template.HTML(b.String())
}

// concat joins embedded files, whose names are constants of this package.
func concat(names ...string) string {
	var b strings.Builder
	for _, name := range names {
		data, err := assets.ReadFile("assets/" + name)
		if err != nil {
			panic(err)
		}
		b.Write(data)
	}
	return b.String()
}

func constant(s string) func() string { return func() string { return s } }

// digest is how a Content-Security-Policy allows one inline style or script.
func digest(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
