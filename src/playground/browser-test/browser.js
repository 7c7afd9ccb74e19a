// Starts the browser that the variable PLAY_IN names, chromium by default or firefox, and opens pages in it.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

export const BROWSER = process.env.PLAY_IN ?? "chromium";

export const LAPTOP = { width: 1366, height: 625 };
export const PHONE = { width: 390, height: 844, hasTouch: true };
export const SHORT_PHONE = { width: 375, height: 553, hasTouch: true };
export const PHONE_ON_ITS_SIDE = { width: 844, height: 340, hasTouch: true };

function find(variable, ...names) {
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(path, `found no ${names[0]} on PATH: install it, or set ${variable} to the browser's path`);
  return path;
}

/** The pages come from disk, so neither browser is let look up any host. */
function launch(hasTouch) {
  if (BROWSER === "firefox") {
    // What the media queries see: 1 is a coarse pointer, and 6 a fine one that hovers.
    const pointer = hasTouch ? 1 : 6;
    return puppeteer.launch({
      browser: "firefox",
      executablePath: find("FIREFOX", "firefox", "firefox-esr"),
      extraPrefsFirefox: {
        "network.dns.disabled": true,
        "dom.w3c_touch_events.enabled": hasTouch ? 1 : 0,
        "ui.primaryPointerCapabilities": pointer,
        "ui.allPointerCapabilities": pointer,
        "ui.useOverlayScrollbars": 1,
      },
    });
  }
  assert.equal(BROWSER, "chromium", "PLAY_IN must be chromium or firefox");
  return puppeteer.launch({
    executablePath: find("CHROMIUM", "chromium"),
    // Its sandbox does not start as root.
    args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  });
}

/** One with a touch screen and one without, since Firefox cannot change that for a single page. */
const browsers = new Map();

export async function newPage({ width, height, hasTouch = false }) {
  if (!browsers.has(hasTouch)) {
    browsers.set(hasTouch, await launch(hasTouch));
  }
  const page = await browsers.get(hasTouch).newPage();
  await page.setViewport(BROWSER === "firefox" ? { width, height } : { width, height, hasTouch, isMobile: hasTouch });
  page.setDefaultTimeout(60_000);
  return page;
}

export async function closeBrowsers() {
  await Promise.all([...browsers.values()].map((browser) => browser.close()));
}
