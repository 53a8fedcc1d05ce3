// A page of the book. When a figure is first touched, it starts the app in an unseen frame.
//
// The frame is at the app's own address. So the book may be on any site or on none, and still shares the
// app's download and its progress.
/* global Figure, opening */
"use strict";

{
  /** If the frame has loaded and says nothing for this long, there is no app at that address. */
  const SILENCE_MILLISECONDS = 3000;
  const news = /** @type {HTMLElement} */ (document.querySelector(".news"));
  /** @type {Map<Element, Figure>} */
  const figures = new Map();
  /** Those that were read before the app came, which has yet to note them. @type {Set<Figure>} */
  const read = new Set();
  /** @type {Promise<Ask> | undefined} */
  let app;

  /** A browser may forbid storage. @template T @param {(storage: Storage) => T} use */
  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  };

  const giveUp = () => {
    document.body.classList.add("still");
    news.textContent = news.dataset.failed ?? "";
  };

  /** @returns {Promise<Ask>} */
  const openFrame = () =>
    new Promise((resolve, reject) => {
      const src = new URL("embed.html?book", new URL(document.body.dataset.app ?? "", location.href));
      const frame = Object.assign(document.createElement("iframe"), { src: src.href, hidden: true });
      const { port1: port, port2: theirs } = new MessageChannel();
      /** @type {((answer: Answer) => void)[]} */
      const waiting = [];
      frame.onload = () => {
        const silence = setTimeout(reject, SILENCE_MILLISECONDS);
        port.onmessage = ({ data }) => {
          clearTimeout(silence);
          if (typeof data !== "number") return waiting.shift()?.(data);
          news.style.setProperty("--share", String(data));
          resolve((request) => new Promise((answered) => (waiting.push(answered), port.postMessage(request))));
        };
        frame.contentWindow?.postMessage("connect", src.origin === "null" ? "*" : src.origin, [theirs]);
      };
      document.body.append(frame);
    });

  /** @param {Answer} answer */
  const showProgress = ({ lessonsDone, pagesDone }) => {
    for (const link of document.querySelectorAll(/** @type {"a"} */ ("[data-lesson], [data-page]"))) {
      const { lesson, page } = link.dataset;
      link.classList.toggle("done", page ? pagesDone[Number(page)] === true : lessonsDone.includes(lesson ?? ""));
    }
  };

  /** @param {boolean} isAwaited */
  const start = async (isAwaited) => {
    if (isAwaited) news.textContent = news.dataset.loading ?? "";
    const ask = await openFrame();
    const [name, source] = ["name", "source"].map((it) => document.querySelector(/** @type {"data"} */ (`data.${it}`))?.value);
    const answer = await ask({ ...opening(), name, source });
    if (answer.error) throw new Error(answer.error);
    news.textContent = "";
    stored((storage) => storage.setItem("gjk-lab/book", "used"));
    showProgress(answer);
    read.forEach((figure) => figure.update());
    return ask;
  };

  /** @type {Ask} */
  const ask = async (request) => {
    app ??= start(true);
    const answer = await app.then((it) => it(request)).catch((error) => /** @type {Answer} */ ({ error: String(error) }));
    if (answer.error) giveUp();
    else showProgress(answer);
    return answer;
  };

  const sizeOf = (/** @type {HTMLElement} */ stage) =>
    ["--width", "--height"].map((name) => Number(getComputedStyle(stage).getPropertyValue(name)));

  const sight = new IntersectionObserver((entries) => {
    for (const { target, intersectionRatio } of entries) {
      const figure = /** @type {Figure} */ (figures.get(target));
      figure.isInView = intersectionRatio > 0;
      if (intersectionRatio >= 0.5) read.add(figure);
      if (app && figure.isInView && read.has(figure)) figure.update();
    }
  }, { threshold: [0, 0.5] });

  /** Whoever has used the app or a live figure has the download already, and wants to see what they have solved. */
  const hasProgress = () => stored((storage) => storage.getItem("gjk-lab/progress.toml") ?? storage.getItem("gjk-lab/book"));

  if (document.body.dataset.app !== undefined) {
    for (const section of document.querySelectorAll("section")) {
      const figure = new Figure(section, ask, sizeOf);
      figures.set(figure.stage, figure);
      sight.observe(figure.stage);
    }
    addEventListener("resize", () => figures.forEach((figure) => figure.isFresh || figure.update()));
    // If it cannot be had, that is said only once a figure is touched.
    if (hasProgress()) (app = start(false)).catch(() => (app = undefined));
  }
  // Paper has no scrolling to load a picture.
  addEventListener("beforeprint", () => document.querySelectorAll("img").forEach((image) => (image.loading = "eager")));
}
