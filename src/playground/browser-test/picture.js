// Draws docs/images/playground.png from the built page: the four scenes, each after some scripted play.
import { writeFileSync } from "node:fs";
import { closeBrowsers, newPage } from "./browser.js";
import { KEYBOARD } from "./players.js";

/** Runs in the page, and returns the picture as a data URL. */
function drawScenes() {
  const [width, height, gap] = [720, 405, 8];
  const picture = Object.assign(document.createElement("canvas"), { width: 2 * width + gap, height: 2 * height + gap });
  const context = picture.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.font = "bold 20px system-ui, sans-serif";

  /** A step is a key to tap, a number of ticks to wait, or the x and y of a click or of both ends of a drag. */
  function draw(place, scene, slider, caption, steps) {
    const screen = document.createElement("canvas");
    const game = playground[scene](createSurface(screen), false);
    for (const step of steps) {
      if (typeof step === "string") {
        game.setKey(step, true);
        game.setKey(step, false);
      } else if (Array.isArray(step)) {
        game.movePointer(...step.slice(0, 2));
        game.setPointerDown(true);
        game.movePointer(...step.slice(-2));
        game.setPointerDown(false);
        game.hidePointer();
      }
      for (let tick = 0; tick < (typeof step === "number" ? step : 1); tick++) {
        game.update(slider, 14);
      }
    }
    game.draw();
    const [x, y] = [(place % 2) * (width + gap), Math.floor(place / 2) * (height + gap)];
    context.drawImage(screen, x, y, width, height);
    context.fillStyle = "#1a1e29e0";
    context.fillRect(x, y + height - 32, context.measureText(caption).width + 24, 32);
    context.fillStyle = "#ffffff";
    context.fillText(caption, x + 12, y + height - 9);
  }

  draw(0, "sight", 75, "Sight and light", [70]);
  draw(1, "walk", 10, "Routes", [150]);
  draw(2, "run", 0, "Bodies and jumps", [[850, 385], 235, [60, 455], 68, "KeyG", 20, [640, 440], 9]);
  const pen = ["KeyB", [75, 375, 255, 375], [255, 405, 255, 525], [75, 405, 75, 525], "KeyO"];
  const orders = [[0, 310, 300, 540], [165, 450], [520, 0, 900, 235], [600, 90], [0, 0, 450, 300]];
  draw(3, "defend", 600, "Crowds and orders", [1, ...pen, ...orders, 240]);
  return picture.toDataURL();
}

try {
  const page = await newPage(KEYBOARD.device);
  await new KEYBOARD.Player(page).open("Walk");
  const [, base64] = (await page.evaluate(drawScenes)).split(",");
  writeFileSync(new URL("../../../docs/images/playground.png", import.meta.url), base64, "base64");
} finally {
  await closeBrowsers();
}
