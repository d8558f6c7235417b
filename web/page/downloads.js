// Buttons that give the user something to keep. Each shows that it is at work, and any failure beside itself.
/** @import { Query } from "./answers.js" */
/** @import { Part, Properties } from "./dom.js" */
import { messageOf, send } from "./answers.js";
import { show } from "./page.js";
import { button, problemLine } from "./widgets.js";

/** @type {Set<string | number>} The keys of the buttons that are at work, or have just copied. */
const active = new Set();
/** @type {{key: string | number, text: string} | null} */
let failure = null;

/**
 * A button that is labelled PNG turns the engine's SVG into one.
 * @type {(label: string, route: string, query: Query, properties?: Properties) => Part}
 */
export function downloadButton(label, route, query, properties) {
  const key = properties?.key ?? label;
  async function download() {
    if (active.has(key)) return;
    active.add(key);
    failure = null;
    show();
    try {
      const { body, file } = await send(route, query);
      if (label === "PNG") save(await toPNG(body), file.replace(/svg$/, "png"));
      else save(body, file);
    } catch (error) {
      failure = { key, text: `Nothing was downloaded: ${messageOf(error)}` };
    }
    active.delete(key);
    show();
  }
  return [
    button(label, download, { key, "aria-busy": active.has(key), ...properties }),
    failure?.key === key && problemLine(failure.text),
  ];
}

/** @type {(content: Blob, name: string) => void} */
function save(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The browser draws it, since it has fonts for the names that the user can type, and the engine has not.
 * @type {(svg: Blob) => Promise<Blob>}
 */
async function toPNG(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await svg.text())}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the browser could not draw it.")))),
  );
}

/**
 * `text` gives what to copy, or throws the reason why there is nothing.
 * @type {(label: string, text: () => string) => Part}
 */
export function copyButton(label, text) {
  async function copy() {
    failure = null;
    try {
      const copied = text();
      const done = await navigator.clipboard?.writeText(copied).then(
        () => true,
        () => false,
      );
      if (done) active.add(label);
      else prompt("The browser would not copy this for you. Here it is:", copied);
    } catch (error) {
      failure = { key: label, text: messageOf(error) };
    }
    show();
    setTimeout(() => active.delete(label) && show(), 1500);
  }
  return [
    button(active.has(label) ? "Copied" : label, copy, { class: "copy", "aria-live": "polite" }),
    failure?.key === label && problemLine(failure.text),
  ];
}
