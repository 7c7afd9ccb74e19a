// Each scene, played by mouse, touch and keyboard.
import assert from "node:assert/strict";
import { after } from "node:test";
import { closeBrowsers } from "./browser.js";
import { KEYBOARD, MOUSE, play, SHORT_TOUCH, SIDEWAYS, TOUCH } from "./players.js";

after(closeBrowsers);

/** The one name for it that both browsers take. */
const SPACE = " ";

for (const way of [MOUSE, TOUCH]) {
  play("Sight", way, "a wall stops the player until it is dug away", async (player) => {
    await player.drag([430, 250], [430, 290], [430, 570], [370, 570]);
    await player.sees(/Walls built: 3,/);
    await player.hold("Left", () => player.frames(20));
    await player.sees(/tile 22, 13/);
    await player.click(430, 270);
    await player.hold("Left", () => player.sees(/tile 1\d, 13.*dug: 1\./));
    await player.push("Drop a lamp");
    await player.push("Classic line");
    await player.sees(/Lamps: 5\./);
    assert.match(await player.text('[data-count="missed"]'), /^[1-9]/);
    await player.screenshot("sight-played");
    await player.slideToMax("Enemies");
    await player.sees(/of 10000 enemies/);
  });

  play("Walk", way, "clicks arrive or say why not, and a change shows the last trip again", async (player) => {
    await player.push("Shortest");
    await player.sees(/by the shortest route: 9\d\d px/);
    await player.click(244, 404);
    await player.sees(/Arrived at 24\d, 40\d/);
    await player.click(510, 299);
    await player.sees(/Stopped \d+ px short: the goal is inside an obstacle/);
    await player.drag([240, 405], [80, 320]);
    await player.push("Blind spots");
    await player.sees(/Blocked links: 1\. Blind spots: [1-9]/);
    await player.screenshot("walk-played");
    await Promise.all([player.sees(/Generating a spine…/), player.push("Generate")]);
    await player.sees(/obstacle\. Blind spots: 0 /);
  });
}

for (const way of [MOUSE, SHORT_TOUCH]) {
  play("Run", way, "crates, jumps, grenades and craters, and a restart", async (player) => {
    const ground = await player.colourAt(172, 480);
    await player.push("Grenade");
    await player.hold("Jump", () => player.sees(/Jumps: 1\./));
    await player.sees(/Craters: 1\./);
    await player.click(172, 463);
    await player.sees(/Craters: 2\./);
    assert.notDeepEqual(await player.colourAt(172, 480), ground);
    await player.hold("Right", () => player.sees(/At 1[4-9]\d, /));
    await player.push("Crate");
    await player.sees(/Crates: 8\./);
    await player.screenshot("run-played");
    await player.push("Restart");
    await player.sees(/Jumps: 0\. Craters: 0\. Crates: 7\..*At 120, 417/);
    assert.deepEqual(await player.colourAt(172, 480), ground);
  });
}

/** The two levels: half the army, a box round the east camp that ends off the screen, a far place, and the gap. */
const WIDE = { half: 150, box: [[500, 100], [700, 400], [900, 560]], west: [150, 150], gap: [465, 285] };
const SMALL = { half: 60, box: [[320, 100], [500, 400], [600, 560]], west: [70, 200], gap: [292, 292] };

for (const [way, { half, box, west, gap }] of [[MOUSE, WIDE], [SHORT_TOUCH, SMALL]]) {
  play("Defend", way, "boxed units are sent, walled off, and let through", async (player) => {
    await player.skip(900);
    await player.sees(new RegExp(`Drag a box.*Idle ${half} Moving 0 Arrived ${half} No way 0`));
    await player.drag(...box);
    await player.sees(new RegExp(`Now click.*Selected: ${2 * half}\\.`));
    await player.push("Shut gap");
    await player.click(...west);
    await player.skip(900);
    await player.sees(new RegExp(`No way!.*No way ${2 * half} .*Towers: 1\\.`));
    await player.screenshot("defend-walled-off");
    await player.push("Build");
    await player.click(...gap);
    assert.equal(await player.isOn("Shut gap"), false);
    await player.skip(200);
    await player.drag([370, 60], [550, 60]);
    await player.screenshot("defend-played");
    await player.skip(1500);
    await player.sees(new RegExp(`Arrived ${2 * half} No way 0 .*Towers: [56]\\.`));
  });
}

play("Defend", MOUSE, "a right click sends, even while building", async (player, page) => {
  await player.push("Select all");
  await player.push("Build");
  const { x, y } = await player.onPage(150, 150);
  await page.mouse.click(x, y, { button: "right" });
  await player.sees(/Idle 0 .*Towers: 0\./);
});

play("Sight", KEYBOARD, "keys build and walk, even while the slider has the focus", async (player) => {
  await player.press("KeyJ", 3);
  await player.press("Enter");
  await player.holdKey("ArrowLeft", () => player.frames(20));
  await player.sees(/tile 22, 13.*built: 1,/);
  await player.tabTo("Enemies");
  await player.press("ArrowRight");
  await player.press("Enter");
  await player.holdKey("KeyA", () => player.sees(/tile 1\d, 13.*of 100 enemies.*dug: 1\./));
});

play("Walk", KEYBOARD, "keys set a goal, drag a node and push buttons", async (player) => {
  await player.press("ArrowLeft", 6);
  await player.press("ArrowUp", 11);
  await player.press("Enter");
  await player.sees(/Arrived at 390, 105/);
  await player.holdKey("Enter", () => player.press("ArrowLeft", 10));
  await player.sees(/Blocked links: [1-9]/);
  await player.tabTo("Shortest");
  await player.press(SPACE);
  assert.deepEqual([await player.isOn("By spine"), await player.isOn("Shortest")], [false, true]);
});

play("Run", KEYBOARD, "the chaser comes, keys blast, run and jump, and a held one outlasts a restart", async (player) => {
  await player.skip(400);
  await player.sees(/Tagged: 1\./);
  await player.press("KeyJ", 10);
  await player.press("KeyK", 6);
  await player.press("Enter");
  await player.holdKey("ArrowRight", async () => {
    await player.sees(/Craters: 1\..*At (1[6-9]|2\d)\d, 4\d\d, on the floor/);
    await player.holdKey(SPACE, () => player.sees(/Jumps: 1\..*At [23]\d\d, 3\d\d/));
    await player.press("KeyR");
    await player.sees(/Craters: 0\..*At [2-9]\d\d, /);
  });
  await player.press("KeyP");
  await player.press("KeyM");
  assert.ok(await player.isOn("Memory"));
});

play("Defend", KEYBOARD, "keys box units, send them and build", async (player) => {
  await player.press("ArrowRight", 2);
  await player.press("ArrowUp", 4);
  await player.holdKey("Enter", async () => {
    await player.press("ArrowDown", 8);
    await player.press("ArrowRight", 7);
  });
  await player.sees(/Now click/);
  await player.press("Enter");
  await player.sees(/Idle 0 /);
  await player.press("KeyB");
  await player.holdKey("Enter", () => player.press("ArrowUp", 2));
  await player.sees(/Towers: 3\./);
  await player.press("KeyR");
  await player.sees(/Towers: 0\./);
});

play("Run", SIDEWAYS, "one thumb steers and slides while the other jumps and drops a crate", async (player) => {
  await player.hold("Right", async () => {
    await player.hold("Jump", () => player.sees(/Jumps: 1\./));
    await player.push("Crate");
    await player.sees(/Crates: 8\..*At [3-9]\d\d, /);
    await player.move(await player.onControl("Left"));
    await player.sees(/At 1?\d?\d, /);
  });
});
