// The page's state lives in its address. Each change asks the server for a whole new view.
import { $, ask, capital, el, fill, route } from "./dom.js";
import { showForm, wording } from "./form.js";
import { showResults } from "./results.js";
import { clearTools, showTools, startTools } from "./tools.js";

// A request this young may finish before it is superseded. Otherwise a steady drag would cancel
// every answer, and show none.
const graceMs = 150;
// Browsers refuse an address that changes too often.
const addressMs = 350;

const state = new URLSearchParams(location.search);
let flight = null; // the request under way
let addressTimer = 0;
let addressSaved = -Infinity;
let chartWidth = 0;

function change(name, value) {
  if (value === null) state.delete(name);
  else state.set(name, value);
  changed();
}

function changed() {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(saveAddress, addressSaved + addressMs - performance.now());
  clearTools();
  refresh();
}

function saveAddress() {
  addressSaved = performance.now();
  const query = state.toString().replaceAll("%3A", ":");
  history.replaceState(null, "", query ? `?${query}` : location.pathname);
}

async function refresh() {
  if (flight) {
    const old = flight;
    old.superseded ||= setTimeout(() => old.controller.abort(), old.began + graceMs - performance.now());
    return;
  }
  const mine = (flight = { controller: new AbortController(), began: performance.now() });
  const asked = new URLSearchParams(state);
  chartWidth = $("survival-curves").clientWidth;
  $("results").ariaBusy = "true";
  try {
    show(await ask(route("view", asked, { width: chartWidth }), mine.controller.signal), asked);
  } catch (error) {
    if (!mine.controller.signal.aborted) showProblem(error.message, true);
  }
  flight = null;
  clearTimeout(mine.superseded);
  if (mine.superseded) refresh();
  else $("results").ariaBusy = "false";
}

function show(view, asked) {
  const fields = view.Fields ?? [];
  document.title = `${view.Title} · Death’s Door`;
  $("title").textContent = view.Title;
  showPicker(view);
  showForm(fields, state, change);
  showChanges(fields, view.Picked ?? []);
  if (view.Results) {
    for (const node of document.querySelectorAll(".edited")) node.textContent = view.Edited;
    showResults(view.Results, view.Edited, asked);
    showTools(view);
  }
  $("get-ruleset").href = route("ruleset", asked);
  $("get-scenario").href = route("scenario", asked);
  const leftOut = (view.LeftOut ?? []).map((name) => `“${fields.find((f) => f.Name === name)?.Label ?? name}”`);
  const bad = leftOut.length ? `These numbers leave out a bad value for ${leftOut.join(", ")}.` : "";
  showProblem(capital(view.Problem) || bad, !view.Results);
}

function showProblem(text, stale) {
  $("problem").hidden = !text;
  if ($("problem").textContent !== text) $("problem").textContent = text;
  $("answers").classList.toggle("stale", stale);
  if (stale) $("ticker").textContent = "No numbers: the results say why.";
}

function showPicker(view) {
  if (!$("rulesets").children.length) {
    $("rulesets").append(...view.Offered.map((name) =>
      el("label", {}, el("input", { type: "checkbox", value: name, checked: view.Picked?.includes(name), onchange: pick }), name)));
  }
  fill($("edit"), (view.Picked ?? []).map((name) => [name, name]));
  $("edit").value = view.Edited;
}

function pick({ target }) {
  const ticked = [...$("rulesets").querySelectorAll(":checked")];
  if (!ticked.length) { // there must be something to show
    target.checked = true;
    return;
  }
  state.delete("ruleset");
  for (const box of ticked) state.append("ruleset", box.value);
  change("edit", target.checked ? target.value : $("edit").value);
}

const changeNames = () => [...new Set(state.keys())].filter((name) => name !== "ruleset" && name !== "edit");

// showChanges lists each change as a button that undoes it.
function showChanges(fields, picked) {
  const items = changeNames().map((name) => {
    const field = fields.find((f) => f.Name === name);
    const colon = name.lastIndexOf(":");
    const owner = name.slice(0, Math.max(0, colon));
    const what = field
      ? `${field.Label} ${wording(field, field.Start)} → ${wording(field, state.get(name))}`
      : `${name.slice(colon + 1)} → ${wording({}, state.get(name))}`;
    const text = owner ? `${owner}${picked.includes(owner) ? "" : " (not shown)"}: ${what}` : what;
    const onclick = () => undo([name]);
    return el("li", {}, el("button", { type: "button", className: field?.Problem ? "bad" : "", ariaLabel: `Undo ${text}`, onclick }, `${text}  ✕`));
  });
  $("changes").replaceChildren(...items);
  $("unchanged").hidden = items.length > 0;
  $("reset").hidden = items.length === 0;
}

function undo(names) {
  for (const name of names) state.delete(name);
  $("results").focus({ preventScroll: true }); // the button is about to go
  changed();
}

$("edit").addEventListener("change", () => change("edit", $("edit").value));
$("reset").addEventListener("click", () => undo(changeNames()));
addEventListener("resize", () => Math.abs($("survival-curves").clientWidth - chartWidth) > 20 && refresh());
startTools(state, change);
refresh();
