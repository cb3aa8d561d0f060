/** The bundler gives the file's text. */
declare module "*.h" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<
    Parameters<typeof import("pyodide").loadPyodide>[0]
  >["createPyodideModule"];
  export default create;
}
