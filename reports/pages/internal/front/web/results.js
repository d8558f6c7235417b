// The numbers, the charts and the rules in words.
import { $, el, route, table } from "./dom.js";

export function showResults(results, edited, state) {
  const { Scores: scores, Difference: difference } = results;
  $("scores").replaceChildren(table(scores.Head, scores.Rows.map((row) => [row.Name, ...row.Values.map(scoreCell)])));
  const survival = scores.Rows.find((row) => row.Name === edited).Values[0];
  $("ticker").textContent = `${edited}: ${survival.Text} survive${survival.Change ? ` (${survival.Change})` : ""}`;
  $("assumptions").textContent = [results.Assumptions, ...(results.Caveats ?? [])].join(" ");

  $("difference-note").textContent = difference.Moved
    ? "Percentage points from the starting point, above the survival now. The outline marks your CON and medic."
    : "No case differs from the starting point. Change a rule to see who gains and who loses.";
  $("difference").replaceChildren(table(difference.Head, difference.Rows.map((row) => [row.Name, ...row.Values.map(differenceCell)])));

  for (const figure of document.querySelectorAll("figure")) {
    showPicture(figure, results.Pictures.find((picture) => picture.Name === figure.id), state);
  }
  showRulebook(results.Rulebook);
}

function scoreCell(score) {
  const className = score.Shift > 0 ? "more" : score.Shift < 0 ? "less" : "";
  return el("td", { className }, score.Text, " ", el("small", {}, score.Change));
}

function differenceCell(score) {
  const cell = el("td", { className: score.Here ? "here" : "" }, score.Change.replace("pp", "") || "0", " ", el("small", {}, score.Text));
  // A fixed scale, full at 25 points, so that a deeper colour always means a bigger change.
  const depth = 0.5 * Math.sqrt(Math.min(1, Math.abs(score.Shift) / 0.25));
  cell.style.background = `rgb(${score.Shift > 0 ? "40 130 210" : "230 115 30"} / ${depth})`;
  return cell;
}

function showPicture(figure, picture, state) {
  if (!picture) {
    const why = figure.id === "wounds" ? "No wounds to chart: nobody gets one under the rulesets shown." : "Nothing to chart.";
    return figure.replaceChildren(el("p", { className: "soft" }, why));
  }
  if (!figure.querySelector("img")) {
    const link = (format) => el("a", { download: "", ariaLabel: `Download ${figure.id} as ${format}` }, format);
    figure.replaceChildren(el("img"), el("figcaption", {}, "Download as ", link("PNG"), " or ", link("SVG")));
  }
  Object.assign(figure.querySelector("img"), { src: picture.Image, alt: picture.Alt });
  for (const link of figure.querySelectorAll("a")) {
    link.href = route("chart", state, { chart: picture.Name, format: link.textContent.toLowerCase() });
  }
}

function showRulebook(book) {
  const list = (texts) => el("ul", {}, ...texts.map((text) => el("li", {}, text)));
  const readings = (book.Readings ?? []).map((reading) => `${reading.Question} ${reading.Answer}`);
  const open = Boolean($("rulebook").querySelector("details")?.open);
  $("rulebook").replaceChildren(
    el("p", { className: "soft", hidden: !book.Source }, `Source: ${book.Source}`),
    list(book.Rules ?? []),
    el("details", { open, hidden: !readings.length }, el("summary", {}, "How we read what the source leaves open"), list(readings)));
}
