// Asks the server for its state, has the other modules show it, and asks again.

import { showChanges } from "./changes.js";
import { showDiagnostics } from "./diagnostics.js";
import { desk, recalled, remember } from "./dom.js";
import "./keys.js";
import { loadPictures, showPages } from "./pages.js";
import { showSource } from "./pointing.js";
import { refreshSearch } from "./search.js";
import { addressOf, showSidebar } from "./sidebar.js";
import { showHeader, showOffline } from "./status.js";
import { loadWords } from "./words.js";

const RETRY_AFTER = 1000; // Milliseconds.

const reader = recalled("reader") ?? crypto.randomUUID();
let request = null;

function show(state) {
  showPages(state);
  showChanges();
  refreshSearch();
  showSource();
  showSidebar(state);
  showDiagnostics(state);
  showHeader(state);
}

async function follow() {
  request?.abort();
  if (document.hidden) return; // A browser has six connections for all its tabs.
  const { signal } = (request = new AbortController());
  let version = "";
  while (!signal.aborted) {
    const component = new URLSearchParams(`id=${location.hash.slice(1)}`).get("id");
    const page = recalled(`place/${component}`)?.index ?? 0;
    let state;
    try {
      state = await (await fetch(`state?${new URLSearchParams({ reader, component, version, page })}`, { signal })).json();
      await Promise.all([loadPictures(state), loadWords(state, signal)]);
    } catch {
      if (signal.aborted) return;
      showOffline();
      version = "";
      await new Promise((resume) => setTimeout(resume, RETRY_AFTER));
      continue;
    }
    if (signal.aborted) return;
    version = state.version;
    if (!component && state.component) history.replaceState(null, "", addressOf(state.component));
    show(state);
  }
}

remember("reader", reader);
addEventListener("hashchange", follow);
document.addEventListener("visibilitychange", follow);
desk.focus();
follow();
