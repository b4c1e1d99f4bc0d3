/** The build turns YAML into data, so that start-up parses nothing. */
declare module "*.yaml" {
  const data: unknown;
  export default data;
}
