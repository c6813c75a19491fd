// Lists the errors over the pages, and the warnings and notes on demand.

import { $, copyOf, counted, element, fill, withCode } from "./dom.js";
import { openInEditor } from "./editor.js";
import { shown } from "./pages.js";

const MOST_LISTED = 100;

function diagnosticEntry(diagnostic) {
  const entry = copyOf("#diagnostic");
  const [path, line, column, cell] = diagnostic.source;
  entry.className = diagnostic.severity;
  $(".place", entry).textContent = diagnostic.place;
  $(".place", entry).onclick = () => openInEditor({ path, line, column, cell });
  $(".code", entry).textContent = `${diagnostic.severity}[${diagnostic.code}]`;
  $(".message", entry).append(...withCode(diagnostic.message));
  $(".related", entry).textContent = diagnostic.related.join("\n");
  if (diagnostic.hint) $(".hint", entry).append(...withCode(diagnostic.hint));
  const characters = [...diagnostic.excerpt]; // Columns count code points.
  const at = diagnostic.caret;
  const before = (at > 160 ? "…" : "") + characters.slice(Math.max(0, at - 160), at).join("");
  const after = characters.slice(at + 1, at + 160).join("") + (characters.length > at + 160 ? "…" : "");
  $("pre", entry).hidden = !diagnostic.excerpt.trim();
  $(".line", entry).textContent = diagnostic.line;
  $("pre code", entry).append(before, element("mark", characters[at] ?? " "), after);
  return entry;
}

export function showDiagnostics({ diagnostics }) {
  const [errors, warnings, notes] = ["error", "warning", "note"].map((severity) =>
    diagnostics.filter((diagnostic) => diagnostic.severity === severity));
  if (fill($("#errors ol"), errors.slice(0, MOST_LISTED), diagnosticEntry)) $("#errors").open = true;
  $("#errors").hidden = !errors.length;
  $("#errors strong").textContent = counted(errors.length, "error");
  $("#errors summary span").textContent = shown.pages.length && shown.is_outdated ? "These are the last good pages." : "";
  const remarks = [...warnings, ...notes];
  const button = $("#show-remarks");
  fill($("#remarks ol"), remarks.slice(0, MOST_LISTED), diagnosticEntry);
  button.hidden = !remarks.length;
  button.classList.toggle("warning", warnings.length > 0);
  button.textContent = [[warnings, "warning"], [notes, "note"]]
    .filter(([found]) => found.length).map(([found, noun]) => counted(found.length, noun)).join(", ");
  if (!remarks.length) openRemarks(false);
}

function openRemarks(open) {
  $("#remarks").hidden = !open;
  $("#show-remarks").ariaExpanded = open;
}

// Closes the warnings, and tells whether they were open.
export function closeRemarks() {
  const wereOpen = !$("#remarks").hidden;
  openRemarks(false);
  return wereOpen;
}

export function foldErrors() {
  $("#errors").open = false;
}

$("#show-remarks").onclick = () => openRemarks($("#remarks").hidden);
