import { SITE } from "./paths.ts";
import { serve } from "./serving.ts";

const port = process.env.PORT || "8000";
try {
  const { url } = await serve(SITE, Number(port));
  console.log(`Roll Call is at ${url}  (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Can't serve on port ${port}: ${(error as Error).message}`);
  console.error("Name another, as in: make web PORT=8001");
  process.exitCode = 1;
}
