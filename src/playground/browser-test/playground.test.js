import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium, Player } from "./browser.js";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser?.close());

/** A test on a fresh page, which also fails on any error in that page. */
function play(tab, name, steps) {
  test(`${tab}: ${name}`, async () => {
    const page = await browser.newPage({ viewport: { width: 1040, height: 760 } });
    const player = new Player(page);
    try {
      await player.open(tab);
      await steps(player, page);
    } finally {
      await page.close();
      assert.deepEqual(player.errors, []);
    }
  });
}

/** The number that follows a word in the status line. */
async function read(player, word) {
  const status = await player.status();
  const match = status.match(new RegExp(`${word} (\\d+)`));
  assert.ok(match, `no "${word}" in the status "${status}"`);
  return Number(match[1]);
}

play("Sight", "walls hide enemies, and walking lifts the fog", async (player) => {
  await player.sees(/visible \d+ of 75, tile 23 13/);
  assert.ok((await read(player, "visible")) < 75);
  const explored = await read(player, "explored");
  await player.hold("ArrowLeft", () => player.sees(/tile 15 13/));
  assert.ok((await read(player, "explored")) > explored);
  await player.screenshot("sight");
});

play("Sight", "a new wall stops the player until it is dug away", async (player) => {
  await player.click(430, 270);
  await player.hold("KeyA", () => player.frames(40));
  await player.sees(/tile 22 13.*edits 1/);
  await player.click(430, 270);
  await player.hold("KeyA", () => player.sees(/tile 15 13.*edits 2/));
});

play("Sight", "the classic line shows where it is wrong", async (player) => {
  await player.press("KeyC");
  assert.ok((await read(player, "wrong on")) > 0);
  await player.screenshot("sight-classic");
  await player.press("KeyC");
  await player.sees(/exact line/);
});

play("Sight", "the slider brings 10,000 enemies, and hands the keys back", async (player, page) => {
  await player.slideToMax();
  await player.sees(/of 10000/);
  assert.equal(await page.textContent("#slider-value"), "10,000");
  await player.hold("ArrowLeft", () => player.sees(/of 10000, tile 15 13/));
  await player.screenshot("sight-crowd");
});

play("Walk", "a click is reached by spine and by shortest route", async (player) => {
  await player.click(120, 400);
  await player.sees(/at 120 400, arrived by spine/);
  await player.press("KeyS");
  await player.click(580, 220);
  assert.ok((await read(player, "shortest")) < (await read(player, "spine")));
  await player.screenshot("walk");
  await player.sees(/at 580 220, arrived by shortest route/);
});

play("Walk", "a dragged node blocks its links, and a generated spine covers the room", async (player) => {
  await player.sees(/blocked links 0/);
  assert.ok((await read(player, "uncovered")) > 0);
  await player.drag(236, 410, 80, 320);
  assert.ok((await read(player, "blocked links")) > 0);
  await player.screenshot("walk-dragged");
  await player.press("KeyG");
  await player.sees(/blocked links 0, uncovered 0/);
  await player.screenshot("walk-generated");
});

play("Walk", "a larger body stops further from the wall", async (player) => {
  await player.click(5, 130);
  await player.sees(/at 3[01] \d+, arrived/);
  await player.slideToMax();
  await player.sees(/at 5[01] \d+, arrived.*radius 30/);
});

play("Run", "the hero jumps, lands and runs up a slope", async (player) => {
  await player.sees(/at 120 417 .*on floor/);
  await player.hold("Space", () => player.sees(/in air, jumps 1/));
  await player.sees(/at 120 417 .*on floor/);
  await player.hold("ArrowRight", () => player.sees(/at [3-9]\d\d 3\d\d .*on floor/));
  await player.hold("ArrowRight", () => player.sees(/at ([6-9]|\d\d)\d\d /));
  await player.screenshot("run");
  await player.press("KeyP");
  await player.press("KeyC");
  await player.sees(/probes, chunks/);
  await player.screenshot("run-probes");
});

play("Run", "a crater swallows the hero, shows on screen and is undone by a restart", async (player) => {
  const ground = await player.colourAt(112, 465);
  await player.click(135, 460);
  await player.sees(/at 12\d 4[56]\d .*on floor.*craters 1/);
  await player.frames(30);
  assert.notDeepEqual(await player.colourAt(112, 465), ground);
  await player.screenshot("run-crater");
  await player.press("KeyR");
  assert.deepEqual(await player.colourAt(112, 465), ground);
});

play("Sight", "clicks land on the same tile in a narrow window", async (player, page) => {
  await page.setViewportSize({ width: 520, height: 760 });
  await player.click(430, 270);
  await player.hold("KeyA", () => player.frames(40));
  await player.sees(/tile 22 13.*edits 1/);
});

play("Sight", "a scene keeps its state behind another tab, and each shows its cost", async (player, page) => {
  await player.press("KeyC");
  for (const tab of ["Walk", "Run", "Sight"]) {
    await player.choose(tab);
    await page.locator("#cost", { hasText: /update \d+\.\d\d ms, draw \d+\.\d\d ms/ }).waitFor();
    assert.equal(await page.isVisible("#slider"), tab !== "Run");
  }
  await player.sees(/classic line/);
});

play("Sight", "the recorded run has the hash that it has on the JVM", async (player, page) => {
  const [played, recorded] = await page.evaluate(() => [playground.playRecordedRun(), playground.recordedHash()]);
  assert.match(recorded, /^[0-9a-f-]{20,}$/);
  assert.equal(played, recorded);
});
