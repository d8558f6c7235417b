// The bench as an address, and the browser's history. The engine reads addresses: see address.go.

// addressOf returns the part of a link that follows the #. No host is ever sent that part.
export function addressOf(bench) {
  const address = new URLSearchParams();
  const say = (name, value) => value && address.append(name, value);
  const sayAll = (prefix, settings) => {
    for (const [key, value] of Object.entries(settings)) address.append(prefix + key.replace(/^rules\./, ""), value);
  };
  say("title", bench.Title);
  for (const ruleset of bench.Rulesets) {
    say("ruleset", ruleset.Name);
    if (ruleset.Name === ruleset.Base) continue;
    const prefix = `${ruleset.Name}:`;
    say(`${prefix}base`, ruleset.Base);
    say(`${prefix}title`, ruleset.Title);
    say(`${prefix}summary`, ruleset.Summary);
    say(`${prefix}source`, ruleset.Source);
    for (const rule of ruleset.With) say(`${prefix}with`, rule);
    sayAll(prefix, ruleset.Set);
    if (!ruleset.Base) address.append(`${prefix}script`, ruleset.Script);
  }
  if (bench.Rulesets.length > 1) say("edit", bench.Edited);
  sayAll("", bench.Situation);
  if (bench.Campaign) say("show", "table");
  sayAll("table.", bench.Table);
  bench.Members.forEach((member, i) => {
    say("member", member.Name);
    sayAll(`member.${i + 1}.`, member.Set);
  });
  for (const entry of bench.Day) say("day", entry);
  say("runs", bench.Runs);
  say("seed", bench.Seed);
  say("embed", bench.Embed);
  for (const key of bench.Sliders) say("slider", key);
  return address.toString().replaceAll("%3A", ":");
}

export const linkTo = (bench, site = location.origin + location.pathname) => `${site}#${addressOf(bench)}`;

const sameStepMs = 1000;
// Browsers refuse more than about 100 new addresses in 10 seconds. Only a long drag comes near that, and
// it is then given one address in each pause.
const mostWrites = 40;
const windowMs = 10_000;
const pauseMs = 200;

let step = { control: "", at: -Infinity };
let writes = [];
let timer = 0;

// remember puts the bench in the address bar: as a new step of the history, unless one control is still moving.
export function remember(bench, control) {
  const now = performance.now();
  const sameStep = control !== "" && control === step.control && now - step.at < sameStepMs;
  step = { control, at: now };
  writes = writes.filter((at) => now - at < windowMs);
  clearTimeout(timer);
  const wait = sameStep && writes.length >= mostWrites ? writes.at(-1) + pauseMs - now : 0;
  const snapshot = structuredClone(bench);
  if (wait > 0) timer = setTimeout(() => write(snapshot, sameStep), wait);
  else write(snapshot, sameStep);
}

function write(bench, replace) {
  const link = linkTo(bench);
  writes.push(performance.now());
  if (replace || link === location.href) history.replaceState(bench, "", link);
  else history.pushState(bench, "", link);
}

// arrive notes that the page now shows this step of the history.
export function arrive(bench) {
  clearTimeout(timer);
  step = { control: "", at: -Infinity };
  history.replaceState(bench, "", linkTo(bench));
}
