// The script of 404.html.
import { mended } from "./shell/mending.ts";

const meant = mended(location.href);
if (meant) location.replace(meant);
