// Where the page's questions go. In the static site, this file names workers.js instead.
export { published, request } from "./server.js";
