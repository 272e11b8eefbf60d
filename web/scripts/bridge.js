// Carries clicks to the Python app and its HTML back. `Browser` in app/browser.py is the contract.
import { exports } from "./exports.js";
import "./keys.js";
import { patch } from "./patch.js";
import "./scanner.js";
import "./projector.js";
import "./setup.js";
import { storage } from "./storage.js";
import "./timer.js";
import "./zoom.js";

const byId = (id) => document.getElementById(id);
const phone = matchMedia("(max-width: 699px)");
const LARGEST_FILE = 4000000;
const early = [];
let receive = (...message) => early.push(message);
const timers = {};
let retry;

function send(command, fields = {}) {
  receive(command, JSON.stringify(fields));
}

// `data-do` numbers one of the game's controls; `data-page` names a command of the page.
function sendFrom(element, fields) {
  const { do: control, page, value } = element.dataset;
  if (page) send(page, { value, ...fields });
  else send("control", { ...fields, control });
}

// Python decodes the files, so they travel as one character to a byte.
async function sendFiles(input) {
  for (const file of [...input.files]) {
    const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
    sendFrom(input, { bytes: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") });
  }
  input.value = "";
}

const CONTROL = ":is([data-do], [data-page])";

document.addEventListener("click", ({ target }) => {
  if (target.matches("dialog")) return target.close();
  if (target.closest("[data-print]")) return print();
  const element = target.closest(`${CONTROL}:not(form, input, select, textarea)`);
  if (element) sendFrom(element);
});

document.addEventListener("input", ({ target }) => {
  if (!target.matches(CONTROL)) return;
  if (target.type === "file") return sendFiles(target);
  const off = target.type === "checkbox" && !target.checked;
  sendFrom(target, { value: off ? "" : target.value, name: target.name });
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches(CONTROL)) return;
  event.preventDefault();
  sendFrom(event.target, Object.fromEntries(new FormData(event.target, event.submitter)));
});

document.addEventListener("keydown", (event) => {
  // Shapes in an SVG can be controls too, but only real buttons press themselves.
  if (["Enter", " "].includes(event.key) && event.target.matches(`svg ${CONTROL}`)) {
    event.preventDefault();
    sendFrom(event.target);
  } else if (event.key === "Escape" && !document.querySelector("dialog[open]")) {
    send("cancel");
  }
});

byId("sheet").addEventListener("close", ({ target }) => {
  if (target.open) return;
  document.body.prepend(byId("problem"));
  target.replaceChildren();
});
addEventListener("hashchange", () => send("visit", { address: location.href }));
addEventListener("focus", () => send("redraw"));
// A projector's window never has the focus, and follows the game as another window plays it.
addEventListener("storage", () => document.querySelector(".projector") && send("redraw"));
phone.addEventListener("change", () => send("redraw"));

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  document.body.prepend(byId("problem"));
}

globalThis.bridge = {
  ...exports,
  ...storage,
  connect(handler) {
    receive = handler;
    document.body.dataset.python = "";
    showProblem("");
    if (!early.some(([command]) => command === "start")) send("visit", { address: location.href });
    for (const message of early) receive(...message);
  },
  address: () => location.href,
  public_address: () =>
    /^https?:$/.test(location.protocol)
      ? location.href.split("#")[0]
      : document.querySelector("meta[name=public-address]").content,
  is_narrow: () => phone.matches,
  show_problem: (message) => showProblem(message),
  show_progress: (message) => showProgress(message),
  close_sheet: closeDialogs,
  show_games: (html) => patch(byId("my-games"), html),
  can_share: () => "share" in navigator,
  share: (text) => void navigator.share({ text }).then(() => send("shared"), () => {}),

  later(command, milliseconds) {
    clearTimeout(timers[command]);
    timers[command] = setTimeout(() => send(command), milliseconds);
  },

  set_flag(name, value) {
    if (typeof value === "string") document.body.dataset[name] = value;
    else delete document.body.dataset[name];
  },

  show_game(utf8, title) {
    const html = new TextDecoder().decode(utf8);
    byId("start").hidden = Boolean(html);
    byId("game").hidden = !html;
    patch(byId("game"), html);
    document.title = title;
  },

  show_sheet(html) {
    document.body.prepend(byId("problem"));
    patch(byId("sheet"), html);
    if (!byId("sheet").open) byId("sheet").showModal();
  },

  set_address(fragment, fresh) {
    clearTimeout(retry);
    try {
      history[fresh ? "pushState" : "replaceState"](null, "", location.href.split("#")[0] + fragment);
    } catch {
      // Safari refuses more than 100 changes in a few seconds.
      retry = setTimeout(() => bridge.set_address(fragment, fresh), 1000);
    }
  },

  download(name, type, text) {
    const href = URL.createObjectURL(new Blob([text], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  },
};
