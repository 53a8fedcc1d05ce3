// A benchmark of live runs in a built site, with the finished Python program.
// Usage: CHROMIUM=PROGRAM node speed.mjs SITE PACKAGES

import { createRequire } from "node:module";
import path from "node:path";
import { RIGHT, Student } from "./student.mjs";
import { Visit, fragment, serve } from "./visit.mjs";

const MOVES = 60;
const BUDGET = { dragMilliseconds: 50, suiteSeconds: 10 };
const HULL = "[[2, 0, 0], [0, 2, 1], [-2, 1, 0], [-1, -2, 1], [1, -1, 2], [0, 1, -2], [1, -2, -1], [-1, 0, 2]]";
const SCENE = `a.points = ${HULL}\nb = { points = ${HULL}, position = [6, 1, 0], rotation = [20, 40, 60] }
view.camera = { world = [0, 0, 0], k = [-6, 0, 0], span = 14 }`;

const [site, packages] = process.argv.slice(2);
const { chromium } = createRequire(path.resolve(packages, "package.json"))("playwright-core");
const { server, home } = await serve(site);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB" });
const visit = await new Visit(page).open(home + fragment(SCENE));
const secondsFor = async (act, began = performance.now()) => (await act(), (performance.now() - began) / 1000);
const student = new Student(visit);
const loading = await secondsFor(() => student.openEditor());
await student.showSolution();
await student.hears(/hard cases: works/);

// From a move of the pointer to the end of the frame that draws the run on the moved shapes.
await page.evaluate(() => {
  const [{ startProgram, programOutcome }, movedAt] = [host, new Map()];
  let lastMove;
  window.samples = [];
  addEventListener("pointermove", ({ timeStamp }) => (lastMove = timeStamp), true);
  host.startProgram = (job) => {
    const id = startProgram(job);
    movedAt.set(id, [lastMove, performance.now()]);
    return id;
  };
  host.programOutcome = (id) => {
    const [outcome, [moved, started]] = [programOutcome(id), movedAt.get(id)];
    if (outcome) queueMicrotask(() => samples.push({ whole: performance.now() - moved, before: started - moved, run: 1000 * JSON.parse(outcome).seconds }));
    return outcome;
  };
});
await page.mouse.move(720, 335);
await visit.frames();
await page.mouse.down();
for (let move = 1; move <= MOVES; move++) {
  await visit.frames(3);
  await page.mouse.move(710 - move, 335);
  await page.waitForFunction((count) => samples.length >= count, move, { polling: 20 });
}
await page.mouse.up();
await student.hears(RIGHT);
const samples = await page.evaluate(() => samples);
const quantile = (key, share) => samples.map((it) => it[key]).sort((p, q) => p - q)[Math.floor(share * samples.length)];
const milliseconds = (key, share = 0.5) => `${quantile(key, share).toFixed(0)} ms`;

const inPlane = await secondsFor(() => student.runTests().then(() => student.hears(/tests in 2D: works/)));
const inSpace = await secondsFor(() => student.hears(/tests in 3D: works/));
const verdict = (isWithin) => (isWithin ? "within" : "OVER");
console.log(`Loading Python from localhost: ${loading.toFixed(1)} s`);
console.log(`The picture follows a drag in ${milliseconds("whole")} (median; ${milliseconds("whole", 0.9)} at the 90th percentile): ` +
  `${verdict(quantile("whole", 0.5) <= BUDGET.dragMilliseconds)} ${BUDGET.dragMilliseconds} ms`);
console.log(`  of which ${milliseconds("before")} until the run starts, and ${milliseconds("run")} for the run`);
console.log(`The suite takes ${inPlane.toFixed(1)} s in 2D and ${inSpace.toFixed(1)} s in 3D: ` +
  `${verdict(Math.max(inPlane, inSpace) < BUDGET.suiteSeconds)} ${BUDGET.suiteSeconds} s`);
await browser.close();
server.close();
