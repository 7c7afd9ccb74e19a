// The page around the scenes: layout, focus, links and loading.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { BROWSER, closeBrowsers, newPage } from "./browser.js";
import { BUILT_PAGE, KEYBOARD, MOUSE, play, SHORT_TOUCH, SIDEWAYS, TOUCH } from "./players.js";

after(closeBrowsers);

const NARROW_WINDOW = { ...MOUSE, name: "mouse in a narrow window", device: { width: 900, height: 700 } };
const SMALL_WINDOW = { ...MOUSE, name: "mouse in a small window", device: { width: 1010, height: 700 } };

async function assertReadoutFits(player) {
  const [status, readout] = [await player.box("#status"), await player.box("#readout")];
  assert.ok(status.top >= readout.top && status.bottom <= readout.bottom, "the status is cut off");
}

for (const way of [MOUSE, SMALL_WINDOW, NARROW_WINDOW, TOUCH, SHORT_TOUCH, SIDEWAYS]) {
  play("Sight", way, "every scene fits the screen, and keeps its state behind another", async (player, page) => {
    const { width, height, hasTouch } = way.device;
    await player.push("Drop a lamp");
    for (const scene of ["Walk", "Run", "Defend", "Sight"]) {
      await player.choose(scene);
      await page.waitForSelector("#cost:not(:empty)");
      await player.screenshot(scene.toLowerCase());
      const boxes = await page.$$eval("#game, nav, button", (all) =>
        all.filter((it) => it.checkVisibility()).map((it) => [it.outerHTML.slice(0, 70), it.getBoundingClientRect().toJSON()]),
      );
      for (const [what, box] of boxes) {
        assert.ok(box.left >= 0 && box.right <= width && box.bottom <= height, `${scene}: ${what} is off screen`);
        assert.ok(!hasTouch || Math.min(box.width, box.height) >= 38, `${scene}: ${what} is too small for a finger`);
      }
      await assertReadoutFits(player);
      if (scene === "Defend" && hasTouch) {
        const tile = ((await player.box("canvas")).height * 45) / 540;
        assert.ok(tile >= 24, `a tile is ${tile} pixels`);
      }
    }
    await player.sees(/Lamps: 5\./);

    // The longest status, and a guard's warning.
    const before = await player.box("#pad");
    await player.push("Classic line");
    await page.evaluate(() => (slider.value = slider.max));
    await page.evaluate(() => {
      stage.setKey("ArrowDown", true);
      for (let tick = 0; tick < 3000 && !stage.hint(); tick++) {
        stage.update(75, 14);
      }
      stage.releaseAll();
    });
    await player.sees(/A guard sees you!.*of 10000/);
    await assertReadoutFits(player);
    assert.deepEqual(await player.box("#pad"), before);
  });
}

play("Sight", { ...KEYBOARD, device: { width: 390, height: 844 } }, "the cursor stays in a narrow view", async (player) => {
  await player.press("KeyL", 30);
  const [frame, screen] = [await player.box("#frame"), await player.box("canvas")];
  const lastColumn = Math.floor((((frame.right - screen.left) * 960) / screen.width - 1) / 20);
  assert.ok(lastColumn < 45);
  assert.deepEqual(await player.colourAt(lastColumn * 20, 270), [255, 255, 255]);
});

play("Sight", MOUSE, "Enter goes to the game after a click on its tab, and after aiming", async (player, page) => {
  await player.push("Sight");
  await player.press("KeyJ", 3);
  await player.push("Sight");
  await player.press("Enter");
  await player.sees(/built: 1,/);
  await player.tabTo("Drop a lamp");
  await player.press("KeyJ");
  await player.press("Enter");
  await player.sees(/Lamps: 4\. Walls built: 2,/);
  assert.equal(await page.evaluate(() => document.activeElement.id), "screen");
});

play("Walk", KEYBOARD, "the links and coordinates are the pom's, and the recorded run is the JVM's", async (player, page) => {
  const pom = readFileSync(new URL("../../../pom.xml", import.meta.url), "utf8");
  const first = (tag) => pom.match(new RegExp(`<${tag}>(.*?)</`))[1];
  assert.equal(await player.text("#coordinates"), ["groupId", "artifactId", "version"].map(first).join(":"));
  const links = await page.$$eval("footer a", (all) => all.map((link) => link.href));
  assert.deepEqual(links, [`${first("url")}/blob/main/README.md`, first("url")]);

  const [played, recorded] = await page.evaluate(() => [playground.playRecordedRun(), playground.recordedHash()]);
  assert.match(recorded, /^[0-9a-f-]{20,}$/);
  assert.equal(played, recorded);
});

const MISHAPS = [
  ["a lost module", (folder) => rmSync(join(folder, "module.js")), /^Could not download module\.js\./],
  ["a lost script", (folder) => rmSync(join(folder, "page.js")), /^Could not download page\.js\./],
  ["half a module", (folder) => truncateSync(join(folder, "module.js"), 5000), /^The download of module\.js is incomplete/],
  ["an old browser", (_, page) => page.evaluateOnNewDocument(() => (WebAssembly.validate = () => false)), /lacks WebAssembly GC/],
];

for (const [name, cause, message] of MISHAPS) {
  test(`${name} is named in ${BROWSER}, and the page no longer says that it loads`, async () => {
    const folder = mkdtempSync(join(tmpdir(), "playground-"));
    const page = await newPage(KEYBOARD.device);
    try {
      cpSync(BUILT_PAGE, folder, { recursive: true });
      await cause(folder, page);
      const player = new KEYBOARD.Player(page);
      await player.open("Walk", pathToFileURL(`${folder}/`));
      assert.match(await player.text("#error"), message);
      assert.doesNotMatch(await player.text("#game"), /Loading/);
    } finally {
      await page.close();
      rmSync(folder, { recursive: true });
    }
  });
}
