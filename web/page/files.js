// Keeping the work: Undo, a link, a download, and files that are opened or dropped on the page.
import { faultOf, linkTo } from "./address.js";
import { ask, messageOf, refresh } from "./answers.js";
import { add, changed, changeParty, freeName, replace, showTable } from "./bench.js";
import { el } from "./dom.js";
import { copyButton, downloadButton } from "./downloads.js";
import { canStep, step } from "./history.js";
import { page, show } from "./page.js";
import { button, repeater } from "./widgets.js";

export function fileButtons() {
  // While the estimates sharpen, the file has the runs that they will come to.
  const runs = page.working ? 0 : (page.numbers?.Runs ?? 0);
  return [
    repeater("Undo", () => undo(-1), { disabled: !canStep(-1) }),
    repeater("Redo", () => undo(1), { class: "redo", disabled: !canStep(1) }),
    copyButton("Copy link", () => usable(linkTo(page.bench))),
    downloadButton("Download", "scenario", { runs }, { title: "One file with everything that you have set up" }),
    button("Open a file", pickFiles, { title: "Character sheets, stat blocks, a scenario, a ruleset or a script" }),
    el("input", {
      id: "file",
      type: "file",
      hidden: true,
      multiple: true,
      accept: ".yaml,.yml,.star,.json,.md,.txt",
      async onchange({ target }) {
        await openFiles([...(target.files ?? [])]);
        target.value = ""; // so that the same file can be opened again
      },
    }),
  ];
}

export const pickFiles = () => document.getElementById("file")?.click();

/** @param {string} link */
function usable(link) {
  if (faultOf(link)) throw new Error(faultOf(link));
  return link;
}

/** @param {-1 | 1} by */
export function undo(by) {
  if (!canStep(by)) return;
  replace(step(by));
  refresh();
  show({ touched: "", notices: [] });
}

/**
 * The bytes go to the engine as they are, so that it reads them as it would any other file.
 * @type {(file: File) => Promise<string>}
 */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @param {File[]} files */
export async function openFiles(files) {
  const notices = [];
  for (const file of files) {
    try {
      const most = page.stock.MostFileBytes;
      if (file.size > most) throw new Error(`it is larger than the limit of ${most / 2 ** 20} MiB.`);
      const loaded = await ask("load", { name: file.name, bytes: await base64Of(file) });
      page.notices = [];
      take(loaded);
      notices.push(...(loaded.Notices ?? []), ...page.notices);
    } catch (error) {
      notices.push(`Nothing was changed by ${file.name}, which could not be opened: ${messageOf(error)}`);
    }
  }
  show({ notices });
}

/** @param {Live.Loaded} loaded */
function take({ Bench, Ruleset, Member, Monsters }) {
  if (Bench) {
    replace(Bench);
    changed();
  } else if (Ruleset) {
    add(Ruleset);
  } else if (Member) {
    join(Member);
  } else {
    Object.assign(page.bench.Table, Monsters);
    changed();
    showTable(true);
  }
}

/**
 * Adds a member. The first sheet replaces the usual party, and a newer sheet replaces the member of its name.
 * @param {Live.Member} member
 */
function join(member) {
  const usual = page.bench.Members.length === 0;
  const at = page.bench.Members.findIndex((other) => other.Name === member.Name && page.stock.SheetField in other.Set);
  if (at < 0 && page.bench.Members.length >= page.stock.MostMembers) {
    throw new Error(`a party has at most ${page.stock.MostMembers} members. Remove one to make room.`);
  }
  showTable(true);
  page.tab = "situation";
  changeParty((party) => {
    if (usual) party.length = 0;
    if (at < 0) party.push({ ...member, Name: freeName(member.Name, party) });
    else Object.assign(party[at].Set, member.Set);
  });
}
