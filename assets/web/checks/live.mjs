// The checks of the editor and of live runs. chromium.mjs runs them.

import assert from "node:assert/strict";
import http from "node:http";
import { RIGHT, Student } from "./student.mjs";
import { fragment, unpack } from "./visit.mjs";

/** For each language: what the starter has in the place of each function, and the keys that a student types there. */
const LANGUAGES = {
  python: {
    support: ['raise NotImplementedError("write support()")', "return max(vertices, key=lambda p: dot(p, d))"],
    closest: [
      'raise NotImplementedError("write closest()")',
      `a, n = simplex[0], len(simplex)
if n == 1: return a, simplex
b = simplex[1]
t = dot(a, sub(b, a)) / dot(sub(b, a), sub(b, a))
if n == 2 and 0 < t < 1: return add(a, scale(t, sub(b, a))), simplex
if n == 3:
c = simplex[2]
m = cross(sub(b, a), sub(c, a))
if min(dot(m, cross(p, q)) for p, q in [(a, b), (b, c), (c, a)]) > 0: return scale(dot(m, a) / dot(m, m), m), simplex
\bif n == 4:
c, e = simplex[2:]
s = [dot(p, cross(q, r)) for p, q, r in [(b, c, e), (a, e, c), (a, b, e), (a, c, b)]]
if min(s) > 0 or max(s) < 0: return (0, 0, 0), simplex
\breturn min((closest(simplex[:i] + simplex[i + 1:]) for i in range(n)), key=lambda r: length(r[0]))`,
    ],
    loop: "while True: pass",
    hog: "hog = [[0] * 10**6 for _ in range(10**6)]",
    flood: 'while True: print("again")',
    error: ["print(1 + None)", /^TypeError/],
  },
  javascript: {
    support: ['throw new Error("write support()");', "return vertices.reduce((p, q) => (dot(q, d) > dot(p, d) ? q : p));"],
    closest: [
      'throw new Error("write closest()");',
      `const [a, b, c, e] = simplex, n = simplex.length;
if (n === 1) return { v: a, kept: simplex };
const t = dot(a, sub(b, a)) / dot(sub(b, a), sub(b, a));
if (n === 2 && 0 < t && t < 1) return { v: add(a, scale(t, sub(b, a))), kept: simplex };
const m = c && cross(sub(b, a), sub(c, a));
if (n === 3 && [[a, b], [b, c], [c, a]].every(([p, q]) => dot(m, cross(p, q)) > 0)) return { v: scale(dot(m, a) / dot(m, m), m), kept: simplex };
const s = e && [[b, c, e], [a, e, c], [a, b, e], [a, c, b]].map(([p, q, r]) => dot(p, cross(q, r)));
if (s && (Math.min(...s) > 0 || Math.max(...s) < 0)) return { v: [0, 0, 0], kept: simplex };
return simplex.map((p) => closest(simplex.filter((q) => q !== p))).reduce((p, q) => (length(q.v) < length(p.v) ? q : p));`,
    ],
    loop: "while (true);",
    hog: "for (const hog = []; ; ) hog.push(new ArrayBuffer(1e7));",
    flood: 'while (true) console.log("again");',
    error: ["console.log(null.x);", /^TypeError/],
  },
};
/** The first line of the finished `closest`. */
const CLOSEST = { python: "a, edges = ", javascript: "const [a, b, c, e] = simplex" };

export async function checkLiveRuns(check, { server, home, DESKTOP, PHONE }) {
  for (const [language, keys] of Object.entries(LANGUAGES)) {
    await check(`live: a solution is typed in ${language}, and its planted bug is placed at its step`, DESKTOP, async (open) => {
      const visit = await open();
      assert(!visit.requests.some((url) => /editor|pyodide|quickjs/.test(url)), "the editor was loaded unasked");
      const student = await new Student(visit).openEditor(language);
      assert.equal((await student.marked())[0], keys.support[0]);
      await student.replace(...keys.support);
      await student.hears(/Next: write closest[^]*farthest vertex: works\n.*segment: left to write/);

      // The sign of t is wrong.
      await student.replace(...keys.closest);
      await student.hears(/segment: a step is wrong/);
      await student.showFailure();
      await student.hears(/^Step 2 is wrong/);
      await student.hears(/The segment test went wrong/, "#caption");
      await student.replace("t = dot", "t = -dot");
      await student.hears(/hard cases: works/);
      await student.hears(RIGHT);
      await student.runTests();
      await student.hears(/tests in 2D: works\n.*tests in 3D: works/);
    });

    await check(`live: ${language} recovers from a loop, a flood, runaway memory and an error`, DESKTOP, async (open) => {
      const student = await new Student(await open()).openEditor(language);
      await student.showSolution();
      await student.hears(RIGHT);
      const first = CLOSEST[language];
      for (const [line, said, message] of [
        [keys.loop, /does not stop/, /stopped here/],
        [keys.flood, /does not stop/, /stopped here/],
        [keys.hog, /out of memory/, /too much memory/],
        [keys.error[0], /has an error\nOld picture/, keys.error[1]],
      ]) {
        await student.select(first);
        await student.page.keyboard.press("ArrowLeft");
        await student.page.keyboard.insertText(`${line}\n${language === "python" ? "    " : "  "}`);
        await student.hears(said);
        if (line === keys.loop) {
          // The steps before the loop can be replayed.
          assert.equal(unpack(await student.page.evaluate(() => canvas.focus()).then(() => student.visit.link())).match(/gjk support/g).length, 2);
          await student.page.focus(".cm-content");
        }
        if (language === "python" || line !== keys.loop) assert.equal((await student.marked())[0], line);
        assert.match((await student.marked())[1], message);
        await student.page.keyboard.press("Control+z");
        await student.hears(/^Your program is right on these shapes\n(?!Old)/);
      }
    });
  }

  await check("live: a marked line is gone to and typed over, and the next line stays", DESKTOP, async (open) => {
    const student = await new Student(await open()).openEditor();
    const before = await student.download();
    // On "Go to line".
    await student.run();
    await student.page.keyboard.press("Shift+Home");
    await student.page.keyboard.type(LANGUAGES.python.support[1]);
    await student.hears(/Next: write closest/);
    assert.equal(await student.download(), before.replace(...LANGUAGES.python.support));
  });

  await check("live: the picture follows a drag, and a link carries the run but no code", DESKTOP, async (open) => {
    const visit = await open(fragment("a.box = [4, 4]\nb = { box = [1, 1], position = [6, 0] }\nview.camera = { world = [0, 0], k = [-6, 0], span = 10 }"));
    const student = await new Student(visit).openEditor("javascript");
    await student.showSolution();
    await student.hears(RIGHT);
    await visit.drag([720, 320], [690, 320]);
    await student.hears(RIGHT);
    await visit.frames(20);
    const scene = unpack(await visit.link());
    assert(Number(scene.match(/gjk distance ([\d.]+)/)[1]) > 4, scene);
    assert.doesNotMatch(scene, /function/);
  });

  await check("live: code survives a reload, two tabs and starting again, and no link runs it", DESKTOP, async (open) => {
    const name = "program-distance-gjk.js";
    const one = await new Student(await open()).openEditor("javascript");
    await one.replace(...LANGUAGES.javascript.support);
    await one.page.reload();
    await one.hears(/has not run yet/);
    await one.run();
    await one.hears(/Next: write closest/);
    const written = await one.download();
    assert.equal(await one.storedCode(name), written);
    await one.page.focus(".cm-content");
    await one.page.keyboard.press("Control+z");
    await one.hears(/has an error|write support|is wrong/);
    await one.page.keyboard.press("Control+y");
    await one.hears(/Next: write closest/);

    const two = new Student(await open("#v1/lesson/write-your-own/your-support"));
    assert(!two.visit.requests.some((url) => /editor|quickjs/.test(url)));
    await two.visit.press("w");
    await two.hears(/first two support points[^]*Next: write closest/);
    await two.page.evaluate(() => (location.hash = "#v1/lesson/write-your-own/your-segment"));
    await two.hears(/has not run yet/);
    await two.replace("Support points", "Mine");
    await two.hears(/Next: write closest/);
    await one.page.bringToFront();
    await one.visit.frames(10);
    assert.equal(await one.download(), written.replace("Support points", "Mine"));

    await one.startAgain();
    await one.hears(/Next: write support/);
    await one.takeBack();
    await one.hears(/Next: write closest/);
    // As Windows saves it.
    await one.visit.drop("mine.js", `\uFEFF${written.replaceAll("\n", "\r\n")}`);
    await one.visit.frames(10);
    assert.equal(await one.download(), written);
  });

  await check("live: a program reaches neither the network nor the app's storage", DESKTOP, async (open) => {
    const reached = [];
    const other = http.createServer(({ url }, response) => (reached.push(url), response.writeHead(200, { "access-control-allow-origin": "*" }).end()));
    other.on("upgrade", ({ url }, socket) => (reached.push(url), socket.destroy()));
    await new Promise((listening) => other.listen(0, "127.0.0.1", listening));
    const { port } = other.address();
    try {
      const visit = await open();
      const student = await new Student(visit).openEditor();
      await visit.drop("gjk.py", `import urllib.request\nurllib.request.urlopen("http://127.0.0.1:${port}/python")\n`);
      await student.hears(/has an error/);
      // Python has a bridge to the worker that it runs in, so the worker itself must be shut in.
      const [worker] = visit.page.workers();
      const succeeded = await worker.evaluate(async (port) => {
        const attempts = {
          fetch: () => Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch.call(self, `http://127.0.0.1:${port}/fetch`),
          import: () => import(`http://127.0.0.1:${port}/import`),
          socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket(`ws://127.0.0.1:${port}/socket`), { onopen, onerror })),
          database: () => indexedDB.open("gjk-lab"),
          caches: () => caches.keys(),
        };
        const results = await Promise.allSettled(Object.values(attempts).map(async (attempt) => attempt()));
        return Object.keys(attempts).filter((_, i) => results[i].status === "fulfilled");
      }, port);
      assert.deepEqual([succeeded, reached], [[], []]);
      await visit.page.evaluate((port) => fetch(`http://127.0.0.1:${port}/page`), port);
      assert.deepEqual(reached, ["/page"]);
      // The browser reports what it has refused.
      visit.errors = visit.errors.filter((error) => !error.includes(`:${port}/`));
      visit.requests = visit.requests.filter((url) => !url.includes(`:${port}/`));
    } finally {
      other.close();
    }
  });

  await check("live: once loaded, the editor and Python work offline", DESKTOP, async (open) => {
    const { page } = await new Student(await open()).openEditor();
    const isKept = () => page.evaluate(async () => (await Promise.all(["editor.js", "python.js", "pyodide.asm.wasm", "python_stdlib.zip"].map((name) => caches.match(name, { ignoreSearch: true })))).every(Boolean));
    for (let tries = 0; !(await isKept()); tries++) {
      assert(tries < 300, "the files were not kept");
      await page.waitForTimeout(100);
    }
    await page.close();
    server.isDown = true;
    try {
      await new Student(await open()).openEditor();
    } finally {
      server.isDown = false;
    }
  });

  await check("live: a phone held upright is offered the file", PHONE, async (open) => {
    const visit = await open();
    await visit.page.evaluate(() => canvas.focus());
    await visit.press("w");
    await visit.frames(10);
    const { name, bytes } = await visit.download(() => visit.touch([[90, 200]]));
    assert(name === "gjk.py" && bytes.includes("write support()"));
    assert(!visit.requests.some((url) => url.startsWith(`${home}editor`) || url.includes("pyodide")));
  });
}
