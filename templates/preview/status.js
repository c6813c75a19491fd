// Says what is shown, and whether the game would build.

import { $, counted } from "./dom.js";
import { shown } from "./pages.js";
import { addressOf, goToFault } from "./sidebar.js";

function showStatus(status, words, failing = null) {
  document.body.dataset.status = status;
  const link = $("#status");
  link.textContent = words;
  link.onclick = failing && (() => goToFault(failing.id, failing.faulty[0]));
  if (failing) link.href = addressOf(failing.id);
  else link.removeAttribute("href");
}

export const showOffline = () => showStatus("offline", "No server");

export function showHeader({ title, component, components, busy, checking, diagnostics }) {
  const { pages, finish } = shown;
  const name = components.find(({ id }) => id === component)?.title ?? "";
  document.title = [name, title].filter(Boolean).join(" – ");
  $("#component").textContent = name;
  const sizes = new Set(pages.map((page) => `${+page.width.toFixed(1)} × ${+page.height.toFixed(1)} mm`));
  const length = counted(pages.length, ["cut", "punched"].includes(finish) ? "face" : "page");
  $("#facts").textContent = pages.length ? [length, ...(sizes.size === 1 ? sizes : [])].join(" · ") : "";
  const excuse = busy ? "Typesetting…" : "The pages will appear once the errors are mended.";
  $("#empty").textContent = pages.length ? "" : excuse;
  document.body.classList.toggle("outdated", Boolean(shown.is_outdated) && !busy);

  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const failing = components.filter((other) => other.errors);
  if (busy) {
    showStatus("busy", "Working");
  } else if (errors) {
    showStatus("failed", `${counted(errors, "error")} to mend`);
  } else if (failing.length) {
    const where = failing.length > 1 ? counted(failing.length, "component") : failing[0].title;
    const noun = failing.length > 1 || failing[0].errors > 1 ? "Errors" : "Error";
    showStatus("failed-elsewhere", `${noun} in ${where}`, failing[0]);
  } else {
    showStatus(checking ? "checking" : "ready", checking ? "Checking the rest" : "Up to date");
  }
}
