// For the checks: a plain web server on localhost, and a visitor's hands and eyes.

import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { deflateSync, inflateSync } from "node:zlib";

/** Serves `site` under a sub-path, knowing no type but those of the page. `/course` frames it,
 * `/sandboxed` does so without allowing downloads, and `/notes` is an empty page. */
export async function serve(site) {
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };
  const server = http.createServer(({ url }, response) => {
    if (server.isDown) return response.destroy();
    const { pathname } = new URL(url, "http://localhost");
    if (pathname === "/course") {
      const page = `<link rel="icon" href="data:,"><meta name="viewport" content="width=device-width">
        <iframe src="/some/lab/" style="width: 1000px; max-width: 98%" height="640"></iframe>
        <a id="next" href="#next">The next exercise</a>`;
      return response.writeHead(200, { "content-type": "text/html" }).end(page);
    }
    if (pathname === "/notes") return response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html><link rel="icon" href="data:,">`);
    if (pathname === "/sandboxed") {
      const page = `<link rel="icon" href="data:,"><body style="margin: 0">
        <iframe src="/some/lab/" width="1280" height="720" style="display: block; border: 0"
                sandbox="allow-scripts allow-same-origin"></iframe>`;
      return response.writeHead(200, { "content-type": "text/html" }).end(page);
    }
    if (server.isBusy) return response.writeHead(503).end("Try later");
    const file = path.join(site, path.normalize(decodeURIComponent(pathname)).replace("/some/lab/", ""), pathname.endsWith("/") ? "index.html" : "");
    const replaced = server.replace?.(path.basename(file));
    if (replaced) return response.writeHead(200, { "content-type": types[path.extname(file)] }).end(replaced);
    if (!pathname.startsWith("/some/lab/") || !fs.existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": types[path.extname(file)] ?? "application/octet-stream" });
    response.end(fs.readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { server, home: `http://127.0.0.1:${server.address().port}/some/lab/` };
}

export const fragment = (scene) => `#v1/scene/${deflateSync(scene).toString("base64url")}`;
export const unpack = (link) => inflateSync(Buffer.from(link.split("/").pop(), "base64url")).toString();

/** The value of the first `key = …` line of a scene, where that is also JSON. */
export function value(scene, key) {
  const line = scene.match(new RegExp(`^${key} = (.*)$`, "m"));
  return line ? JSON.parse(line[1]) : undefined;
}

export class Visit {
  errors = [];
  requests = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(30_000);
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("request", (request) => this.requests.push(request.url()));
  }

  async open(url) {
    await this.page.goto(url);
    await this.page.waitForSelector("[role=status]:not(:empty)", { state: "attached" });
    await this.frames(6);
    return this;
  }

  /** Counting frames, not time, keeps a slow machine from failing. */
  frames(count = 4) {
    return this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  caption() {
    return this.page.textContent("#caption");
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  /** Types with no pause, as keys arrive when frames are slow. `\t` is Tab and `\n` is Enter. */
  async type(text) {
    const names = { "\t": "Tab", "\n": "Enter" };
    for (const key of text) await this.page.keyboard.press(names[key] ?? key);
    // The app gives each Tab and Enter a few frames of its own.
    await this.frames(10 + 4 * text.split(/[\t\n]/).length);
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  async drag([x, y], [toX, toY]) {
    const { mouse } = this.page;
    for (const act of [() => mouse.move(x, y), () => mouse.down(), () => mouse.move(toX, toY), () => mouse.up()]) {
      await act();
      await this.frames(2);
    }
  }

  async click(x, y) {
    const { mouse } = this.page;
    for (const act of [() => mouse.move(x, y), () => mouse.down(), () => mouse.up()]) await act();
    await this.frames();
  }

  /** Waits until the app's worker has ended, and the app has seen that. */
  async finishWork() {
    await this.frames(6);
    await this.page.waitForFunction(() => !calls.isBusy, null, { timeout: 180_000 });
    await this.frames(6);
  }

  /** Puts fingers down at `from`, and moves them to `to`. */
  async touch(from, to = from) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const send = async (type, fingers) => {
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
      await this.frames(3);
    };
    for (let count = 1; count <= from.length; count++) await send("touchStart", from.slice(0, count));
    if (to !== from) await send("touchMove", to);
    await send("touchEnd", []);
  }

  /** A finger moves in small steps, as it must for the browser to scroll. */
  async swipe([x, y], [toX, toY]) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints }).then(() => this.frames(1));
    await send("touchStart", [{ x, y }]);
    for (let n = 1; n <= 10; n++) await send("touchMove", [{ x: x + ((toX - x) * n) / 10, y: y + ((toY - y) * n) / 10 }]);
    // Or the page would glide on.
    await this.frames(12);
    await send("touchEnd", []);
  }

  drop(name, text) {
    return this.page.evaluate(([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }, [name, text]);
  }

  async link() {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press("Control+k");
    for (let tries = 0; tries < 50; tries++) {
      const link = await this.page.evaluate(() => navigator.clipboard.readText());
      if (link) return link;
      await this.frames();
    }
    throw new Error("no link was copied");
  }

  /** The scene on the screen, as a scene file. */
  async scene() {
    return unpack(await this.link());
  }

  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 180_000 }), act()]);
    await this.finishWork();
    return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** The text of each stored draft. */
  async drafts() {
    return Object.entries(await this.stored()).filter(([key]) => key.startsWith("gjk-lab/unsaved-")).map(([, text]) => text);
  }
}
