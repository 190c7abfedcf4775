// Signing in and out. The token is kept in this origin's storage and is never a cookie, so the
// browser adds it to no request that another site makes.

import { ApiError, call, credential, explain } from "./api.js";
import { h } from "./dom.js";

const STORED = "countersign.token";

export function brand() {
  return h("a.brand", { href: "#/" }, h("img", { src: "assets/icon.svg", alt: "" }), "Countersign");
}

/**
 * Resolves once there is a token that the server knows.
 * @returns {Promise<Principal>}
 */
export async function signIn() {
  const linked = tokenInAddress();
  if (linked) history.replaceState(null, "", location.pathname);
  addEventListener("hashchange", () => tokenInAddress() && location.reload());

  const stored = localStorage.getItem(STORED);
  const current = await identify(stored);
  const offered = linked === stored ? current : await identify(linked);
  // Any site can open a link, so a link alone does not replace a user who is signed in.
  const session =
    current.user && offered.user && current.user.id !== offered.user.id
      ? await choose(current, offered)
      : ([offered, current].find(({ user }) => user) ??
        (await askForToken(offered.problem ?? current.problem)));

  credential.token = session.token;
  // The stored token stays, so that the next load can say why it was refused.
  credential.onRefused = () => location.reload();
  localStorage.setItem(STORED, session.token);
  addEventListener("storage", ({ key }) => key === STORED && location.reload());
  return /** @type {Principal} */ (session.user);
}

export function signOut() {
  localStorage.removeItem(STORED);
  location.replace(location.pathname);
}

function tokenInAddress() {
  return new URLSearchParams(location.hash.slice(1)).get("token");
}

/** @typedef {{token: string, user?: Principal, problem?: string}} Identity */

/**
 * @param {string | null} token
 * @returns {Promise<Identity>}
 */
async function identify(token) {
  if (!token) return { token: "" };
  if (!/^[!-~]+$/.test(token))
    return { token, problem: "That is not a token: it has a space or an unusual character." };
  credential.token = token;
  try {
    return { token, user: (await call("DirectoryService/WhoAmI")).principal };
  } catch (error) {
    const refused = error instanceof ApiError && error.code === "unauthenticated";
    return {
      token,
      problem: refused ? "That token is unknown, has expired or was revoked." : explain(error),
    };
  }
}

/** @param {...Child} content */
function showGate(...content) {
  document.body.replaceChildren(h("main.gate", {}, brand(), h("div.card", {}, content)));
}

/**
 * @param {string | undefined} problem
 * @returns {Promise<Identity>}
 */
function askForToken(problem) {
  return new Promise((resolve) => {
    const input = /** @type {HTMLInputElement} */ (
      h("input", {
        id: "token",
        type: "password",
        autocomplete: "current-password",
        required: true,
      })
    );
    const error = h("p.error", { role: "alert" }, problem);
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const identity = await identify(input.value.trim());
      if (identity.user) resolve(identity);
      error.textContent = identity.problem ?? "";
    };
    showGate(
      h("h1", {}, "Sign in"),
      h(
        "p.muted",
        {},
        "Open the link that the server printed when it first started, or paste a token from your admin.",
      ),
      h(
        "form",
        { onsubmit },
        h("label.label", { for: "token" }, "Token"),
        input,
        error,
        h("button", { "data-look": "primary" }, "Sign in"),
      ),
    );
    input.focus();
  });
}

/**
 * @param {Identity} current
 * @param {Identity} offered
 * @returns {Promise<Identity>}
 */
function choose(current, offered) {
  return new Promise((resolve) => {
    showGate(
      h("h1", {}, "Switch user?"),
      h(
        "p.muted",
        {},
        "This link signs in as someone else. Switch only if you trust where it came from.",
      ),
      h(
        "button",
        { "data-look": "primary", onclick: () => resolve(current) },
        `Stay as ${current.user?.name}`,
      ),
      h("button", { onclick: () => resolve(offered) }, `Switch to ${offered.user?.name}`),
    );
  });
}
