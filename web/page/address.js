// The bench as an address. The engine reads addresses: see address.go.

/**
 * Returns the part of a link that follows the #. No host is ever sent that part.
 * @param {Live.Bench} bench
 */
export function addressOf(bench) {
  const address = new URLSearchParams();
  /** @type {(name: string, value: string) => void} */
  function say(name, value) {
    if (value) address.append(name, value);
  }
  /** @type {(prefix: string, settings: Live.Settings) => void} */
  function sayAll(prefix, settings) {
    for (const [key, value] of Object.entries(settings)) address.append(prefix + key.replace(/^rules\./, ""), value);
  }
  /** @type {(name: string, text: string, place: number, settings: Live.Settings) => void} */
  function sayItem(name, text, place, settings) {
    address.append(name, text);
    sayAll(`${name}.${place + 1}.`, settings);
  }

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
    sayAll(`${prefix}own.`, ruleset.Own);
    sayAll(`${prefix}shelved.`, ruleset.Shelved);
    if (!ruleset.Base) address.append(`${prefix}script`, ruleset.Script);
  }
  if (bench.Rulesets.length > 1) say("edit", bench.Edited);
  sayAll("", bench.Situation);
  if (bench.Campaign) say("show", "table");
  if (bench.Play !== "day") say("play", bench.Play);
  sayAll("table.", bench.Table);
  for (const [i, member] of bench.Members.entries()) sayItem("member", member.Name, i, member.Set);
  for (const [play, entries] of Object.entries(bench.Entries)) {
    for (const [i, entry] of entries.entries()) sayItem(play, entry.Text, i, entry.Set);
  }
  say("runs", bench.Runs);
  say("seed", bench.Seed);
  say("embed", bench.Embed);
  for (const key of bench.Sliders) say("slider", key);
  return address.toString().replaceAll("%3A", ":");
}

/** @param {Live.Bench} bench */
export const linkTo = (bench, site = location.origin + location.pathname) => `${site}#${addressOf(bench)}`;

/**
 * Says why a link cannot be used, or returns "". Firefox refuses any address of more than 1 MiB.
 * @param {string} link
 */
export const faultOf = (link) =>
  link.length < 2 ** 20 ? "" : "This is too much for a link, which holds 1 MiB. Use Download to keep it.";
