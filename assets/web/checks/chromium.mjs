// Uses the built site in headless Chromium, as a student would. `.ci/browser` runs it.
// Usage: CHROMIUM=PROGRAM node chromium.mjs SITE PACKAGES SCREENSHOTS [PATTERN OF CHECKS' NAMES]

import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { checkBook } from "./book.mjs";
import { checkLiveRuns } from "./live.mjs";
import { Visit, fragment, serve, unpack, value } from "./visit.mjs";

const [site, packages, screenshots, only = ""] = process.argv.slice(2);
const { chromium } = createRequire(path.resolve(packages, "package.json"))("playwright-core");
const { server, home } = await serve(site);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
});

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const RETINA = { ...DESKTOP, deviceScaleFactor: 2 };
const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true };
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
/** A lies in the middle of the world pane, with empty room round it. */
const BOXES = `a.box = [4, 4]\nb = { box = [1, 1], position = [6, 0] }
view.camera = { world = [0, 0], k = [-6, 0], span = 10 }`;
const CUBES = "a.box = [1, 1, 1]\nb = { box = [1, 1, 1], position = [3, 0, 0] }";
const TRIANGLE = "v 0 0 0\nv 3 0 0\nv 0 3 0\nf 1 2 3\n";
/** Where some controls are on a desktop. */
const AT = { file: [210, 23], worksheet: [260, 261], homework: [260, 311], pdf: [604, 200], gif: [677, 200], next: [150, 692], explore: [469, 23], view: [534, 23], chinese: [555, 173], testProgram: [778, 243], starter: [407, 329], scenes: [417, 487] };
const counts = { passed: 0, failed: 0 };

/** Every check also demands an empty error console, and no request to another host. */
async function check(name, device, body) {
  if (!new RegExp(only).test(name)) return;
  const context = await browser.newContext({ ...device, locale: "en-GB", permissions: ["clipboard-read", "clipboard-write"] });
  const visits = [];
  const tab = async () => visits[visits.push(new Visit(await context.newPage())) - 1];
  try {
    await body(async (hash = "") => (await tab()).open(home + hash), tab);
    for (const { errors, requests } of visits) {
      assert.deepEqual(errors, []);
      assert.deepEqual(requests.filter((url) => !url.includes(new URL(home).origin) && !/^(blob|data):/.test(url)), []);
    }
    counts.passed++;
    console.log(`ok      ${name}`);
  } catch (error) {
    counts.failed++;
    console.log(`FAILED  ${name}\n${error.stack}\n${visits.flatMap((visit) => visit.errors).join("\n")}`);
  }
  await visits.findLast((visit) => !visit.page.isClosed())?.page.screenshot({ path: path.join(screenshots, `${name.replace(/\W+/g, "-")}.png`) });
  await context.close();
}

await check("a shape is dragged, and the edit is kept", DESKTOP, async (open) => {
  const visit = await open(fragment(BOXES));
  await visit.drag([230, 310], [280, 260]);
  const [x, y] = value(await visit.scene(), "position");
  assert(x > 0.8 && x < 1.3 && Math.abs(x - y) < 0.05, `A is at ${x}, ${y}`);
  assert.deepEqual((await visit.drafts()).map((text) => value(text, "position")), [[x, y]]);
});

await check("a link that is reloaded offers its edits", DESKTOP, async (open) => {
  const visit = await open(fragment(BOXES));
  await visit.drag([230, 310], [280, 260]);
  const position = value(await visit.scene(), "position");
  await visit.page.goto("about:blank");
  await visit.open(home + fragment(BOXES));
  await visit.frames(10);
  // On Restore.
  await visit.click(877, 367);
  await visit.finishWork();
  assert.deepEqual(value(await visit.scene(), "position"), position);
  assert.equal((await visit.drafts()).length, 1);
});

await check("a download ends a draft only when it is confirmed", DESKTOP, async (open) => {
  const visit = await open(fragment(BOXES));
  await visit.drag([230, 310], [280, 260]);
  await visit.download(() => visit.press("Control+s"));
  assert.equal((await visit.drafts()).length, 1);
  // On "I have the file".
  await visit.click(1043, 687);
  assert.deepEqual(await visit.drafts(), []);
});

await check("Save in an iframe that may not download keeps the draft", DESKTOP, async (_, tab) => {
  const visit = await tab();
  const downloads = [];
  visit.page.on("download", (download) => downloads.push(download));
  await visit.page.goto(new URL("/sandboxed", home).href);
  await visit.page.frameLocator("iframe").locator("#caption:not(:empty)").textContent();
  await visit.frames(10);
  await visit.drag([375, 360], [230, 290]);
  await visit.press("Control+s");
  await visit.frames(30);
  assert.deepEqual([downloads.length, (await visit.drafts()).length], [0, 1]);
  // The browser logs its refusal, which is expected here.
  visit.errors = visit.errors.filter((error) => !error.includes("allow-downloads"));
});

await check("damaged settings are set aside, and the rest is used", DESKTOP, async (open) => {
  const damaged = 'format = 1\noops\nlanguage = "zh"\n';
  await (await open()).page.evaluate((text) => localStorage.setItem("gjk-lab/settings.toml", text), damaged);
  const visit = await open();
  await visit.page.waitForSelector("html[lang=zh-Hans]");
  const stored = await visit.stored();
  assert.equal(stored["gjk-lab/damaged-1-settings.toml"], damaged);
  assert.equal(stored["gjk-lab/settings.toml"], damaged.replace("oops\n", ""));
});

/** The `points` of A and of B. */
const allPoints = (scene) => scene.match(/^points = .*$/gm).map((line) => value(line, "points"));

await check("a problem is typed by keyboard alone", DESKTOP, async (open) => {
  const visit = await open();
  await visit.type("t(0,0) (4,0) (-1/2,3)\t(5,5) (8,5) (6,8)");
  await visit.press("Control+Enter");
  await visit.frames(10);
  assert.deepEqual(allPoints(await visit.scene()), [[[0, 0], [4, 0], [-0.5, 3]], [[5, 5], [8, 5], [6, 8]]]);
});

await check("numbers are typed with Tab between the fields", DESKTOP, async (open) => {
  const visit = await open(fragment("a.points = [[1, 1], [7, 2], [2, 6]]\nb.points = [[9, 9]]"));
  await visit.press("i");
  // On the x of the first vertex.
  await visit.click(1055, 232);
  await visit.type("-1\t1/2\t3\t-2,5\t9");
  await visit.press("Escape");
  await visit.type("\t4\t");
  await visit.press("Control+z", "Escape");
  assert.deepEqual(value(await visit.scene(), "points"), [[-1, 0.5], [3, -2.5], [2, 6]]);
});

await check("a pasted and a dropped table are previewed, and taken with Enter", DESKTOP, async (open) => {
  const visit = await open();
  for (const [bring, points] of [
    [() => visit.paste("Sheet 3\nno\tx\ty\n1\t0\t3\n2\t1,5\t4"), [[0, 3], [1.5, 4]]],
    [() => visit.drop("points.csv", "name,y,x\nP,1,2\nQ,3,4"), [[2, 1], [4, 3]]],
  ]) {
    await bring();
    await visit.finishWork();
    await visit.press("Enter");
    await visit.finishWork();
    assert.deepEqual(value(await visit.scene(), "points"), points);
  }
});

await check("a copied link reopens at the same frame", DESKTOP, async (open) => {
  const visit = await open();
  const first = await visit.caption();
  await visit.press(...Array(9).fill("ArrowRight"));
  const [link, caption] = [await visit.link(), await visit.caption()];
  assert.notEqual(caption, first);
  assert.equal(value(unpack(link), "frame"), "support 1");
  assert(link.startsWith(`${home}#v1/`));
  const again = await open(new URL(link).hash);
  assert.equal(await again.caption(), caption);
  assert.equal(await again.link(), link);
});

await check("a cut link gives the default scene", DESKTOP, async (open) => {
  const visit = await open(fragment(BOXES).slice(0, -10));
  assert.equal(value(await visit.scene(), "title"), "Pentagon and triangle");
});

await check("a lesson page has a link", DESKTOP, async (open) => {
  const visit = await open();
  await visit.press("l", "ArrowRight");
  const link = await visit.link();
  assert.match(link, /#v1\/lesson\/[\w-]+\/[a-z-]+$/);
  assert.equal(await (await open(new URL(link).hash)).link(), link);
  assert.equal(visit.page.url(), link);
  await visit.press("l");
  assert.equal(visit.page.url(), home);
});

await check("a dropped lesson opens, and is read out", DESKTOP, async (open) => {
  const visit = await open();
  await visit.drop("mine.toml", "format = 1\ntitle = 'Mine'\n[[pages]]\ntitle = 'First'\ntext = 'They are %{d} apart.'");
  await visit.finishWork();
  assert.equal(await visit.page.textContent("#page"), "First\nThey are 2 apart.");
});

await check("the 3D view orbits", DESKTOP, async (open) => {
  const visit = await open(fragment(CUBES));
  await visit.drag([520, 120], [620, 145]);
  const scene = await visit.scene();
  assert.deepEqual([value(scene, "yaw"), value(scene, "pitch")].map(Math.round), [-16, 30]);
});

await check("Chinese is fetched when it is chosen, and remembered, also offline", DESKTOP, async (open) => {
  const visit = await open();
  const fetched = () => visit.requests.some((url) => url.includes("chinese.ttf"));
  await visit.click(...AT.view);
  assert(!fetched());
  await visit.click(...AT.chinese);
  await visit.page.waitForSelector("html[lang=zh-Hans]");
  assert.match(await visit.caption(), /距离/);
  for (let tries = 0; !(await visit.page.evaluate(async () => Boolean(await caches.match("chinese.ttf", { ignoreSearch: true })))); tries++) {
    assert(tries < 300, "the font was not kept");
    await visit.page.waitForTimeout(100);
  }
  server.isDown = true;
  try {
    await (await open()).page.waitForSelector("html[lang=zh-Hans]");
  } finally {
    server.isDown = false;
  }
});

await check("an SVG and the scene are downloaded", DESKTOP, async (open) => {
  const visit = await open();
  const picture = await visit.download(() => visit.press("Control+e", "Enter"));
  assert.equal(picture.name, "pentagon-triangle.svg");
  const drawn = await visit.page.evaluate((svg) => {
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [parsed.documentElement.nodeName, parsed.querySelectorAll("path").length > 20];
  }, picture.bytes.toString());
  assert.deepEqual(drawn, ["svg", true]);
  const saved = await visit.download(() => visit.press("Control+s"));
  assert.equal(saved.bytes.toString(), await visit.scene());
});

await check("a scene is picked with its mesh, which becomes points", DESKTOP, async (open) => {
  const visit = await open();
  const [chooser] = await Promise.all([visit.page.waitForEvent("filechooser"), visit.press("Control+o")]);
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await chooser.setFiles([file("模型.obj", TRIANGLE), file("场景.toml", "a.mesh = 'parts/模型.obj'\nb.points = [[5, 5, 5]]")]);
  await visit.finishWork();
  assert.deepEqual(value(await visit.scene(), "points"), [[0, 0, 0], [3, 0, 0], [0, 3, 0]]);
});

await check("a large model shows its progress, and can be cancelled or waited for", DESKTOP, async (open) => {
  const visit = await open();
  const before = await visit.scene();
  const model = TRIANGLE + "v 1 1 0\n".repeat(3_000_000);
  await visit.drop("large.OBJ", model);
  await visit.page.waitForFunction(() => element("work").open && parseFloat(element("share").style.width) > 15);
  assert.match(await visit.page.innerText("#work"), /large.OBJ/);
  await visit.page.click("#cancel");
  assert.equal(await visit.scene(), before);
  await visit.drop("large.OBJ", model);
  await visit.page.waitForSelector("#work[open]");
  await visit.finishWork();
  await visit.press("Enter");
  await visit.finishWork();
  assert.deepEqual(value(await visit.scene(), "points"), [[0, 0, 0], [3, 0, 0], [0, 3, 0]]);
});

await check("a page that may have no worker still saves", DESKTOP, async (_, tab) => {
  const visit = await tab();
  await visit.page.addInitScript(() => delete window.Worker);
  await visit.open(home);
  assert.equal((await visit.download(() => visit.press("Control+s"))).bytes.toString(), await visit.scene());
});

await check("a PDF, a GIF, a worksheet and homework are downloaded", DESKTOP, async (open) => {
  const visit = await open(fragment(BOXES));
  const start = async (...clicks) => {
    const { name, bytes } = await visit.download(async () => {
      for (const place of clicks) await (Array.isArray(place) ? visit.click(...place) : visit.press(place));
    });
    return [path.extname(name), bytes.toString("latin1", 0, 4), bytes.length > 10_000];
  };
  assert.deepEqual(await start("Control+e", AT.pdf, "Enter"), [".pdf", "%PDF", true]);
  assert.deepEqual(await start("Control+e", AT.gif, "Enter"), [".gif", "GIF8", true]);
  assert.deepEqual(await start(AT.file, AT.worksheet), [".pdf", "%PDF", true]);
  assert.deepEqual(await start(AT.file, AT.homework, "Control+Enter"), [".zip", "PK\x03\x04", true]);
});

await check("no click is lost, however it falls into frames", DESKTOP, async (open) => {
  const visit = await open();
  const frame = async () => value(await visit.scene(), "frame");
  // Two clicks and a move away, with no frame between them.
  await visit.page.evaluate(([clientX, clientY]) => {
    for (const type of ["mousemove", "mousedown", "mouseup", "mousedown", "mouseup"]) {
      canvas.dispatchEvent(new MouseEvent(type, { clientX, clientY }));
    }
    canvas.dispatchEvent(new MouseEvent("mousemove", { clientX: 5, clientY: 300 }));
  }, AT.next);
  const second = await frame();
  await visit.press("Home", "ArrowRight", "ArrowRight");
  assert.equal(second, await frame());
  // A press that lasts as long as a very slow frame.
  await visit.page.mouse.click(...AT.next, { delay: 1500 });
  const third = await frame();
  await visit.press("ArrowLeft");
  assert.deepEqual([third === second, await frame()], [false, second]);
});

await check("Back and Forward give each view as it was left", DESKTOP, async (open) => {
  const visit = await open(fragment(BOXES));
  await visit.drag([230, 310], [280, 260]);
  const position = value(await visit.scene(), "position");
  await visit.press("l", "PageDown");
  const page = await visit.link();
  await visit.press("t");
  await visit.page.evaluate((hash) => (location.hash = hash), fragment(CUBES));
  await visit.frames(10);
  assert.deepEqual(value(await visit.scene(), "box"), [1, 1, 1]);
  const go = (by) => visit.page.evaluate((by) => history.go(by), by).then(() => visit.frames(20));
  await go(-1);
  assert.equal(await visit.link(), page);
  await go(-1);
  assert.deepEqual(value(await visit.scene(), "position"), position);
  await go(2);
  assert.deepEqual(value(await visit.scene(), "box"), [1, 1, 1]);
});

await check("Ctrl+C in a field copies its text", DESKTOP, async (open) => {
  const visit = await open();
  await visit.type("t(1,2) (3,4)");
  await visit.press("Control+a", "Control+c");
  assert.equal(await visit.page.evaluate(() => navigator.clipboard.readText()), "(1,2) (3,4)");
});

await check("the layout stays when the page moves to a screen of another density", RETINA, async (open) => {
  const visit = await open();
  const devtools = await visit.page.context().newCDPSession(visit.page);
  await devtools.send("Emulation.setDeviceMetricsOverride", { width: 1024, height: 768, deviceScaleFactor: 1, mobile: false });
  await visit.page.waitForFunction(() => canvas.width === 1024);
  await visit.frames(10);
  // The desktop's layout, at four fifths of its size, has the button here.
  await visit.click(0.8 * AT.next[0], 768 - 0.8 * (720 - AT.next[1]));
  assert(value(await visit.scene(), "frame"));
});

await check("a phone is sharp, and fingers drag and pinch", PHONE, async (open) => {
  const visit = await open(fragment(BOXES));
  assert.deepEqual(await visit.page.evaluate(() => [canvas.width, canvas.height]), [780, 1440]);
  // Only with the panes stacked is A in the middle of the screen's width.
  await visit.touch([[195, 160]], [[235, 160]]);
  const position = value(await visit.scene(), "position");
  assert(position[0] > 1 && position[0] < 3 && position[1] === 0, `A is at ${position}`);
  await visit.touch([[215, 160], [275, 160]], [[185, 160], [305, 160]]);
  const scene = await visit.scene();
  assert(Math.abs(value(scene, "span") - 5) < 0.1, scene);
  assert.deepEqual(value(scene, "position"), position);
});

await check("a tapped field brings up a phone's keyboard", PHONE, async (open) => {
  const visit = await open();
  const focus = () => visit.page.evaluate(() => document.activeElement.id);
  await visit.press("Control+e");
  await visit.frames(10);
  // On the width of the picture.
  await visit.touch([[100, 434]]);
  assert.equal(await focus(), "keyboard");
  // Such a keyboard gives text, and no keys.
  await visit.page.keyboard.insertText("809");
  await visit.press("Backspace");
  const picture = await visit.download(() => visit.page.keyboard.insertText("0\n"));
  assert.match(picture.bytes.toString(), /width="800" height="720"/);
  assert.equal(await focus(), "glcanvas");
});

await check("two fingers orbit on a tablet", TABLET, async (open) => {
  const visit = await open(fragment(CUBES));
  await visit.touch([[300, 250], [400, 250]], [[350, 250], [450, 250]]);
  assert.equal(Math.round(value(await visit.scene(), "yaw")), 4);
});

await check("it runs in an iframe", DESKTOP, async (_, tab) => {
  const visit = await tab();
  await visit.page.goto(new URL("/course", home).href);
  const caption = visit.page.frameLocator("iframe").locator("#caption:not(:empty)");
  const first = await caption.textContent();
  await visit.click(60, 400);
  await visit.press("End");
  await visit.frames(10);
  assert.notEqual(await caption.textContent(), first);
});

await check("an iframe leaves the keys and the wheel to the course page until it is clicked", DESKTOP, async (_, tab) => {
  const visit = await tab();
  await visit.page.goto(new URL("/course", home).href);
  await visit.page.evaluate(() => (document.body.style.height = "3000px"));
  await visit.page.frameLocator("iframe").locator("#caption:not(:empty)").textContent();
  assert.equal(await visit.page.evaluate(() => document.activeElement.tagName), "BODY");
  await visit.page.mouse.move(300, 300);
  await visit.page.mouse.wheel(0, 200);
  await visit.page.waitForFunction(() => scrollY > 100);
});

await check("Tab leaves an iframe after the app's last control", DESKTOP, async (_, tab) => {
  const visit = await tab();
  await visit.page.goto(new URL("/course", home).href);
  await visit.page.frameLocator("iframe").locator("#caption:not(:empty)").textContent();
  let presses = 0;
  while ((await visit.page.evaluate(() => document.activeElement.id)) !== "next") {
    assert(++presses < 80, "Tab never leaves");
    await visit.press("Tab");
  }
  assert(presses > 10, `Tab left after ${presses} presses`);
});

await check("a scene's link is back in the address when a lesson is closed", DESKTOP, async (open) => {
  const visit = await open(fragment(BOXES));
  await visit.press("l", "l");
  assert.equal(visit.page.url(), home + fragment(BOXES));
});

await check("a second drag on a phone moves a small shape again", PHONE, async (open) => {
  const visit = await open(fragment(BOXES.replace("[4, 4]", "[1.5, 1.5]")));
  await visit.touch([[195, 160]], [[225, 160]]);
  const [first] = value(await visit.scene(), "position");
  await visit.touch([[225, 160]], [[255, 160]]);
  const scene = await visit.scene();
  assert(first > 0.5 && value(scene, "position")[0] > 1.8 * first, scene);
  assert.deepEqual(value(scene, "box"), [1.5, 1.5]);
});

await check("once visited, it works offline", DESKTOP, async (open) => {
  const visit = await open();
  const caption = await visit.caption();
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  server.isDown = true;
  try {
    const offline = await open();
    assert.equal(await offline.caption(), caption);
    assert.equal((await offline.download(() => offline.press("Control+e", "Enter"))).name, "pentagon-triangle.svg");
  } finally {
    server.isDown = false;
  }
});

await check("a host that answers with an error is replaced by the kept copy", DESKTOP, async (open) => {
  const visit = await open();
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  server.isBusy = true;
  try {
    assert.equal(await (await open()).caption(), await visit.caption());
  } finally {
    server.isBusy = false;
  }
});

await check("a reload comes back to the edited scene, its frame and its camera", DESKTOP, async (open) => {
  const visit = await open(fragment(CUBES));
  await visit.drag([520, 120], [620, 145]);
  await visit.type("t(0,0,0) (4,0,1)\t(5,5,5)");
  await visit.press("Control+Enter");
  await visit.frames(10);
  await visit.press("ArrowRight", "ArrowRight");
  await visit.drag([520, 120], [560, 145]);
  const scene = await visit.scene();
  await visit.page.waitForTimeout(600);
  await visit.page.reload();
  await visit.page.waitForSelector("#caption:not(:empty)", { state: "attached" });
  await visit.finishWork();
  const kept = (scene) => [allPoints(scene), ...["frame", "yaw", "pitch"].map((key) => value(scene, key))];
  assert.deepEqual(kept(await visit.scene()), kept(scene));
});

await check("an input method types into a field on a desktop", DESKTOP, async (open) => {
  const visit = await open();
  await visit.press("t");
  await visit.frames(10);
  const devtools = await visit.page.context().newCDPSession(visit.page);
  for (const text of ["d", "dan", "danchun"]) await devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await devtools.send("Input.insertText", { text: "单纯" });
  await visit.frames(10);
  await visit.press("Control+a", "Control+c");
  assert.equal(await visit.page.evaluate(() => navigator.clipboard.readText()), "单纯");
});

await check("an iframe that is in use leaves its page's history and scrolling alone", PHONE, async (_, tab) => {
  const visit = await tab();
  const { page } = visit;
  await page.goto(new URL("/course", home).href);
  await page.evaluate(() => (document.body.style.height = "3000px"));
  await page.frameLocator("iframe").locator("#caption:not(:empty)").textContent();
  const entries = await page.evaluate(() => history.length);
  await page.touchscreen.tap(30, 130);
  await visit.press("End", "Home", "PageDown", "l", "l");
  await page.waitForTimeout(300);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.tagName, scrollY, history.length]), ["IFRAME", 0, entries]);
  await visit.swipe([25, 330], [25, 130]);
  await page.waitForFunction(() => scrollY > 100);
});

await check("a new release replaces the old one", DESKTOP, async (open) => {
  const first = await open();
  await first.page.waitForFunction(() => navigator.serviceWorker.controller);
  const newer = (name) => `${fs.readFileSync(path.join(site, name))}`.replace(/(index\.html|start\.js)\?/g, "$&newer");
  server.replace = (name) => /^(index\.html|offline\.js)$/.test(name) && newer(name);
  try {
    const { page, requests } = await open();
    assert(requests.some((url) => url.includes("start.js?newer")));
    const isReplaced = () => page.evaluate(async () => (await caches.keys()).map((name) => name.includes("newer")).join());
    for (let tries = 0; (await isReplaced()) !== "true"; tries++) {
      assert(tries < 300, "the old release is still kept");
      await page.waitForTimeout(100);
    }
  } finally {
    server.replace = undefined;
  }
});

await check("a program's output is matched to its scenes, and one that is cut short does not pass", DESKTOP, async (open) => {
  const visit = await open(fragment(BOXES));
  const openDialog = async () => {
    await visit.click(...AT.explore);
    await visit.click(...AT.testProgram);
    await visit.frames(10);
  };
  await openDialog();
  const starter = await visit.download(() => visit.click(...AT.starter));
  assert(starter.name === "gjk.py" && starter.bytes.includes("def closest"));
  await openDialog();
  const scenes = await visit.download(() => visit.click(...AT.scenes));
  assert.equal(scenes.name, "scenes-2d.txt");
  const count = scenes.bytes.toString().trim().split("\n").length / 2;

  await openDialog();
  await visit.drop("output.txt", "gjk apart\n".repeat(count));
  await visit.finishWork();
  assert.match(await visit.caption(), /says that the shapes are apart, but they overlap/);
  // No run of this one can be matched to a scene, so no verdict may stay on the screen.
  await openDialog();
  await visit.drop("output.txt", "gjk distance 999\n");
  await visit.finishWork();
  assert.doesNotMatch(await visit.scene(), /replay/);
});

await check("a browser without WebGL is told so", DESKTOP, async (_, tab) => {
  const { page, requests } = await tab();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(home);
  assert.match(await page.innerText("#status"), /WebGL/);
  assert(!requests.some((url) => url.includes(".wasm")));
});

await checkBook(check, { site, packages, home, DESKTOP, PHONE });
await checkLiveRuns(check, { server, home, DESKTOP, PHONE });

await browser.close();
server.close();
console.log(`${counts.passed} passed, ${counts.failed} failed`);
process.exitCode = counts.failed ? 1 : 0;
