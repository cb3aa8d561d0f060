/** The bundler gives the text of a Fluent catalogue. */
declare module "*.ftl" {
  const source: string;
  export default source;
}
