// Signs in, lays out the page and keeps its parts current.

import { call } from "./api.js";
import { announcer, h, icon, nodes } from "./dom.js";
import { writes } from "./form.js";
import { coalesce, followEvents } from "./live.js";
import { currentRoute } from "./route.js";
import { brand, signIn, signOut } from "./session.js";
import { Sidebar } from "./sidebar.js";
import { Thread } from "./thread.js";
import { avatar, loadPrincipals, reword, who } from "./words.js";

/** Covers what no event announces, such as an issue stalling, and tabs that have no stream. */
const POLL_MS = 30_000;
/** The width from which `layout.css` shows the list and the thread side by side. */
const WIDE = matchMedia("(min-width: 56rem)");

const user = await signIn();

const companyName = h("span.company");
const connection = h("span.connection", { role: "status" }, "Connecting");
const halt = h("div.halt", { role: "alert" });
const main = h("main");

const refreshDirectory = coalesce(async () => {
  // Without these the page still works, with ids in place of names.
  await Promise.allSettled([
    loadPrincipals(),
    call("DirectoryService/GetCompany").then(({ company }) => showCompany(company)),
  ]);
  reword();
});
await refreshDirectory();

/** @type {Thread | undefined} */
let thread;
const sidebar = new Sidebar(() => {
  const { count } = sidebar.inbox;
  document.title = `${count && `(${count}) `}Countersign`;
  const [first] = sidebar.links();
  if (thread || !first || !WIDE.matches || sidebar.shown !== sidebar.inbox) return;
  history.replaceState(null, "", first.hash);
  navigate(false);
});

document.body.replaceChildren(
  h(
    "header.bar",
    {},
    brand(),
    companyName,
    connection,
    h("span.user", {}, avatar(user.id), who(user.id)),
    h("button", { "data-look": "quiet", onclick: signOut }, "Sign out"),
  ),
  halt,
  h("div.panes", {}, sidebar.element, main),
  announcer,
);
navigate(false);

addEventListener("hashchange", () => navigate(true));
addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  if (target instanceof HTMLTextAreaElement || ctrlKey || metaKey || altKey) return;
  if (key === "j" || key === "k") sidebar.move(key === "j" ? 1 : -1);
});
writes.addEventListener("write", refresh);
setInterval(refresh, POLL_MS);
followEvents({
  onConnected() {
    showConnection("Live");
    void refreshDirectory();
    refresh();
  },
  onLost: () => showConnection("Reconnecting"),
  onEvents(events) {
    const changes = events.filter(({ type }) => !/_(WAKE|TOKEN)_/.test(String(type)));
    if (changes.length > 0) sidebar.refresh();
    if (changes.some(({ issueId }) => !issueId)) void refreshDirectory();
    if (changes.some(({ issueId }) => issueId === thread?.issueId)) void thread?.refresh();
  },
});

function refresh() {
  reword();
  sidebar.refresh();
  void thread?.refresh();
}

/** @param {boolean} takeFocus */
function navigate(takeFocus) {
  const { issueId, partId } = currentRoute();
  document.body.toggleAttribute("data-reading", Boolean(issueId));
  sidebar.markCurrent();
  if (!issueId) {
    thread = undefined;
    main.replaceChildren(welcome());
    return;
  }
  if (thread?.issueId !== issueId) {
    thread = new Thread(issueId);
    main.replaceChildren(h("a.back", { href: "#/" }, icon("back"), "Back"), thread.element);
    main.scrollTop = 0;
  }
  void thread.show(partId, takeFocus);
}

function welcome() {
  return h(
    "div.welcome",
    {},
    h("span.marker", {}, icon("check")),
    h("h1", {}, "Agents ask, you decide"),
    h("p.muted", {}, "A request appears here the moment it is raised. To try one, run:"),
    h("pre", {}, 'countersign ask "Deploy 1.4 to production?"'),
  );
}

/** @param {string} state */
function showConnection(state) {
  connection.textContent = state;
  connection.dataset.state = state;
}

/** @param {Company} company */
function showCompany({ name, halt: halted }) {
  companyName.textContent = name;
  const notice = halted && [
    h("strong", {}, "All agents are halted"),
    [" by ", who(halted.actorId), halted.reason ? `: ${halted.reason}` : "."],
  ];
  halt.replaceChildren(...nodes(notice));
}
