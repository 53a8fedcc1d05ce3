// The checks of the book and of embedded figures. chromium.mjs runs them.

import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { fragment } from "./visit.mjs";

const isApp = (url) => url.includes("gjk-lab.wasm");
const isSolved = (page, id) => page.waitForSelector(`#${id}[data-state~=solved]`, { timeout: 60_000 });

/** The middle of each shape that can be dragged in a figure, on the screen. */
async function handles(figure) {
  await figure.scrollIntoViewIfNeeded();
  const boxes = await Promise.all((await figure.locator(".handles:visible path:not([class])").all()).map((it) => it.boundingBox()));
  return boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
}

export async function checkBook(check, { site, packages, home, DESKTOP, PHONE }) {
  const axe = fs.readFileSync(createRequire(path.resolve(packages, "package.json")).resolve("axe-core/axe.min.js"), "utf8");
  const pages = fs.readdirSync(path.join(site, "book"), { recursive: true }).filter((name) => name.endsWith(".html"));
  const read = async (tab, name) => {
    const visit = await tab();
    await visit.page.goto(`${home}book/${name}`);
    return visit;
  };
  const seriousFaults = async (page) => {
    await page.evaluate(axe);
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], iframes: false }));
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    return serious.map(({ id, nodes }) => `${page.url()}: ${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
  };

  await check("book: no page has a serious fault of access, or is wider than a phone", DESKTOP, async (_, tab) => {
    const [{ page }, faults] = [await tab(), []];
    for (const [n, name] of pages.entries()) {
      // Each language has both themes and both layouts, on different pages.
      await page.emulateMedia({ colorScheme: n % 2 ? "dark" : "light" });
      await page.setViewportSize({ width: n % 4 < 2 ? 360 : 1920, height: 800 });
      await page.goto(`${home}book/${name}`);
      await page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
      faults.push(...(await seriousFaults(page)));
      await page.setViewportSize({ width: 360, height: 800 });
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) faults.push(`${name} is too wide`);
    }
    assert(pages.length > 50);
    assert.deepEqual(faults, []);
  });

  await check("book: a lesson's text and first figure take under 150 KB, and reading downloads no app", DESKTOP, async (_, tab) => {
    const size = (name) => gzipSync(fs.readFileSync(path.join(site, "book", name))).length;
    const shared = fs.readdirSync(path.join(site, "book")).filter((name) => /\.(css|js|ttf)$/.test(name));
    const lessons = pages.filter((name) => !/(index|glossary)\.html$/.test(name));
    const first = (name) => [name, name.replace(/([^/]+)\.html/, "figures/$1-1-wide.svg"), ...shared];
    const largest = Math.max(...lessons.map((name) => first(name).reduce((sum, file) => sum + size(file), 0)));
    console.log(`        the largest takes ${Math.round(largest / 1000)} KB`);
    assert(largest < 150_000);
    const { page, requests } = await read(tab, "tour.html");
    await page.mouse.move(700, 500);
    await page.mouse.wheel(0, 3000);
    await page.waitForFunction(() => scrollY > 2000);
    assert.deepEqual(requests.filter(isApp), []);
  });

  await check("book: with no script, the figures are there and the answers are folded away", { ...DESKTOP, javaScriptEnabled: false }, async (_, tab) => {
    const { page } = await read(tab, "tour.html#support-points");
    const section = page.locator("#support-points");
    assert.match(await section.locator("img").first().getAttribute("alt"), /\(1, 1\), \(5, 2\), \(2, 4\)/);
    assert.doesNotMatch(await section.innerText(), /The dot products are|Check/);
    await section.locator("summary:visible").click();
    assert.match(await section.innerText(), /The dot products are/);
  });

  await check("book: the tour is done by keyboard alone, and the app has its progress", DESKTOP, async (open, tab) => {
    const visit = await read(tab, "tour.html");
    const { page } = visit;
    const tabTo = async (selector) => {
      for (let presses = 0; !(await page.evaluate((it) => document.activeElement.matches(it), selector)); presses++) {
        assert(presses < 80, `Tab never reaches ${selector}`);
        await page.keyboard.press("Tab");
      }
    };
    await tabTo("#origin-inside summary");
    await page.keyboard.press("Enter");
    await tabTo("#origin-inside input");
    await page.keyboard.type("3, -1\n");
    await isSolved(page, "origin-inside");
    await tabTo("#support-points input");
    await page.keyboard.type("(5, 2)\n");
    await page.waitForSelector("#support-points [role=status] p");
    await page.keyboard.press("Control+a");
    await page.keyboard.type("2 4\n");
    await isSolved(page, "support-points");
    await tabTo("#simplex [data-act=next]");
    await visit.press("Enter", "Space", "ArrowRight", "Enter");
    await page.getByText("Join them.").first().waitFor();
    assert.deepEqual(await seriousFaults(page), []);
    assert.equal(visit.requests.filter(isApp).length, 1);

    const app = await open(new URL(await page.getAttribute("#support-points .buttons a", "href"), page.url()).hash);
    assert.match((await app.stored())["gjk-lab/progress.toml"], /solved = \["origin-inside", "support-points"\]/);
    await app.page.close();
    await page.reload();
    await page.waitForSelector("nav .done[href='#support-points']");
  });

  await check("book: on a phone a swipe scrolls unless it begins on a handle, and nothing jumps", PHONE, async (_, tab) => {
    const visit = await read(tab, "tour.html#origin-inside");
    const { page } = visit;
    const [stage, scrolled] = [page.locator("#origin-inside figure .stage"), () => page.evaluate(() => scrollY)];
    const [a, b] = await handles(stage);
    const [box, before] = [await stage.boundingBox(), await scrolled()];
    // The app has not been downloaded yet, and the drag must not be lost for that.
    await visit.swipe(a, b);
    await isSolved(page, "origin-inside");
    assert.deepEqual([await stage.boundingBox(), await scrolled()], [box, before]);
    await visit.swipe([box.x + 8, box.y + 220], [box.x + 8, box.y + 60]);
    assert((await scrolled()) > before + 100);
    await page.locator("#support-points .handles:visible [data-answer='2; 4']").tap();
    await isSolved(page, "support-points");

    const space = page.locator("#where-next figure .stage");
    await space.evaluate((it) => it.scrollIntoView());
    const [{ x, y }, viewpoint] = [await space.boundingBox(), page.locator("#where-next input").last()];
    const first = await viewpoint.inputValue();
    await visit.swipe([x + 10, y + 50], [x + 150, y + 50]);
    await page.waitForFunction((first) => [...document.querySelectorAll("#where-next input")].at(-1).value !== first, first);
    const top = await scrolled();
    await visit.swipe([x + 10, y + 50], [x + 10, y + 250]);
    assert((await scrolled()) < top - 100);
  });

  await check("book: the Chinese one is live too, and a film plays only while it is in view", DESKTOP, async (_, tab) => {
    const visit = await read(tab, "zh/tour.html");
    const { page } = visit;
    await page.click("#collision-detection [data-act=next]");
    await page.waitForSelector("#collision-detection[data-state~=playing]", { timeout: 60_000 });
    await page.locator("#when-to-stop [data-act=next]").click();
    await page.waitForSelector("#when-to-stop[data-state~=last]");
    assert.match(await page.innerText("#when-to-stop figcaption"), /的直线也经过/);
    const picture = () => page.innerHTML("#collision-detection [data-part=picture]");
    await visit.frames(5);
    const unseen = await picture();
    await visit.frames(10);
    assert.equal(await picture(), unseen);
  });

  await check("book: if the app cannot be had, the page says so and offers the answers", DESKTOP, async (_, tab) => {
    const visit = await read(tab, "tour.html");
    await visit.page.context().route(/gjk-lab\.wasm/, (route) => route.fulfill({ status: 404 }));
    await visit.page.click("#simplex [data-act=next]");
    await visit.page.getByText("could not be loaded").waitFor();
    assert(await visit.page.locator("#support-points summary:visible").count());
    visit.errors = visit.errors.filter((error) => !error.includes("404"));
  });

  await check("embed: the copied code gives a figure that is dragged and stepped at 330 pixels, and stores nothing", DESKTOP, async (open, tab) => {
    const app = await open(fragment("title = '\"><b>x'\na.box = [4, 4]\nb = { box = [2, 2], position = [6, 0] }"));
    await app.click(210, 23);
    await app.click(260, 396);
    const code = await app.page.evaluate(() => navigator.clipboard.readText());
    await app.page.evaluate(() => localStorage.clear());
    await app.page.close();

    const visit = await tab();
    const { page } = visit;
    await page.goto(new URL("/notes", home).href);
    await page.evaluate((code) => (document.body.innerHTML = `<div style="width: 330px; height: 3000px">${code}</div>`), code);
    const frame = page.frameLocator("iframe");
    await frame.getByText("Apart").waitFor({ timeout: 60_000 });
    const entries = await page.evaluate(() => history.length);
    const [a, b] = await handles(frame.locator(".stage"));
    await visit.drag(b, a);
    await frame.getByText("Overlapping").waitFor();
    await frame.getByText("Next step").click();
    const first = await frame.locator("figcaption").innerText();
    await visit.press("PageDown", "End", "Home", "PageDown", "PageDown");
    assert.notEqual(await frame.locator("figcaption").innerText(), first);
    assert.deepEqual(await page.evaluate(() => [scrollY, history.length, localStorage.length, document.querySelector("b")]), [0, entries, 0, null]);
    const inside = page.frames()[1];
    assert(await inside.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.deepEqual(await seriousFaults(inside), []);
    await page.mouse.move(100, 100);
    await page.mouse.wheel(0, 200);
    await page.waitForFunction(() => scrollY > 100);
  });
}
