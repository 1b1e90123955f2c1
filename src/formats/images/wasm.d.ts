/// <reference types="@jsquash/jpeg/emscripten-types.d.ts" />
/** See scripts/wasmPlugin.ts. */
declare module '*.wasm?load' {
  export default function load(): Promise<BufferSource>;
}
