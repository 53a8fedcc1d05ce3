// A live figure in a web page. It tells the app what the reader does, and shows what comes back.
/* exported Figure, opening */
"use strict";

/** @returns {Opening} */
function opening() {
  return { language: document.documentElement.lang, reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches };
}

class Figure {
  /** @type {Act[]} */
  #events = [];
  /** The HTML that each part was last given. @type {Map<string, string>} */
  #shown = new Map();
  #isAsking = false;
  #isDue = false;
  isInView = true;

  /**
   * @param {HTMLElement} root
   * @param {Ask} ask
   * @param {(stage: HTMLElement) => number[]} sizeOf the width and the height that the figure is laid out in
   */
  constructor(root, ask, sizeOf) {
    this.root = root;
    this.ask = ask;
    this.stage = /** @type {HTMLElement} */ (root.querySelector(".stage"));
    this.size = () => sizeOf(this.stage);
    // What the page came with stays until it changes, so that the first answer disturbs no field.
    this.isFresh = true;
    this.#takePointer();
    this.#takeButtons();
    this.#takeFields();
    this.#showState(root.dataset.state ?? "");
  }

  /** Draws it again, after `event` if there is one. @param {Act} [event] */
  update(event) {
    if (event?.act === "drag" && this.#events.at(-1)?.act === "drag") this.#events.pop();
    if (event) this.#events.push(event);
    this.#isDue = true;
    if (!this.#isAsking) this.#exchange();
  }

  async #exchange() {
    this.#isAsking = true;
    while (this.#isDue) {
      this.#isDue = false;
      const [index, events] = [Number(this.root.dataset.index ?? 0), this.#events.splice(0)];
      const answer = await this.ask({ index, events, size: this.size(), time: performance.now() / 1000 });
      if (answer.error) break;
      this.#show(answer, events);
      if (this.#isDue || answer.isMoving) await new Promise(requestAnimationFrame);
      this.#isDue ||= answer.isMoving && this.isInView;
    }
    this.#isAsking = false;
  }

  /** @param {Answer} answer @param {Act[]} events those that it answers */
  #show({ parts, values, state, description, isMoving }, events) {
    const focused = document.activeElement;
    for (const [name, html] of Object.entries(parts)) {
      const place = this.root.querySelector(`[data-part=${name}]`);
      const isKept = this.isFresh && place?.firstChild && (name === "numbers" || (events.length === 0 && ["text", "caption"].includes(name)));
      const isSaidAgain = name === "reply" && events.some(({ act }) => act === "answer");
      if (place && !isKept && (html !== this.#shown.get(name) || isSaidAgain)) place.innerHTML = html;
      this.#shown.set(name, html);
    }
    this.isFresh = false;
    this.stage.setAttribute("role", "img");
    this.stage.setAttribute("aria-label", description);
    if (events.some(({ act }) => act === "drag")) this.root.classList.add("dragged");
    // In a drag or a film, the numbers would change faster than they can be said.
    this.root.setAttribute("aria-busy", String(isMoving || !("handles" in parts)));
    this.#showState(state);
    const wasRefused = Boolean(parts.refusal);
    for (const field of this.#fields()) {
      const value = values[Number(field.name)] ?? "";
      const wasSent = events.some((event) => event.act === "reset" || (event.field === Number(field.name) && !wasRefused));
      if (field.type === "checkbox") field.checked = value === "1";
      else if (wasSent || field.value === field.defaultValue) field.value = field.defaultValue = value;
    }
    // The form of a solved task is gone, and the reader must not lose their place with it.
    if (focused instanceof HTMLElement && this.root.contains(focused) && !focused.offsetParent) {
      this.root.querySelector(/** @type {"div"} */ ("[data-part=task]"))?.focus({ preventScroll: true });
    }
  }

  /** @param {string} state */
  #showState(state) {
    const has = (/** @type {string} */ word) => state.split(" ").includes(word);
    this.root.dataset.state = state;
    this.root.querySelector("[data-act=back]")?.setAttribute("aria-disabled", String(has("first")));
    this.root.querySelector("[data-act=next]")?.setAttribute("aria-disabled", String(has("last") && !has("film")));
  }

  #fields() {
    return this.root.querySelectorAll(/** @type {"input"} */ (".numbers input"));
  }

  #takePointer() {
    const { stage } = this;
    /** @param {PointerEvent} event */
    const at = ({ clientX, clientY }) => {
      const box = stage.getBoundingClientRect();
      return [clientX - box.left, clientY - box.top].map((length) => (length * this.size()[0]) / box.width);
    };
    const target = (/** @type {Event} */ event) => /** @type {SVGElement} */ (event.target);
    const isOnHandle = (/** @type {Event} */ event) => target(event).matches(".handles path");
    // A swipe scrolls the page unless it begins on a handle. The browser must be told so at once.
    stage.addEventListener("touchstart", (event) => isOnHandle(event) && event.preventDefault(), { passive: false });
    stage.addEventListener("dragstart", (event) => event.preventDefault());
    stage.addEventListener("click", (event) => {
      const text = target(event).dataset.answer;
      this.update(text ? { act: "answer", text } : undefined);
    });
    /** A press beside the handles counts only once it has moved and the page has not scrolled. @type {number[] | undefined} */
    let waiting;
    stage.addEventListener("pointerdown", (event) => {
      const turns = this.root.dataset.state?.includes("space") && !target(event).dataset.answer;
      if (!event.isPrimary || event.button !== 0 || !(isOnHandle(event) || turns)) return;
      stage.setPointerCapture(event.pointerId);
      waiting = isOnHandle(event) ? undefined : at(event);
      if (!waiting) this.update({ act: "press", at: at(event) });
    });
    stage.addEventListener("pointermove", (event) => {
      if (!stage.hasPointerCapture(event.pointerId) || !event.isPrimary) return;
      const [x, y] = at(event);
      if (waiting && event.pointerType !== "mouse" && Math.abs(x - waiting[0]) <= Math.abs(y - waiting[1]) + 4) return;
      if (waiting) this.update({ act: "press", at: waiting });
      waiting = undefined;
      this.update({ act: "drag", at: [x, y] });
    });
    for (const [type, act] of /** @type {const} */ ([["pointerup", "release"], ["pointercancel", "cancel"]])) {
      stage.addEventListener(type, (event) => event.isPrimary && event.target === stage && !waiting && this.update({ act }));
    }
  }

  #takeButtons() {
    for (const button of this.root.querySelectorAll(/** @type {"button"} */ ("[data-act]"))) {
      button.addEventListener("click", () => this.update({ act: button.dataset.act ?? "" }));
    }
    this.root.querySelector("figure")?.addEventListener("keydown", (event) => this.takeKey(event, { ArrowLeft: "back", ArrowRight: "next" }));
  }

  /** @param {KeyboardEvent} event @param {Record<string, string>} acts by the names of their keys */
  takeKey(event, acts) {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || !(event.key in acts)) return;
    event.preventDefault();
    this.update({ act: acts[event.key] });
  }

  #takeFields() {
    const form = (/** @type {string} */ name) => this.root.querySelector(/** @type {"form"} */ (`form.${name}`));
    const [answer, numbers] = [form("answer"), form("numbers")];
    answer?.addEventListener("submit", (event) => {
      event.preventDefault();
      this.update({ act: "answer", text: String(new FormData(answer).get("answer")) });
    });
    numbers?.addEventListener("submit", (event) => {
      event.preventDefault();
      const changed = [...this.#fields()].filter((field) => field.value !== field.defaultValue);
      changed.forEach(({ name, value }) => this.#events.push({ act: "number", field: Number(name), text: value }));
      this.update();
    });
    numbers?.addEventListener("change", ({ target }) => {
      const { type, name, checked } = /** @type {HTMLInputElement} */ (target);
      if (type === "checkbox") this.update({ act: "number", field: Number(name), text: checked ? "1" : "0" });
    });
    // By the time that something has been typed, the app will have arrived.
    for (const each of [answer, numbers]) each?.addEventListener("input", () => this.isFresh && this.update());
  }
}
