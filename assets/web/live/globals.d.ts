// What live.js uses of the page's other scripts, and what the bundler makes of files that are not JavaScript.

declare const host: object;
declare const build: { font: string; editor: string; languages: Record<string, import("./messages").Listing> };
declare const wasm_exports: { frame(): void } | undefined;
declare function stored<T>(read: () => T): T | undefined;
declare function wake(): void;

declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.html" {
  const text: string;
  export default text;
}
declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
