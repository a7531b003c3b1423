// The package and its example in Chromium, served from the project's folder.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const types = { ".html": "text/html", ".js": "text/javascript" };
const server = createServer((request, response) => {
  const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
  readFile(`.${path}`).then(
    (bytes) => response.setHeader("Content-Type", types[extname(path)] ?? "text/plain").end(bytes),
    () => response.writeHead(404).end(),
  );
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const example = `http://127.0.0.1:${server.address().port}/node_modules/skerry/example/index.html`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
});
after(async () => {
  await browser.close();
  server.close();
});

async function open(query, width = 1280) {
  const page = await browser.newPage({ viewport: { width, height: (width * 9) / 16 } });
  page.setDefaultTimeout(900_000);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
  await page.goto(`${example}?${query}`);
  return { page, complaints };
}

async function finalStatus(page) {
  await page.waitForSelector("[data-state=ready], [data-state=failed]", { state: "attached" });
  return page.textContent("#status");
}

test("the example shows a bad recipe's error, and a page gets the program's bits", async () => {
  const { page } = await open("recipe=alpes");
  assert.match(await finalStatus(page), /no preset named "alpes"/);
  const heights = await page.evaluate(async () => {
    const { World } = await import("../lib/index.js");
    return [...(await World.open("/maps/tif.json")).grid("height", -640, 640, 40, 33, 33)];
  });
  assert.deepEqual(Buffer.from(Float32Array.from(heights).buffer), readFileSync("maps/tif.r32"));
  await page.close();
});

test("the example draws land under a sky, from workers", async () => {
  const { page, complaints } = await open("speed=0");
  assert.match(await finalStatus(page), /km north/);
  assert.deepEqual(complaints, []);
  assert.ok(page.workers().length > 0);
  const picture = await page.screenshot({ path: process.env.SCREENSHOT });
  const [sky, land] = await page.evaluate(async (png) => {
    const image = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${png}`)).blob(),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const blueShare = (y) => {
      const { data } = context.getImageData(0, y, image.width, 1);
      return data.filter((blue, k) => k % 4 === 2 && blue > data[k - 1]).length / image.width;
    };
    return [blueShare(0), blueShare(650)];
  }, picture.toString("base64"));
  assert.ok(sky > 0.9 && land < 0.5, `blue shares of ${sky} and ${land}`);
  await page.close();
});

test("the example flies on, far from the origin", async () => {
  const { page, complaints } = await open("recipe=dunes&x=900000000&y=0&heading=0&speed=2000", 320);
  await page.getByText(/900000\.0 km east, [1-9]\d*\.\d km north/).waitFor();
  assert.deepEqual(complaints, []);
});
