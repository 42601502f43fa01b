// Runs inside Hydro. Imports a zip, and compares what Hydro then holds with the same package as a folder.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');

const DOMAIN = 'system';

/**
 * @typedef {{ name: string }} StoredFile
 * @typedef {{ docId: number, title: string, content: string, data: StoredFile[], additional_file: StoredFile[],
 *     config: { timeMax: number, memoryMax: number } }} Problem
 * @typedef {{ score: number, type: string, cases: { input: string, output: string }[] }} Subtask
 * @typedef {{
 *     domain: { add(id: string, owner: number, name: string, bulletin: string): Promise<void> },
 *     problem: {
 *         import(domain: string, zip: string): Promise<void>,
 *         getMulti(domain: string, query: object): { toArray(): Promise<Problem[]> },
 *         get(domain: string, id: number): Promise<Problem>,
 *     },
 *     storage: { get(name: string, saveAs: string): Promise<void> },
 * }} Models
 */

/**
 * Fetches each stored file into `copies`, and compares it with the one that was packed.
 * @param {Models} models
 * @param {Problem} problem
 * @param {'testdata' | 'additional_file'} kind
 * @param {string} packed
 * @param {string} copies
 */
async function checkFiles(models, problem, kind, packed, copies) {
    const stored = kind === 'testdata' ? problem.data : problem.additional_file;
    const names = stored.map((file) => file.name).sort();
    assert.deepEqual(names, fs.readdirSync(path.join(packed, kind)).sort());
    for (const name of names) {
        const copy = path.join(copies, name);
        await models.storage.get(`problem/${DOMAIN}/${problem.docId}/${kind}/${name}`, copy);
        assert.ok(fs.readFileSync(copy).equals(fs.readFileSync(path.join(packed, kind, name))), name);
    }
}

/**
 * @param {Problem} problem
 * @param {string} packed
 */
function checkStatements(problem, packed) {
    /** @type {Record<string, string>} */
    const statements = JSON.parse(problem.content);
    assert.deepEqual(Object.keys(statements).sort(), ['en', 'zh']);
    for (const [language, text] of Object.entries(statements)) {
        assert.equal(text, fs.readFileSync(path.join(packed, `problem_${language}.md`), 'utf8'));
        assert.ok(problem.additional_file.some((picture) => text.includes(`(file://${picture.name})`)));
    }
}

/**
 * Reads the subtasks with the function that Hydro's judge uses.
 * @param {Problem} problem
 * @param {string} copies
 */
function checkSubtasks(problem, copies) {
    const installed = require('node:module').createRequire(process.argv[1]);
    const settings = installed('js-yaml').load(fs.readFileSync(path.join(copies, 'config.yaml'), 'utf8'));
    const { normalizeSubtasks } = installed('@hydrooj/utils/lib/common');
    /** @type {Subtask[]} */
    const subtasks = normalizeSubtasks(settings.subtasks, String, settings.time, settings.memory);
    assert.deepEqual(subtasks.map(({ score }) => score), [30, 20, 30, 20]);
    assert.ok(subtasks.every(({ type }) => type === 'min'));
    const used = subtasks.flatMap(({ cases }) => cases).flatMap(({ input, output }) => [input, output]);
    assert.deepEqual([...used, 'config.yaml'].sort(), problem.data.map(({ name }) => name).sort());
}

/**
 * @param {Models} models
 * @param {string} work Holds `hydro.zip`, the folder `hydro`, and `title`.
 */
async function readBack(models, work) {
    await models.domain.add(DOMAIN, 1, 'test', 'test');
    await models.problem.import(DOMAIN, path.join(work, 'hydro.zip'));
    const imported = await models.problem.getMulti(DOMAIN, {}).toArray();
    assert.equal(imported.length, 1);
    const problem = await models.problem.get(DOMAIN, imported[0].docId);

    const packed = path.join(work, 'hydro', 'cornmaze');
    const copies = fs.mkdtempSync(path.join(work, 'copies-'));
    assert.equal(problem.title, fs.readFileSync(path.join(work, 'title'), 'utf8'));
    assert.deepEqual([problem.config.timeMax, problem.config.memoryMax], [2000, 256]);
    checkStatements(problem, packed);
    await checkFiles(models, problem, 'testdata', packed, copies);
    await checkFiles(models, problem, 'additional_file', packed, copies);
    checkSubtasks(problem, copies);
}

/**
 * Hydro swallows errors and exits with 0, so the outcome is left in a file.
 * @param {Models} models
 * @param {string} work
 */
module.exports = async (models, work) => {
    const outcome = await readBack(models, work).then(() => 'whole', (error) => error.stack);
    fs.writeFileSync(path.join(work, 'outcome'), outcome);
};
