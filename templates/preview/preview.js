// Asks the server for its state, shows it, and asks again. What comes from a game is only ever set as text.

const RESOLUTIONS = [72, 108, 144, 216, 288, 432]; // In ppi: those that the server draws.
const MOST_PIXELS = 5000;
const TRUE_SIZE = 96 / 25.4; // CSS pixels in a millimetre.
const MARGIN = 28; // The padding of #pages.
const MOST_LISTED = 100;

const $ = (selector, within = document) => within.querySelector(selector);
const copyOf = (template) => $(template).content.firstElementChild.cloneNode(true);
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const recalled = (key) => JSON.parse(sessionStorage.getItem(key));
const remember = (key, value) => sessionStorage.setItem(key, JSON.stringify(value));

const desk = $("#desk");
const sheet = $("#pages");
const reader = recalled("reader") ?? crypto.randomUUID();
let shown = { component: null, pages: [] };
let settled = new Set(); // The pages as they were before the save that is being shown.
let request = null;
let restoredTop = null;

// The reader's place is a page and a share of its height, so that it holds at any zoom.

function notePlace() {
  if (desk.scrollTop === restoredTop) return; // It is not the reader who scrolled.
  restoredTop = null;
  const figures = [...sheet.children];
  const index = figures.findIndex((figure) => figure.offsetTop + figure.offsetHeight > desk.scrollTop);
  if (index < 0) return;
  const share = (desk.scrollTop - figures[index].offsetTop) / figures[index].offsetHeight;
  remember(`place/${shown.component}`, desk.scrollTop ? { index, share } : null);
}

function restorePlace() {
  const place = recalled(`place/${shown.component}`);
  const figure = place && (sheet.children[place.index] ?? sheet.lastElementChild);
  desk.scrollTop = figure ? Math.round(figure.offsetTop + place.share * figure.offsetHeight) : 0;
  restoredTop = desk.scrollTop;
}

// Pages

function arrange() {
  const { pages, finish, component } = shown;
  // A screen's panels are to be read, so the narrowest page sets the scale, and the long outside shrinks to fit.
  const narrowest = pages.reduce((least, page) => Math.min(least, page.width), pages[0]?.width ?? 1);
  const zoomed = recalled(`zoom/${component}`) ?? 1;
  const room = desk.clientWidth - 2 * MARGIN;
  const spreads = finish === "stitched" && pages.length > 2;
  const fitted = Math.min(room / (spreads ? 2 * narrowest : narrowest), TRUE_SIZE * ({ cut: 1.1, punched: 2 }[finish] ?? 1.5));
  const scale = Math.max(0.2, fitted * zoomed);
  // A spread that is zoomed out of the window becomes single pages.
  sheet.className = spreads && 2 * narrowest * scale <= room + 1 ? "spreads" : (finish ?? "");
  sheet.style.setProperty("--mm", `${scale}px`);
  sheet.style.setProperty("--width", narrowest);
  sheet.style.setProperty("--cut", shown.cut ?? "none");
  pages.forEach((page, index) => {
    const own = Math.max(0.2, Math.min(scale, (room / page.width) * zoomed));
    sheet.children[index].style.setProperty("--mm", `${own}px`);
    const wanted = Math.min(own * devicePixelRatio * 1.25, MOST_PIXELS / Math.max(page.width, page.height)) * 25.4;
    const address = `pages/${page.digest}-${RESOLUTIONS.find((ppi) => ppi >= wanted) ?? RESOLUTIONS.at(-1)}.png`;
    const picture = $("img", sheet.children[index]);
    // A picture that failed had left the server's pages for a while, and may be back.
    const failed = picture.complete && !picture.naturalWidth;
    if (picture.getAttribute("src") !== address || failed) picture.src = address;
  });
  restorePlace();
}

function showPages(state) {
  notePlace();
  if (state.component !== shown.component) {
    sheet.replaceChildren();
    settled = new Set();
  }
  const differs = state.pages.some((page, index) => page.digest !== shown.pages[index]?.digest);
  while (sheet.children.length > state.pages.length) sheet.lastElementChild.remove();
  state.pages.forEach((page, index) => {
    const figure = sheet.children[index] ?? sheet.appendChild(copyOf("#page"));
    figure.style.setProperty("--width", page.width);
    figure.style.setProperty("--height", page.height);
    if (differs) figure.classList.toggle("changed", settled.size > 0 && !settled.has(page.digest));
    $("figcaption", figure).textContent = page.label || index + 1;
    $("img", figure).alt = page.label || `Page ${index + 1}`;
  });
  if (!state.busy) settled = new Set(state.pages.map((page) => page.digest));
  const changed = $(".changed figcaption")?.textContent;
  $("#show-change").hidden = !changed;
  $("#show-change").textContent = `Changed: ${/^\d+$/.test(changed) ? "page " : ""}${changed}`;
  shown = state;
  arrange();
}

function zoom(factor) {
  const key = `zoom/${shown.component}`;
  remember(key, factor ? Math.min(4, Math.max(0.25, (recalled(key) ?? 1) * factor)) : 1);
  arrange();
}

// Diagnostics

function withCode(text) {
  return text.split(/`([^`]*)`/).map((piece, index) => (index % 2 ? element("code", piece) : piece));
}

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function diagnosticEntry(diagnostic) {
  const entry = copyOf("#diagnostic");
  entry.className = diagnostic.severity;
  $(".place", entry).textContent = diagnostic.place;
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

function fill(list, items, entry) {
  const key = JSON.stringify(items);
  if (list.filledWith === key) return false; // Leave its scroll, focus and selection alone.
  list.filledWith = key;
  list.replaceChildren(...items.map(entry));
  return true;
}

function showDiagnostics({ diagnostics, pages }) {
  const [errors, warnings, notes] = ["error", "warning", "note"].map((severity) =>
    diagnostics.filter((diagnostic) => diagnostic.severity === severity));
  if (fill($("#errors ol"), errors.slice(0, MOST_LISTED), diagnosticEntry)) $("#errors").open = true;
  $("#errors").hidden = !errors.length;
  $("#errors strong").textContent = counted(errors.length, "error");
  $("#errors summary span").textContent = pages.length ? "The last good pages are underneath." : "";
  const remarks = [...warnings, ...notes];
  const button = $("#show-remarks");
  fill($("#remarks ol"), remarks.slice(0, MOST_LISTED), diagnosticEntry);
  button.hidden = !remarks.length;
  button.classList.toggle("warning", warnings.length > 0);
  button.textContent = [[warnings, "warning"], [notes, "note"]]
    .filter(([found]) => found.length).map(([found, noun]) => counted(found.length, noun)).join(", ");
  if (!remarks.length) openRemarks(false);
  return errors.length > 0;
}

function openRemarks(open) {
  $("#remarks").hidden = !open;
  $("#show-remarks").ariaExpanded = open;
}

// The frame

function componentEntry({ id, kind, title, current }) {
  const entry = copyOf("#component-entry");
  Object.assign($("a", entry), { href: `#${encodeURIComponent(id)}`, ariaCurrent: current });
  $("span", entry).textContent = title;
  $("small", entry).textContent = `${kind} · ${id}`;
  return entry;
}

function showStatus(status) {
  document.body.dataset.status = status;
  $("#status").textContent = { busy: "Working", failed: "Stopped", ready: "Up to date", offline: "No server" }[status];
}

function show(state) {
  const { components, pages, busy } = state;
  const title = components.find(({ id }) => id === state.component)?.title ?? "";
  document.title = [title, state.title].filter(Boolean).join(" – ");
  $("#game").textContent = state.title;
  $("#component").textContent = title;
  const sizes = new Set(pages.map((page) => `${+page.width.toFixed(1)} × ${+page.height.toFixed(1)} mm`));
  const length = counted(pages.length, ["cut", "punched"].includes(state.finish) ? "face" : "page");
  $("#facts").textContent = pages.length ? [length, ...(sizes.size === 1 ? sizes : [])].join(" · ") : "";
  fill($("#components"), components.map((c) => ({ ...c, current: c.id === state.component })), componentEntry);
  showPages(state);
  const failed = showDiagnostics(state);
  $("#empty").textContent = pages.length ? "" : busy ? "Typesetting…" : "The pages will appear once the errors are mended.";
  showStatus(busy ? "busy" : failed ? "failed" : "ready");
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
    } catch {
      if (signal.aborted) return;
      showStatus("offline");
      version = "";
      await new Promise((resume) => setTimeout(resume, 1000));
      continue;
    }
    version = state.version;
    if (!component && state.component) history.replaceState(null, "", `#${encodeURIComponent(state.component)}`);
    show(state);
  }
}

remember("reader", reader);
desk.addEventListener("scroll", notePlace, { passive: true });
new ResizeObserver(arrange).observe(desk);
$("#smaller").onclick = () => zoom(1 / Math.SQRT2);
$("#larger").onclick = () => zoom(Math.SQRT2);
$("#fit").onclick = () => zoom();
$("#show-change").onclick = () => $(".changed").scrollIntoView({ block: "center" });
$("#show-remarks").onclick = () => openRemarks($("#remarks").hidden);
addEventListener("hashchange", follow);
document.addEventListener("visibilitychange", follow);
desk.focus();
follow();
