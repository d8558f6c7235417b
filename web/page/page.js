// All that the page knows at this moment. Every part of it is drawn from here.

export const page = {
  bench: null, // what the user has set up, which the address holds
  form: null, // the settings and the rulesets in words, as last answered
  numbers: null,
  charts: null, // these come after the numbers, and stay while newer ones are drawn
  problem: "", // why there are no numbers
  notices: [], // about the address or the file that was opened
  busy: true,
  loaded: 0, // the share of the engine that has arrived, where it must be downloaded
  search: "",
  tab: "rules",
  dialog: null, // the title and content of the open one
};

const events = new EventTarget();

// These are the three things that can happen: "shown" asks only for a redraw, "searched" also for a new
// form, and "changed" for new numbers and a new address.
export const on = (name, listener) => events.addEventListener(name, (event) => listener(event.detail));
export const announce = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

export function show(news = {}) {
  Object.assign(page, news);
  announce("shown");
}
