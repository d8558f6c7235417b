// The target finder and the narrated sequence. Each answer is for one state, and goes when that does.
import { $, ask, capital, el, fill, route, spaced, table } from "./dom.js";

const asking = new Map();

export function startTools(state, change) {
  $("tune").addEventListener("submit", (event) => {
    event.preventDefault();
    const key = $("tune-key").value;
    const more = { vary: key, measure: $("tune-measure").value, target: $("tune-target").value };
    $("tuning").replaceChildren("Working it out…");
    run("tune", route("tune", state, more), (tuning) => showTuning(tuning, change));
  });
  const tell = () => run("story", route("story", state, { seed: $("story-seed").value, find: $("story-find").value }), showStory);
  $("story").addEventListener("submit", (event) => {
    event.preventDefault();
    tell();
  });
  $("story-next").addEventListener("click", () => {
    $("story-seed").value = (parseInt($("story-seed").value, 10) || 0) + 1;
    tell();
  });
}

export function showTools(view) {
  const tunable = view.Fields.filter((field) => field.Stops && !field.Idle);
  tunable.sort((a, b) => b.OfRuleset - a.OfRuleset);
  fill($("tune-key"), tunable.map((field) => [field.Key, field.Label]));
  fill($("tune-measure"), view.Results.Measures.map((measure) => [measure.Name, measure.Label]));
  fill($("story-find"), [["", "Any"], ...view.Results.Endings.map((ending) => [ending.Name, ending.Label])]);
}

export function clearTools() {
  for (const [name, controller] of asking) {
    controller.abort();
    $(`${name}-problem`).textContent = "";
  }
  asking.clear();
  showTuning(null);
  showStory(null);
}

async function run(name, address, show) {
  asking.get(name)?.abort();
  const controller = new AbortController();
  asking.set(name, controller);
  $(`${name}-problem`).textContent = "";
  try {
    show(await ask(address, controller.signal));
  } catch (error) {
    if (controller.signal.aborted) return;
    show(null);
    $(`${name}-problem`).textContent = error.message;
  }
}

function sceneName({ fall, round, actor }) {
  return { fall: `Fall ${fall}`, rest: "Rest", character: `Round ${round}` }[actor] ?? capital(actor);
}

function showStory(story) {
  if (!story) return $("narration").replaceChildren();
  const scenes = el("dl", { tabIndex: 0 });
  let before = "";
  for (const event of story.Events.slice(0, -1)) {
    const scene = [event.fall, event.round, event.actor].join();
    if (scene !== before) scenes.append(el("dt", {}, sceneName(event)), el("dd"));
    scenes.lastChild.append(el("span", { className: event.kind === "roll" ? "soft" : "" }, `${event.text} `));
    before = scene;
  }
  const rare = story.Steered ? "This ending is too rare to wait for, so dice were rerolled until it came." : "";
  $("narration").replaceChildren(el("p", {}, spaced(story.Events.at(-1).text)), el("small", {}, rare), scenes);
}

function showTuning(tuning, change) {
  if (!tuning) return $("tuning").replaceChildren();
  const use = (value) => el("button", {
    type: "button",
    ariaLabel: `Use ${value}`,
    onclick() {
      $("tune-target").focus(); // the button is about to go
      change(tuning.Field, value === tuning.Start ? null : value);
    },
  }, "Use");
  $("tuning").replaceChildren(
    el("p", {}, tuning.Verdict),
    table(tuning.Head, tuning.Rows.map((row) => [row.Shown, el("td", {}, row.Result), el("td", {}, use(row.Value))])));
}
