/** The element's style sheet is bundled as minified text. */
declare module "*/element.css" {
  const text: string;
  export default text;
}
