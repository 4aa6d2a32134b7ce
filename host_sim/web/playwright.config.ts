import { defineConfig } from "@playwright/test";
import { chromium, SITE } from "./scripts/paths.ts";

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const desktop = { viewport: { width: 1280, height: 720 } };

export default defineConfig({
  testDir: "tests",
  outputDir: `${SITE}-tests`,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    timezoneId: "Pacific/Auckland", // far from UTC, since the Daily goes by the local date
    reducedMotion: "reduce",
    serviceWorkers: "block",
    launchOptions: { executablePath: chromium(), args: ["--disable-background-networking"] },
  },
  // A test runs at both sizes, unless it is tagged with one.
  projects: [
    { name: "phone", grepInvert: /@desktop/, use: { ...phone, colorScheme: "light" } },
    { name: "desktop", grepInvert: /@phone/, use: { ...desktop, colorScheme: "dark" } },
  ],
});
