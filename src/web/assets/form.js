// Fields and buttons. What is typed lives here and not in the nodes, so it outlasts any redraw.

import { explain, write } from "./api.js";
import { h, icon } from "./dom.js";

/** Emits `write` after every attempt at one, whatever came of it. */
export const writes = new EventTarget();

/** @type {Map<string, Form>} */
const forms = new Map();

/** The form of a card, a stage or the like. @param {string} id */
export function formOf(id) {
  const form = forms.get(id) ?? new Form(id);
  forms.set(id, form);
  return form;
}

export class Form {
  /** @type {Map<string, string>} */
  texts = new Map();
  /** @type {Map<string, Set<string>>} */
  choices = new Map();
  sending = false;
  error = "";
  /** Counts the changes that call for a redraw. */
  version = 0;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /**
   * @param {string} name
   * @param {string} label
   */
  text(name, label, placeholder = label) {
    const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) =>
      void this.texts.set(name, target.value);
    const attributes = {
      id: `${this.id}/${name}`,
      "aria-label": label,
      placeholder,
      rows: "1",
      oninput,
    };
    return h("textarea", { ...attributes, dir: "auto" }, this.texts.get(name));
  }

  /**
   * The ids that are chosen in a group.
   * @param {string} group
   * @param {string[]} atFirst
   */
  chosen(group, atFirst = []) {
    const chosen = this.choices.get(group) ?? new Set(atFirst);
    this.choices.set(group, chosen);
    return chosen;
  }

  /**
   * @param {"checkbox" | "radio"} type
   * @param {string} group
   * @param {string} id
   */
  choice(type, group, id) {
    const chosen = this.chosen(group);
    const onclick = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      // A second click takes back even a radio button, since a choice may be optional.
      target.checked = !chosen.delete(id);
      if (type === "radio") chosen.clear();
      if (target.checked) chosen.add(id);
    };
    const name = `${this.id}/${group}`;
    const input = h("input", { type, name, id: `${name}/${id}`, checked: chosen.has(id), onclick });
    return /** @type {HTMLInputElement} */ (input);
  }

  /**
   * A note and the buttons that send it. The server judges the request, and its refusal is shown.
   * @param {{label: string, hint?: string} | null} note
   * @param {Action[]} actions
   */
  controls(note, actions) {
    const buttons = actions.map((action, index) => {
      const onclick = (/** @type {MouseEvent} */ { detail: clicks }) => {
        // The second half of a double click may land on a button that the first half put there.
        if (controls.ariaBusy || clicks > 1) return;
        controls.ariaBusy = "true";
        void this.send(action);
      };
      const attributes = {
        type: "button",
        id: `${this.id}/action/${index}`,
        "data-look": action.look,
        onclick,
      };
      return h("button", attributes, action.icon && icon(action.icon), h("span", {}, action.label));
    });
    const controls = h(
      "div.controls",
      { "aria-busy": this.sending && "true" },
      note && this.text("note", note.label, note.hint),
      this.error && h("p.error", { role: "alert" }, this.error),
      h("div.buttons", {}, buttons),
    );
    return controls;
  }

  /** @param {Action} action */
  async send({ rpc, request }) {
    if (this.sending) return;
    this.sending = true;
    const sent = new Map(this.texts);
    try {
      await write(rpc, request(sent.get("note") ?? ""));
      // What was typed while the call was under way stays.
      for (const [name, text] of sent) if (this.texts.get(name) === text) this.texts.delete(name);
      this.error = "";
    } catch (error) {
      this.error = explain(error);
    }
    this.sending = false;
    this.version += 1;
    writes.dispatchEvent(new Event("write"));
  }

  /** What was typed for something that has since ended. */
  unsent() {
    const texts = [...this.texts.values()].filter((text) => text.trim());
    if (this.sending || texts.length === 0) return null;
    const quotes = texts.map((text) => h("p.plain", {}, text));
    return h("div.unsent", {}, h("h4", {}, "You typed this, and it was not sent"), quotes);
  }
}
