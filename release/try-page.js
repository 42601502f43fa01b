// Drives the HTML file in Chromium. Arguments: the folder that has page.html, and one for screenshots.

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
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
const SQUARE = { x: 605, y: 505 };
const PHONE = { width: 390, height: 720 };
/** The Play button, and the middle of the maze, on that phone. */
const PLAY = { x: 50, y: 655 };
const MIDDLE = { x: 195, y: 325 };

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
    assert.equal(await page.title(), 'Untitled - cornmaze');
    assert.equal(new URL(page.url()).hash, ROOM_LINK);
    await page.mouse.click(SQUARE.x, SQUARE.y);
    await expectCounts(page, '7 9 7');
    await page.waitForTimeout(1000);
    await page.screenshot({ path: join(screenshots, 'painted.png') });

    await page.reload();
    await expectCounts(page, '7 9 7');
    const saved = (await download(page, 'Control+s', 'Enter')).toString();
    assert.match(saved, /"#\.#\.#",\s+"###E#"/);

    // The download may have been cancelled, so the page keeps its copy.
    await page.reload();
    await expectCounts(page, '7 9 7');
    assert.equal(await page.title(), 'mazes.ron - cornmaze');
}

/** @param {Page} page @returns {Promise<number>} how many copies of documents the browser holds */
function copies(page) {
    return page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith('.ron')).length);
}

/** A second tab offers nothing of the first one's, so its keys reach its own maze. @param {Page} first */
async function openSecondTab(first) {
    await press(first, 't');
    const second = await first.context().newPage();
    await second.goto(address);
    await expectCounts(second, '217 65 41');
    await press(second, 't');
    await expectCounts(second, '65 217 41');
    assert.equal(await copies(second), 2);
    await second.close();
    await press(first, 'Control+z');
}

/** @param {Page} page @param {string} title @returns {Promise<number>} the dark pixels of its worksheet, as printed */
async function inkOnPaper(page, title) {
    const path = join(folder, 'sheet.ron');
    writeFileSync(path, `(version: 1, title: "${title}", mazes: [(rows: ${JSON.stringify(SAMPLE)})])`);
    await page.evaluate(() => {
        const picture = { format: 'Pdf', scope: 'All', routes: 'None', width: null };
        localStorage.setItem('cornmaze-storage/preferences.json', JSON.stringify({ picture }));
    });
    await page.reload();
    await expectCounts(page, '37 5 5');
    await page.waitForTimeout(1000);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Control+o')]);
    await chooser.setFiles(path);
    await page.waitForTimeout(1000);
    const pdf = await download(page, 'Control+p', 'Enter', 'Enter');
    writeFileSync(join(screenshots, 'sheet.pdf'), pdf);
    return execFileSync('pdftoppm', ['-gray', '-r', '100', '-l', '1'], { input: pdf }).filter((grey) => grey < 128).length;
}

/** The built-in fonts lack these characters. A box for a missing character would give them the same ink. @param {Page} page */
async function printChinese(page) {
    const [light, heavy] = [await inkOnPaper(page, '丁丁丁'), await inkOnPaper(page, '鑫五王')];
    assert.ok(heavy > light + 100, `${light} ${heavy}`);
}

/** @param {Page} page */
async function useOnPhone(page) {
    await page.goto(`${address}${ROOM_LINK}.`);
    await expectCounts(page, '7 7 7');
    await page.touchscreen.tap(MIDDLE.x, MIDDLE.y + 70);
    await page.waitForTimeout(1000);
    await page.screenshot({ path: join(screenshots, 'phone.png') });

    // The backdrop above the maze shows until a pinch makes the maze cover it.
    const corner = () => page.screenshot({ clip: { x: 0, y: 90, width: 60, height: 40 } });
    const before = await corner();
    const browser = await page.context().newCDPSession(page);
    /** @param {'touchStart' | 'touchMove' | 'touchEnd'} type @param {number[]} offsets */
    const touch = async (type, offsets) => {
        const touchPoints = offsets.map((offset, id) => ({ x: MIDDLE.x + offset, y: MIDDLE.y, id }));
        await browser.send('Input.dispatchTouchEvent', { type, touchPoints });
        await page.waitForTimeout(400);
    };
    await touch('touchStart', [-40]);
    await touch('touchStart', [-40, 40]);
    for (const offset of [50, 70, 90]) await touch('touchMove', [-offset, offset]);
    await touch('touchEnd', []);
    await page.screenshot({ path: join(screenshots, 'pinched.png') });
    assert.ok(!before.equals(await corner()), 'the pinch did not zoom');
    await expectCounts(page, '7 7 7');
    assert.equal(await page.title(), 'Untitled - cornmaze');

    await page.touchscreen.tap(PLAY.x, PLAY.y);
    await page.waitForSelector('canvas[aria-label$="step 7"]');
    await page.goto(address + ROOM_LINK.replace('maze', 'quiz'));
    await expectCounts(page, '? ? ?');
    await page.screenshot({ path: join(screenshots, 'quiz.png') });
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
    /** @type {string[]} */
    const faults = [];
    /** @param {import('playwright-core').BrowserContextOptions} options */
    const open = async (options) => {
        const page = await (await browser.newContext({ ...options, locale: 'en', offline: true })).newPage();
        // Playwright takes over file dialogs only a moment after someone starts to listen for them.
        page.on('filechooser', () => {});
        page.on('pageerror', (error) => faults.push(String(error)));
        page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
        page.on('request', (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
        return page;
    };
    let page = await open({ viewport: WINDOW });
    try {
        await paintReloadAndSave(page);
        await openSecondTab(page);
        await openAndPrint(page);
        await printChinese(page);
        page = await open({ viewport: PHONE, hasTouch: true, isMobile: true });
        await useOnPhone(page);
    } finally {
        await page.screenshot({ path: join(screenshots, 'last.png') });
        await browser.close();
        assert.deepEqual(faults, []);
    }
    console.log('ok: the page paints, solves, reloads, saves, opens, prints and works on a phone, with no request');
}

main();
