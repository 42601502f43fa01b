// Unpacks the editor, which the page holds as base64 of gzip, and starts it.

/** @returns {Promise<ArrayBuffer>} */
function unpack() {
    const text = atob(document.getElementById('module')?.textContent ?? '');
    const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
    return new Response(stream).arrayBuffer();
}

async function start() {
    await wasm_bindgen({ module_or_path: await unpack() });
}

// The catalogue is inside the module, so a browser too old to start it can only speak for itself.
start().catch((error) => {
    document.body.textContent = `cornmaze: ${error}`;
});
