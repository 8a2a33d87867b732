// build-web/vantage.js, which the bundler is told to find under this name.
declare module "vantage-runtime" {
  export default function createRuntime(settings: object): Promise<import("./runtime").Module>;
}
