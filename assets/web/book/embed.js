// embed.html: the app with no window. It shows the figure of its link or, with `?book`, answers a book's page.
/* global Figure, opening, build, storageCalls, fetchApp, withoutWindow */
"use strict";

{
  const options = new URLSearchParams(location.search);

  /** @param {(share: number) => void} onProgress @returns {Promise<Ask>} */
  const start = async (onProgress) => {
    let [request, reply] = ["", ""];
    /** @type {Uint8Array | undefined} */
    let font;
    const host = {
      ...storageCalls,
      request: () => request,
      reply: (/** @type {string} */ text) => void (reply = text),
      font: () => font,
      touch: () => (matchMedia("(pointer: coarse)").matches ? "yes" : undefined),
    };
    const app = await withoutWindow(await WebAssembly.compile(await fetchApp(onProgress)), host);
    return async (asked) => {
      if ("language" in asked && asked.language.startsWith("zh")) font = new Uint8Array(await (await fetch(build.font)).arrayBuffer());
      request = JSON.stringify(asked);
      app.answer_request();
      return JSON.parse(reply);
    };
  };

  /** @param {MessagePort} port */
  const serve = (port) => {
    port.postMessage(0);
    const app = start((share) => port.postMessage(share));
    port.onmessage = async ({ data }) =>
      port.postMessage(await app.then((ask) => ask(data)).catch((error) => ({ error: String(error) })));
  };

  /** @param {HTMLElement} main @param {HTMLElement} news */
  const showFigure = async (main, news) => {
    const ask = await start((share) => news.style.setProperty("--share", String(share)));
    const { error, html, colours } = await ask({ ...opening(), link: location.hash });
    news.textContent = error ?? "";
    if (error) return;
    document.head.append(Object.assign(document.createElement("style"), { textContent: colours }));
    main.innerHTML = html;
    main.querySelector("figcaption")?.setAttribute("tabindex", "0");
    const figure = new Figure(main, ask, (stage) => [stage.clientWidth, stage.clientHeight]);
    new ResizeObserver(() => figure.update()).observe(figure.stage);
    new IntersectionObserver((entries) => {
      figure.isInView = entries.at(-1)?.isIntersecting ?? false;
      if (figure.isInView) figure.update();
    }).observe(main);
    // A clicker sends PageUp and PageDown. Past either end they are left to the page round the frame.
    addEventListener("keydown", (event) => {
      const isAt = (/** @type {string} */ end) => main.dataset.state?.includes(end);
      const [back, next] = [isAt("first") ? {} : { PageUp: "back" }, isAt("last") ? {} : { PageDown: "next" }];
      const acts = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", ...back, ...next };
      figure.takeKey(event, /** @type {Record<string, string>} */ (acts));
    });
  };

  if (options.has("book")) {
    addEventListener("message", ({ source, ports }) => source === parent && ports[0] && serve(ports[0]));
  } else {
    const isChinese = (options.get("lang") ?? navigator.language).startsWith("zh");
    const [main, news] = ["main", ".news"].map((it) => /** @type {HTMLElement} */ (document.querySelector(it)));
    document.documentElement.lang = isChinese ? "zh-Hans" : "en";
    news.textContent = isChinese ? "正在加载…" : "Loading…";
    addEventListener("hashchange", () => location.reload());
    showFigure(main, news).catch(() => {
      news.textContent = isChinese ? "无法加载此图。请检查网络连接并刷新页面。" : "This figure could not be loaded. Check your connection, and reload the page.";
    });
  }
}
