/** From the script that wasm-bindgen writes. */
declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
