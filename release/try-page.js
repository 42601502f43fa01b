// Drives the HTML file in Chromium. Arguments: the folder that has page.html, and one for screenshots.

const assert = require('node:assert/strict');
const { readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { chromium } = require('playwright-core');

/** @typedef {import('playwright-core').Page} Page */

const [folder, screenshots] = process.argv.slice(2);
const address = pathToFileURL(join(folder, 'page.html')).href;
const SAMPLE = ['########', '#......#', '#.####.#', '#.####.#', '#.####.#', '#.####.#', '#...#..#', '#S#E####'];
const ROOM_LINK = '#maze=1S111-10001-10001-10001-111E1';
const WINDOW = { width: 1280, height: 800 };
/** Row 4, column 3 of that room, in a window of that size. */
const SQUARE = { x: 604, y: 450 };

/** @param {Page} page @param {string} counts */
async function expectCounts(page, counts) {
    await page.waitForSelector(`canvas[aria-label$=": ${counts}"]`);
}

/** The editor takes each key in a frame of its own. @param {Page} page @param {string[]} keys */
async function press(page, ...keys) {
    for (const key of keys) {
        await page.keyboard.press(key);
        await page.waitForTimeout(1000);
    }
}

/** @param {Page} page @param {string[]} keys @returns {Promise<Buffer>} */
async function download(page, ...keys) {
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, ...keys)]);
    return readFileSync(await file.path());
}

/** @param {Page} page */
async function paintReloadAndSave(page) {
    await page.goto(address + ROOM_LINK);
    await expectCounts(page, '7 7 7');
    await page.mouse.click(SQUARE.x, SQUARE.y);
    await expectCounts(page, '7 9 7');
    await page.waitForTimeout(1000);
    await page.screenshot({ path: join(screenshots, 'painted.png') });

    await page.reload();
    await expectCounts(page, '7 9 7');
    const saved = (await download(page, 'Control+s', 'Enter')).toString();
    assert.match(saved, /"#\.#\.#",\s+"###E#"/);
}

/** @param {Page} page */
async function openAndPrint(page) {
    const path = join(folder, '迷宫.txt');
    writeFileSync(path, ['1', '8 8', ...SAMPLE].join('\r\n'));
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Control+o')]);
    await chooser.setFiles(path);
    await expectCounts(page, '37 5 5');
    assert.equal(await page.title(), '迷宫.txt - cornmaze');
    const picture = await download(page, 'Control+p', 'Enter', 'Enter');
    assert.equal(picture.toString('latin1', 1, 4), 'PNG');
}

async function main() {
    const browser = await chromium.launch({
        executablePath: '/usr/bin/chromium',
        args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking'],
    });
    const page = await browser.newPage({ viewport: WINDOW, locale: 'en', offline: true });
    /** @type {string[]} */
    const faults = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    try {
        await paintReloadAndSave(page);
        await openAndPrint(page);
    } finally {
        await page.screenshot({ path: join(screenshots, 'last.png') });
        await browser.close();
        assert.deepEqual(faults, []);
    }
    console.log('ok: the page paints, solves, reloads, saves, opens and exports, with no request');
}

main();
