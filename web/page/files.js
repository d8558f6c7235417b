// Keeping the work: a link, a download, and a file opened again.
import { linkTo } from "./address.js";
import { askFor, fetchFile } from "./answers.js";
import { add, changed } from "./bench.js";
import { button, el } from "./dom.js";
import { page, show } from "./page.js";

const mostBytes = 1 << 20;

export function fileButtons() {
  return [
    copyButton("Copy link", () => linkTo(page.bench)),
    button("Download", () => download("scenario"), { title: "One file with every ruleset and the situation" }),
    button("Open a file", () => document.getElementById("file").click(), {
      title: "A scenario, a ruleset or a script",
    }),
    el("input", { id: "file", type: "file", hidden: true, accept: ".yaml,.yml,.star", onchange: openFile }),
  ];
}

let copied = ""; // the button that has just done its work

export function copyButton(label, text) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      return prompt("The browser would not copy this for you. Here it is:", text());
    }
    copied = label;
    show();
    setTimeout(() => {
      copied = "";
      show();
    }, 1500);
  }
  return button(copied === label ? "Copied" : label, copy, { className: "copy", "aria-live": "polite" });
}

export async function download(route, more = {}) {
  try {
    const { body, file } = await fetchFile(route, more);
    const href = URL.createObjectURL(body);
    Object.assign(document.createElement("a"), { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    show({ notices: [`Nothing was downloaded: ${error.message}`] });
  }
}

// The bytes go to the engine as they are, so that it reads them as it would any other file.
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

async function openFile({ target }) {
  const [file] = target.files;
  if (!file) return;
  try {
    if (file.size > mostBytes) throw new Error("it is larger than the limit of 1 MiB.");
    const { Bench, Ruleset, Notices } = await askFor("load", { name: file.name, bytes: await base64Of(file) });
    page.notices = Notices ?? [];
    if (Ruleset) {
      add(Ruleset);
    } else {
      Object.assign(page, { bench: Bench, numbers: null, charts: null });
      changed();
    }
  } catch (error) {
    show({ notices: [`Nothing was changed, since ${file.name} could not be opened: ${error.message}`] });
  }
  target.value = ""; // so that the same file can be opened again
}
