// tools/build.mjs supplies this import.

declare module "site:catalog" {
  const catalog: unknown;
  export default catalog;
}
