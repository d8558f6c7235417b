// The text of a ruleset that is the user's own script.
import { changeRules, edited } from "./bench.js";
import { el } from "./dom.js";
import { fold } from "./fields.js";

export function scriptEditor() {
  if (edited().Base) return null;
  function oninput({ target }) {
    changeRules(edited(), (own) => Object.assign(own, { Script: target.value }), "script");
  }
  return fold(
    "The script",
    true,
    "",
    el("textarea", {
      id: "script",
      rows: 18,
      wrap: "off",
      spellcheck: false,
      "aria-label": "The script",
      value: edited().Script,
      oninput,
    }),
  );
}
